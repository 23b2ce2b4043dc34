kind: setting
rules:
  - {from: [os], call: [getenv], uses: '${1|arg.key}', detail: env}
  - {from: [os], index: [environ], uses: '${1}', detail: env}
  - {from: [os], on: [environ], call: [get, pop, setdefault], uses: '${1}', detail: env}
  - {from: [environ, environs], on: [Env], call: [default, str, bool, int, float, list, tuple, dict, json, url, path, db, cache],
     uses: '${1}', detail: env}
  - {from: [environs], on: [env], call: [str, bool, int, float, list], uses: '${1}', detail: env}
  - {from: [decouple], call: [config], uses: '${1}', detail: env}
  - {from: [starlette.config], on: [Config], call: [default, get], uses: '${1}', detail: env}

  - &pydantic
    from: [pydantic_settings, pydantic]
    base: [BaseSettings]
    each: field
    uses: '${class.model_config.env_prefix:upper|class.Config.env_prefix:upper|""}${owner:name:upper}'
    detail: env
    unless: {'${owner:name}': [model_config, '_*'], '${owner.validation_alias|owner.alias|owner.env}': ['*']}
    quiet: true
  - {<<: *pydantic, uses: '${owner.validation_alias:upper|owner.alias:upper|owner.env:upper}', unless: {}}

  - {from: [django.conf], on: [settings], read: ['[A-Z]*'], uses: '${name}', detail: django}
  - {global: true, call: [getattr], uses: '${2}', detail: django, when: {'${1:name}': [settings]}, quiet: true}
  - file: ['**/settings.py', '**/settings/*.py', '**/settings_*.py', '**/*_settings.py']
    each: field
    provides: '${owner:name:match(^[A-Z][A-Z0-9_]*$)}'
    detail: django

  - {from: [flask], on: [Flask, current_app], index: [config], uses: '${1}', detail: flask}
  - {from: [flask], on: [Flask.config, current_app.config], call: [get], uses: '${1}', detail: flask}
  - &flask
    file: ['**/config.py', '**/settings.py', '**/default_settings.py']
    each: field
    provides: '${owner:name:match(^[A-Z][A-Z0-9_]*$)}'
    detail: flask
  - {<<: *flask, each: class field}

  - {kind: translation, from: ['*'], call: [t], uses: '${1}', quiet: true}
