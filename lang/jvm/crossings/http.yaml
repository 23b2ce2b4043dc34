# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  # Spring
  - from: &spring [org.springframework]
    on: &templates [RestTemplate, RestOperations, TestRestTemplate, RestTemplateBuilder.**.build]
    call: [getForObject, getForEntity, postForObject, postForEntity, postForLocation, put, patchForObject,
           delete, headForHeaders]
    uses: ‹base›/${1}
    detail: ${name}
  - {from: *spring, on: *templates, call: [exchange, execute], uses: '‹base›/${1}', detail: '${2}'}
  - from: *spring
    on: [WebClient.**, RestClient.**, WebTestClient.**, RestTestClient.**, MockMvcTester.**]
    call: [uri]
    uses: "${receiver.baseUrl.1|'‹base›'}/${1.result|1}"
    detail: ${receiver.method.1|receiver:name}
  - from: [org.springframework.test.web.servlet, org.springframework.restdocs.mockmvc]
    on: [MockMvcRequestBuilders, RestDocumentationRequestBuilders, MockMvc]
    call: &verbs [get, post, put, patch, delete, head, options]
    uses: ${1}
    detail: ${name}
  - from: [org.springframework.test.web.servlet]
    on: [MockMvcRequestBuilders]
    call: [multipart]
    uses: '${1}'
    detail: POST
  - from: [io.restassured]
    on: [RestAssured.**, RequestSpecification.**]
    call: *verbs
    uses: '‹base›/${1:match(.*/.*)}'
    detail: '${name}'

  # Interfaces that a library implements
  - from: *spring
    on: ['**']
    annotation: [GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping, RequestMapping]
    when: {'${class.@FeignClient:name}': [FeignClient]}
    unless: {'${owner.@FeignClient:name}': [FeignClient]}
    uses: "http://${class.@FeignClient.name|class.@FeignClient.value|class.@FeignClient.1|'host'}\
      /${class.@FeignClient.path|''}/${arg.value|arg.path|1|''}"
    detail: ${arg.method|name}
  - from: *spring
    on: ['**']
    annotation: [GetExchange, PostExchange, PutExchange, PatchExchange, DeleteExchange]
    uses: "‹base›/${class.@HttpExchange.url|class.@HttpExchange.value|class.@HttpExchange.1|''}\
      /${arg.url|arg.value|1|''}"
    detail: ${name}
  - {from: [feign], annotation: [RequestLine], uses: '‹base›/${1:match(^\w+ +(\S+))}', detail: '${1:match(^\w+)}'}
  - from: [retrofit2.http]
    annotation: [GET, POST, PUT, PATCH, DELETE, HEAD]
    uses: '‹base›/${arg.value|1}'
    detail: '${name}'
  - {from: [retrofit2.http], annotation: [HTTP], uses: '‹base›/${arg.path}', detail: '${arg.method}'}

  # The JDK, OkHttp, Apache, Ktor
  - from: [java.net.http]
    on: [HttpRequest.newBuilder.**]
    call: [build]
    uses: ${receiver.uri.1|receiver.newBuilder.1}
    detail: "${receiver.method.1|receiver.POST:name|receiver.PUT:name|receiver.DELETE:name|'GET'}"
  - from: [okhttp3]
    on: [Request.Builder.**]
    call: [build]
    uses: ${receiver.url.1}
    detail: "${receiver.method.1|receiver.post:name|receiver.put:name|receiver.patch:name|receiver.delete:name|'GET'}"
  - from: [org.apache.http, org.apache.hc]
    on: ['**']
    call: [HttpGet, HttpPost, HttpPut, HttpPatch, HttpDelete]
    uses: '${1}'
    detail: '${name}'
  - {from: [io.ktor.client], on: [HttpClient, request], call: *verbs, uses: '‹base›/${1}', detail: '${name}'}

  # Gateways
  - from: [org.springframework.cloud.gateway]
    on: ['**']
    call: [uri]
    provides: ${receiver.path.1}
    forwards: ${1}${receiver.path.1:trim(/**)}
    unless: {'${receiver.filters:name}': [filters]}
