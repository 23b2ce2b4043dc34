# Laravel's container.
kind: binding
rules:
  - from: ['*']
    on: &container [$app, app, App, $container]
    call: [bind, bindIf, singleton, singletonIf, scoped, instance]
    provides: '${1:id|1}'
    handler: '${2.result|2}'
    when: {'${2:name|2.result:name}': ['*']}
  - {global: true, call: [app, resolve], uses: '${1:id|1}', quiet: true}
  - {from: ['*'], on: *container, call: [make], uses: '${1:id|1}', quiet: true}
  - {file: ['**/*.php'], each: class constructor, uses: '${owner.params:type}', quiet: true}
  - {file: ['**/{Controllers,Jobs,Commands}/**/*.php'], each: class method, uses: '${owner.params:type}', quiet: true}
