# Requests. docs/crossings.md explains the keys.
kind: http
rules:
  - global: true
    from: [System.Net.Http]
    on: [HttpClient, IHttpClientFactory.CreateClient, CreateClient, CreateDefaultClient, GetTestClient]
    call: [GetAsync, GetStringAsync, GetStreamAsync, GetByteArrayAsync, GetFromJsonAsync, GetFromJsonAsAsyncEnumerable,
           PostAsync, PostAsJsonAsync, PutAsync, PutAsJsonAsync, PatchAsync, PatchAsJsonAsync,
           DeleteAsync, DeleteFromJsonAsync]
    uses: ‹base›/${arg.requestUri|1}
    detail: ${name}
  - global: true
    from: [System.Net.Http]
    call: [HttpRequestMessage]
    uses: ‹base›/${arg.RequestUri|arg.requestUri|2}
    detail: "${arg.Method|arg.method|1|'GET'}"
  - {from: [RestSharp], call: [RestRequest], uses: '‹base›/${1}', detail: '${2}'}
  - {from: [Refit], annotation: [Get, Post, Put, Patch, Delete, Head], uses: '‹base›/${1}', detail: '${name}'}

  # YARP
  - global: true
    on: [WebApplication.**, IEndpointRouteBuilder]
    call: [MapForwarder]
    provides: '${1}'
    forwards: '${2}${3:match(^/.*)|1:match(^(.*?)(?:/\{\*.*)?$)}'

  # An action with no attribute is served at the default route.
  - from: [Microsoft.AspNetCore, System.Web]
    global: true
    base: [Controller]
    each: method
    provides: /${class:name:trim(Controller)}/${owner:name:trim(Async)}
    handler: ${owner}
    unless:
      '${class.@Route:name|class.@Area:name|owner.@Route:name|owner.@NonAction:name}': ['*']
      '${owner.@HttpGet:name|owner.@HttpPost:name|owner.@HttpPut:name|owner.@HttpDelete:name}': ['*']
