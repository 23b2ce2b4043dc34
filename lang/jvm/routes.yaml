# The HTTP frameworks that the JVM's languages share. docs/routes.md explains the keys.
frameworks:
  - name: spring
    modules: [org.springframework.web.bind.annotation]
    clients: [FeignClient]
    annotations:
      - names: [RequestMapping, GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping]
        verb: true
        path: {at: 1, keys: [value, path]}
        methods: {keys: [method]}

  - name: jax-rs
    modules: [javax.ws.rs, jakarta.ws.rs]
    lax: true
    clients: [RegisterRestClient]
    needs_controller: true
    annotations:
      - {names: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, TRACE, CONNECT], verb: true}
      - {names: [Path], path: {at: 1, keys: [value, path]}, alone: mount}
      - {names: [ApplicationPath], path: {at: 1, keys: [value, path]}, base: true}
