kind: setting
rules:
  - {global: true, index: [ENV], uses: '${1}', detail: env}
  - {global: true, on: [ENV], call: [fetch, 'key[?]', 'has_key[?]', 'include[?]'], uses: '${1}', detail: env}

  - &config
    from: ['*']
    on: [config]
    assign: ['*']
    files: ['**/config/**']
    provides: '${name:trim(=)}'
    detail: rails
    node: setting
  - {<<: *config, on: [config.x], provides: 'x.${name:trim(=)}'}
  - {<<: *config, on: [config.x.*], provides: 'x.${receiver:name}.${name:trim(=)}'}
  - &read {global: true, on: [Rails.configuration, Rails.application.config], call: ['*'], uses: '${name}', detail: rails,
     quiet: true}
  - {<<: *read, on: [configuration.x, config.x], uses: 'x.${name}'}
  - {<<: *read, on: [configuration.x.*, config.x.*], uses: 'x.${receiver:name}.${name}'}
  - {<<: *read, on: [Settings], detail: config}
  - {<<: *read, on: [Settings.*], uses: '${receiver:name}.${name}', detail: config}

  - {kind: translation, from: ['*'], call: [t, t!, translate], uses: '${arg.scope|""}.${1}', quiet: true,
     unless: {'${1}': ['.*']}}
