# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - from: [GuzzleHttp, Illuminate]
    on: [Client, ClientInterface, Http.**, PendingRequest.**]
    call: [get, post, put, patch, delete, head]
    uses: "${receiver.base_uri|receiver.baseUrl.1|'‹base›'}/${1}"
    detail: ${name}
  - from: [GuzzleHttp, Symfony]
    on: [Client, ClientInterface, HttpClientInterface, HttpClient.create]
    call: [request]
    uses: '‹base›/${2}'
    detail: '${1}'

  # Tests
  - from: [Illuminate.Foundation.Testing, Pest.Laravel, Orchestra.Testbench]
    on: &chain [., TestCase, TestCase.actingAs.**, 'TestCase.with*.**', TestCase.from.**, TestCase.be.**,
                TestCase.followingRedirects.**, actingAs.**]
    call: &verbs [get, post, put, patch, delete, head, getJson, postJson, putJson, patchJson, deleteJson]
    uses: ${1}
    detail: ${name}
  - {from: [Illuminate.Foundation.Testing, Pest.Laravel], on: *chain, call: [json, call], uses: '${2}', detail: '${1}'}
  - from: ['*']
    files: ['**/tests/**']
    call: *verbs
    uses: '${1:match(^(?:route:.*|/.*))}'
    detail: '${name}'
    quiet: true
  - from: [Symfony]
    on: [KernelBrowser, createClient]
    call: [request, jsonRequest, xmlHttpRequest]
    uses: '${2}'
    detail: '${1}'

  # Named routes
  - {global: true, call: [route], spells: 'route:${1}'}
  - kind: route name
    global: true
    from: [Illuminate.Support.Facades]
    on: [., redirect, URL, Redirect]
    call: [route, to_route, signedRoute, temporarySignedRoute]
    uses: ${1}
    relation: references
    unless: {'${file}': ['tests/*', '*/tests/*', '*.blade.php']}
  - {kind: route name, global: true, files: ['**/*.blade.php'], call: [route], uses: '${1}'}
