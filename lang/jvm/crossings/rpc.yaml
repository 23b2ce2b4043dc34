# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  # gRPC
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((\w+)Grpc\.new\w*Stub$)
      |receiver:origin:match((\w+?)(?:Blocking(?:V2)?|Future|Coroutine)?Stub$)}.${name}'
    quiet: true
  - from: ['*']
    base: ['*ImplBase']
    each: contract
    of: '${name:trim(ImplBase):trim(Coroutine)}'
    provides: '${name}'
    handler: '${owner.$name}'

  # GraphQL
  - from: [org.springframework.graphql]
    on: ['**']
    annotation: [QueryMapping, MutationMapping, SubscriptionMapping]
    provides: '${name:trim(Mapping)}.${arg.name|arg.value|1|owner:name}'
  - from: [com.netflix.graphql.dgs]
    annotation: [DgsQuery, DgsMutation, DgsSubscription]
    provides: '${name:replace(Dgs,)}.${arg.field|owner:name}'
  - {from: [com.netflix.graphql.dgs], annotation: [DgsData], provides: '${arg.parentType}.${arg.field|owner:name}'}
