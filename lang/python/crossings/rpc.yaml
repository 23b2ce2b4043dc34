# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  # gRPC
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((\w+)Stub$)}.${name}'
    quiet: true
  - from: ['*']
    base: ['*Servicer']
    each: contract
    of: '${name:trim(Servicer)}'
    provides: '${name}'
    handler: '${owner.$name}'
  - from: ['*']
    call: ['add_*_to_server']
    each: contract
    of: '${name:match(^add_(\w+)Servicer_)}'
    provides: '${name}'
    handler: '${1.$name}'

  # GraphQL. A root type is often put together from several classes, such as UserQueries.
  - from: [graphene]
    base: [ObjectType]
    each: method
    when: {'${class:name}': ['*Quer*']}
    provides: 'Query.${owner:name:match(^resolve_(.*))}'
  - from: ['*']
    call: [Field]
    when: {'${class:name}': ['*Mutation*']}
    provides: 'Mutation.${owner:name}'
    handler: '${receiver.perform_mutation|receiver.mutate_and_get_payload|receiver.mutate}'
  - from: [strawberry]
    annotation: [field]
    when: {'${class:name}': ['*Quer*']}
    provides: 'Query.${arg.name|owner:name}'
  - {from: [strawberry], annotation: [mutation, subscription], provides: '${name}.${arg.name|owner:name}'}
  - from: [ariadne]
    on: [QueryType, MutationType]
    annotation: [field]
    provides: '${receiver:origin:match((\w+)Type$)}.${1}'
