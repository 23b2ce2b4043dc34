# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  # fetch and its like
  - global: true
    from: [node-fetch, cross-fetch, undici]
    on: [., window, globalThis]
    call: [fetch]
    uses: '${1}'
    detail: &option "${2.method|1.method|'GET'}"
  - from: [node-fetch, cross-fetch, isomorphic-fetch, isomorphic-unfetch]
    call: [default]
    uses: '${1}'
    detail: *option
  - {global: true, call: [Request], uses: '${1}', detail: *option}
  - {global: true, call: [EventSource], uses: '${1}', detail: GET}
  - {global: true, on: [navigator], call: [sendBeacon], uses: '${1}', detail: POST}
  - {global: true, on: [XMLHttpRequest], call: [open], uses: '${2}', detail: '${1}'}
  - global: true
    from: [ofetch, '#app', '#imports']
    call: [$fetch, ofetch, useFetch, useLazyFetch]
    uses: "${2.baseURL|''}${1}"
    detail: *option
  - global: true
    from: [ofetch]
    on: [$fetch.create, ofetch.create]
    call: [default]
    uses: &based "${receiver.baseURL|'‹base›'}/${1}"
    detail: *option
  - {from: [swr], call: [default], uses: '${1:match(^/.*)}', detail: GET}
  - {from: ['@sveltejs/kit', ./$types], on: ['**'], call: [fetch], uses: '${1}', detail: *option}

  # axios
  - from: &axios [axios, '@nuxtjs/axios', '@nestjs/axios', redaxios]
    on: &instances [., create, AxiosInstance, Axios, NuxtAxiosInstance, HttpService, axiosRef]
    call: &verbs [get, post, put, patch, delete, head, options]
    uses: *based
    detail: ${name}
  - {from: *axios, on: *instances, call: [postForm, putForm, patchForm], uses: *based, detail: '${name}'}
  - from: *axios
    on: *instances
    call: [default, request]
    uses: "${arg.baseURL|receiver.baseURL|'‹base›'}/${arg.url|1}"
    detail: "${arg.method|'GET'}"
  - {global: true, on: [axios], call: *verbs, uses: *based, detail: '${name}'}
  - from: ['*']
    on: [$axios]
    call: [get, post, put, patch, delete, $get, $post, $put, $patch, $delete]
    uses: '‹base›/${1}'
    detail: '${name}'

  # ky, got, superagent, jQuery, Angular, Inertia
  - from: [ky, got]
    on: [., create, extend, KyInstance, Got]
    call: *verbs
    uses: &prefixed "${receiver.prefixUrl|'‹base›'}/${1}"
    detail: '${name}'
  - {from: [ky, got], on: [., create, extend, KyInstance, Got], call: [default], uses: *prefixed, detail: *option}
  - {from: [superagent], on: [., agent], call: *verbs, uses: '${1}', detail: '${name}'}
  - {global: true, from: [jquery], on: [$, jQuery], call: [get, post, getJSON], uses: '${1.url|1}', detail: '${name}'}
  - {from: [jquery], call: [get, post, getJSON], uses: '${1.url|1}', detail: '${name}'}
  - {global: true, on: [$, jQuery], call: [ajax], uses: '${arg.url|1}', detail: &ajax "${arg.method|arg.type|'GET'}"}
  - {from: [jquery], call: [ajax], uses: '${arg.url|1}', detail: *ajax}
  - {from: ['@angular/common/http'], on: [HttpClient], call: *verbs, uses: '‹base›/${1}', detail: '${name}'}
  - {from: ['@angular/common/http'], on: [HttpClient], call: [request], uses: '‹base›/${2}', detail: '${1}'}
  - {from: ['*'], on: [$http], call: *verbs, uses: '‹base›/${1}', detail: '${name}'}
  - {from: ['@angular/common/http'], call: [httpResource], uses: '‹base›/${1.result}', detail: GET}
  - from: ['@inertiajs/react', '@inertiajs/vue3', '@inertiajs/svelte', '@inertiajs/core']
    on: [router, useForm]
    call: [get, post, put, patch, delete]
    uses: ${1}
    detail: ${name}
  - {global: true, from: [ziggy-js], call: [route], spells: 'route:${1}'}

  # Hono's typed client spells a path as members
  - from: [hono/client, hono/testing]
    on: [hc.**, testClient.**]
    call: [$get, $post, $put, $patch, $delete]
    uses: ‹mount›/${receiver:chain:replace(.,/):trim(/index)}
    detail: ${name}

  # Forms
  - global: true
    from: [react-router, '@remix-run/react']
    call: [form, Form]
    uses: '${arg.action:match(.*/.*)}'
    detail: "${arg.method|'GET'}"

  # Tests
  - from: [supertest]
    on: [., agent, SuperTest, SuperAgentTest, Agent, TestAgent]
    call: *verbs
    uses: ‹base›/${1}
    detail: ${name}
  - from: ['@playwright/test', playwright]
    on: [request, APIRequestContext, request.newContext]
    call: *verbs
    uses: ${1}
    detail: ${name}
  - {from: ['@playwright/test', playwright], on: [page, Page], call: [goto], uses: '${1}', detail: GET, quiet: true}
  - global: true
    on: [cy]
    call: [request]
    uses: '${arg.url|2:match(.*/.*)|1}'
    detail: "${arg.method|1:match(^[A-Z]+$)|'GET'}"
  - {from: [fastify], on: ['**'], call: [inject], uses: '${arg.url|arg.path|1}', detail: "${arg.method|'GET'}"}
  - {from: [hono], on: [Hono, Hono.*], call: [request], uses: '${1}', detail: *option}

  # Ziggy gives Laravel's named routes to the front end.
  - {kind: route name, from: [ziggy-js], global: true, call: [route], uses: '${1}', quiet: true}
