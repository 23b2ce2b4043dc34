# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  - {from: ['*'], needs: [protobuf], call: ['*'], uses: '${receiver:origin:match((\w+)\.Stub$)}.${name}', quiet: true}
  - from: ['*']
    base: [Service]
    each: contract
    of: '${call.receiver:name}'
    provides: '${name}'
    handler: '${owner.$name}'

  # graphql-ruby
  - from: ['*']
    call: [field]
    provides: '${class:name:match(^(Query|Mutation|Subscription)(?:Type|Root)$)}.${1}'
    handler: '${arg.mutation.resolve|arg.resolver.resolve}'
