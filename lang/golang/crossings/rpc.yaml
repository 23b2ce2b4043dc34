# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  # gRPC, Connect and Twirp
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((?:^|\.)(?:New)?(\w+?)(?:Protobuf|JSON)?Client$)}.${name}'
    quiet: true
  - from: ['*']
    call: ['Register*Server']
    each: contract
    of: '${name:match(^Register(\w+?)(?:Handler)?Server$)}'
    provides: '${name}'
    handler: '${last.$name}'
  - from: ['*']
    call: ['New*Handler', 'New*Server']
    needs: [protobuf]
    each: contract
    of: '${name:match(^New(\w+)(?:Handler|Server)$)}'
    provides: '${name}'
    handler: '${1.$name}'
  - from: ['*']
    base: ['Unimplemented*']
    each: contract
    of: '${name:match(^Unimplemented(\w+)(?:Server|Handler)$)}'
    provides: '${name}'
    handler: '${owner.$name}'

  # gqlgen
  - from: ['*']
    base: [Resolver]
    each: contract
    of: '${owner:name:trim(Resolver):pascal}'
    provides: '${name}'
    handler: '${owner.$name}'
