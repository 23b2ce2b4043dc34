kind: route name
rules:
  - &path
    from: [django]
    on: ['**']
    call: [path, re_path, url]
    provides: ${file.app_name}:${arg.name}
    handler: ${2|2.receiver}
  - {<<: *path, provides: '${arg.name}', unless: {'${file.app_name}': ['*']}}
  - from: [flask, quart]
    on: [Flask, Quart, Blueprint]
    annotation: [route, get, post, put, patch, delete]
    provides: ${arg.endpoint|owner:name}
