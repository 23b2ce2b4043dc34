# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - global: true
    on: [Faraday, Faraday.new, HTTParty, HTTP, RestClient]
    call: &verbs [get, post, put, patch, delete, head]
    uses: "${receiver.url|'‹base›'}/${1}"
    detail: '${name}'
  - {global: true, on: [Net.HTTP], call: [get, get_response, post, post_form], uses: '${1}', detail: '${name}'}
  - global: true
    on: [Net.HTTP.Get.**, Net.HTTP.Post.**, Net.HTTP.Put.**, Net.HTTP.Patch.**, Net.HTTP.Delete.**]
    call: [new]
    uses: '${1}'
    detail: '${receiver:name}'

  # Tests. That of a controller may name an action in place of a path.
  - global: true
    files: &tests ['**/spec/**', '**/test/**']
    call: *verbs
    uses: '${1:match(^(?:/|route:|http).*)}'
    detail: '${name}'
  - {global: true, files: *tests, call: [visit], uses: '${1:match(^(?:/|route:|http).*)}', detail: GET}
  - kind: route name
    global: true
    files: *tests
    call: *verbs
    uses: ${file:match((?:controllers|functional)/(.+)_controller_(?:spec|test)\.rb$)}#${1:match(^\w+$)}
    detail: ${name:upper}

  # Named routes
  - global: true
    on: &helpers [., url_helpers, Routes]
    call: ['*_path', '*_url']
    spells: 'route:${name:trim(_path):trim(_url)}'
  - kind: route name
    global: true
    on: *helpers
    read: ['*_path', '*_url']
    uses: ${name:trim(_path):trim(_url)}
    relation: references
    unless: {'${file}': ['spec/*', 'test/*', '*/spec/*', '*/test/*']}
    quiet: true
