kind: route name
rules:
  - {from: [Symfony], on: ['**'], annotation: [Route], provides: '${arg.name}'}
