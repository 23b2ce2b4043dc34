kind: setting
rules:
  - {global: true, on: [process.env, import.meta.env, Bun.env], read: ['*'], uses: '${name}', detail: env}
  - {global: true, on: [process, import.meta, Bun], index: [env], uses: '${1}', detail: env}
  - {from: [process, node:process], index: [env], uses: '${1}', detail: env}
  - {global: true, on: [Deno.env], call: [get], uses: '${1}', detail: env}
  - {from: [process, node:process, $env/dynamic], on: [env], read: ['*'], uses: '${name}', detail: env}
  - {from: [$env/static/private, $env/static/public, astro:env/server, astro:env/client], read: ['*'], uses: '${name}',
     detail: env}
  - {from: [env-var], call: [get], uses: '${1}', detail: env}
  - {from: [envalid], call: [cleanEnv], each: property, of: '${2}', uses: '${name:match(^\w+$)}', detail: env}
  - {from: ['@adonisjs/core'], on: [Env, Env.create], call: [get], uses: '${1}', detail: env}
  - {from: [config, nconf], call: [get, has], uses: '${1}', detail: config}

  - {from: ['@nestjs/config'], on: [ConfigService], call: [get, getOrThrow], uses: '${1}', detail: env nest}
  - {from: ['@nestjs/config'], call: [registerAs], each: property, of: '${2.result}', provides: '${1}.${name}',
     detail: nest, node: setting}
  - {from: ['@nestjs/config'], call: [registerAs], provides: '${1}', detail: nest, node: setting}

  # i18next, vue-i18n, ngx-translate, react-intl and their like. A key proves itself by being in a catalog.
  - &translation
    kind: translation
    from: ['*']
    call: [t, $t, tc, $tc, $_, translate, instant, $translate]
    uses: '${1}'
    detail: '${receiver.useTranslation.1|""}'
    quiet: true
  - {<<: *translation, call: [default], when: {'${receiver:name}': [useTranslate, useTranslation, useT, useI18n, getFixedT]}}
  - {<<: *translation, call: [default, rich], uses: '${receiver.1|receiver.namespace|""}.${1}',
     when: {'${receiver:name}': [useTranslations, getTranslations]}}
  - {<<: *translation, call: [formatMessage], uses: '${arg.id}'}
  - {<<: *translation, from: ['@ngx-translate/core'], on: [TranslateService], call: [get, stream]}
