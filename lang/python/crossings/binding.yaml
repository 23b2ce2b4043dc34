kind: binding
rules:
  - {from: [fastapi, fastapi.params], call: [Depends, Security], to: '${1|arg.dependency}'}
