# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - from: [net/http]
    on: [., Client, DefaultClient]
    call: [Get, Head, Post, PostForm]
    uses: '${1}'
    detail: '${name}'
  - from: &makers [net/http, net/http/httptest, github.com/hashicorp/go-retryablehttp]
    call: [NewRequest]
    uses: '${2}'
    detail: '${1}'
  - {from: *makers, call: [NewRequestWithContext], uses: '${3}', detail: '${2}'}
  - from: [github.com/go-resty/resty, resty.dev]
    on: [R.**, Request.**]
    call: [Get, Post, Put, Patch, Delete, Head]
    uses: ‹base›/${1}
    detail: ${name}
  - from: [github.com/gavv/httpexpect]
    on: ['**']
    call: [GET, POST, PUT, PATCH, DELETE]
    uses: '‹base›/${1}'
    detail: '${name}'
