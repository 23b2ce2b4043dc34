# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((\w+)Client$)}.${name:trim(Async)}'
    quiet: true
  - from: ['*']
    base: ['*Base']
    needs: [protobuf]
    each: contract
    of: '${name:trim(Base)}'
    provides: '${name}'
    handler: '${owner.$name}'
