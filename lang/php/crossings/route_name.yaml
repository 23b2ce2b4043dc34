kind: route name
rules:
  - {from: [Symfony], on: ['**'], annotation: [Route], provides: '${arg.name}'}
  - {from: [Illuminate], global: true, on: ['Route.**'], call: [name], provides: '${1}', handler: '${receiver.2}'}
  - {global: true, call: [route], uses: '${1}'}
