# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - from: [reqwest]
    on: [., blocking, Client, Client.new, Client.builder.**]
    call: [get, post, put, patch, delete, head]
    uses: '${1}'
    detail: '${name}'
  - {from: [axum_test], on: [TestServer.**], call: [get, post, put, patch, delete], uses: '${1}', detail: '${name}'}
  - {from: [actix_web], on: ['TestRequest.*'], call: [uri], uses: '${1}', detail: '${receiver:name}'}
  - from: [axum, http, hyper]
    on: [Request.builder.**]
    call: [body]
    uses: '${receiver.uri.1}'
    detail: "${receiver.method.1|'GET'}"
