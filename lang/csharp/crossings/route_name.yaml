kind: route name
rules:
  - from: [Microsoft.AspNetCore, System.Web]
    global: true
    base: [Controller]
    each: method
    provides: ${class:name:trim(Controller)}.${owner:name:trim(Async)}
    handler: ${owner}
    detail: ${owner.@HttpPost:name:replace(HttpPost,POST)|owner.@HttpGet:name:replace(HttpGet,GET)}
