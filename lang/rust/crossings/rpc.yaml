# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  # tonic
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((\w+)Client(?:\.new|\.connect)?$)}.${name}'
    quiet: true
  - from: ['*']
    on: ['*Server']
    call: [new]
    each: contract
    of: '${receiver:name:trim(Server)}'
    provides: '${name}'
    handler: '${1.$name}'
