kind: setting
rules:
  - {global: true, from: [std], on: [env], call: [var, var_os], uses: '${1}', detail: env}
  - {from: [dotenv, dotenvy], call: [var], uses: '${1}', detail: env}
