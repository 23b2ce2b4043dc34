kind: setting
rules:
  - {global: true, call: [env, getenv], uses: '${1}', detail: env}
  - {global: true, index: [$_ENV], uses: '${1}', detail: env}
  - {global: true, call: [config], uses: '${1}', detail: laravel, quiet: true}
  - {global: true, from: [Illuminate], on: [Config, config], call: [get, has, string, integer, boolean, array], uses: '${1}',
     detail: laravel}
  - {kind: translation, from: ['*'], call: [__, trans, trans_choice], uses: '${1}', quiet: true}
  - {kind: translation, global: true, from: [Illuminate], on: [Lang], call: [get, choice], uses: '${1}'}
