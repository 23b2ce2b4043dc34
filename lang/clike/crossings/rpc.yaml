# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  - from: ['*']
    base: [Service]
    each: contract
    of: '${call.receiver:name}'
    provides: '${name}'
    handler: '${owner.$name}'
