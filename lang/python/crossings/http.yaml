# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - from: &clients [requests, httpx, aiohttp]
    on: &sessions [., Session, session, Client, AsyncClient, ClientSession]
    call: &verbs [get, post, put, patch, delete, head, options]
    uses: "${receiver.base_url|'‹base›'}/${arg.url|1}"
    detail: ${name}
  - from: *clients
    on: *sessions
    call: [request, stream, build_request, Request]
    uses: "${receiver.base_url|'‹base›'}/${arg.url|2}"
    detail: ${arg.method|1}
  - {from: [urllib.request], call: [Request], uses: '${arg.url|1}', detail: '${arg.method}'}
  - {from: [urllib.request], call: [urlopen], uses: '${1:match(.*/.*)}'}

  # Tests
  - from: &frameworks [fastapi, starlette, flask, quart, django.test, rest_framework.test, ninja.testing, litestar]
    on: &testers [TestClient, AsyncTestClient, test_client, FlaskClient, Client, AsyncClient, APIClient,
                  '*TestCase.client']
    call: *verbs
    uses: ${arg.url|arg.path|1}
    detail: ${name}
  - {from: *frameworks, on: *testers, call: [request, generic], uses: '${arg.url|2}', detail: '${arg.method|1}'}
  # A client that a plugin's fixture or a mixin supplies has no type to go by.
  - from: ['*']
    on: [client, '*_client']
    files: ['**/test_*.py', '**/*_test.py', '**/tests.py', '**/tests/**']
    call: *verbs
    uses: ${1:match(^(?:/|route:).*)}
    detail: ${name}
    quiet: true

  # Named routes
  - from: [django.urls, django.shortcuts, rest_framework.reverse, flask, quart]
    call: [reverse, reverse_lazy, url_for]
    spells: 'route:${1}'
  - {from: [fastapi, starlette], on: ['**'], call: [url_for, url_path_for], spells: 'route:${1}'}
  - kind: route name
    from: [django.urls, django.shortcuts, rest_framework.reverse, flask, quart]
    call: [reverse, reverse_lazy, url_for, resolve_url]
    uses: ${1}
    relation: references
    unless: {'${file}': ['*tests/*', '*test_*', '*tests.py']}
  - {kind: route name, from: [django.shortcuts], call: [redirect], uses: '${1:match(^[\w:.-]+$)}', relation: references}
