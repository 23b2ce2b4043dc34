# How this language writes HTTP routes. docs/routes.md explains the keys.
hints: [router]
signs: ['("/', '("GET /', '("POST /']
serves: ServeHTTP

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [selector_expression], is: member}
  - {kinds: [call_expression], is: call, name: function, value: 'arguments/*'}
  - {kinds: [interpreted_string_literal, raw_string_literal], is: text}
  - {kinds: [binary_expression], is: sum}
  - {kinds: [composite_literal], is: list, value: 'body/:literal_element'}
  - {kinds: [keyed_element], is: field, name: '0', value: '1', receiver: '../..'}
  - {kinds: [short_var_declaration, assignment_statement], is: assign, name: 'left/*', value: 'right/*'}
  - {kinds: [var_spec, const_spec], is: assign, name: name, value: 'value/*'}
  - {kinds: [return_statement], is: return, value: '0/0'}
  - {kinds: [unary_expression, literal_element], is: wrap, value: '0'}

frameworks:
  - name: net/http
    modules: [net/http]
    qualifier: [http]
    apps: [NewServeMux, ServeMux]
    calls:
      - {names: [Handle], path: {at: 1}, target: {at: 2}, delegates: true}
      - {names: [HandleFunc], path: {at: 1}, target: {at: 2}}
      - {names: [Handle], free: true, path: {at: 1}, target: {at: 2}, delegates: true}
      - {names: [HandleFunc], free: true, path: {at: 1}, target: {at: 2}}

  - name: gin
    modules: [github.com/gin-gonic/gin]
    qualifier: [gin]
    apps: [New, Default, Engine]
    parts: [RouterGroup, IRouter, IRoutes]
    ordered: true
    calls:
      - {names: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, CONNECT, TRACE, Any], path: {at: 1}, target: {at: last}}
      - {names: [Handle, Match], path: {at: 2}, target: {at: last}, methods: {at: 1}}
      - {names: [Group], does: group, path: {at: 1}, middleware: {at: rest}}
      - {names: [Use], does: guard, middleware: {at: rest}}
      - {names: [With], does: chain}

  - name: echo
    modules: [github.com/labstack/echo]
    qualifier: [echo]
    apps: [New, Echo]
    parts: [Group]
    calls:
      - {names: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, CONNECT, TRACE, Any], path: {at: 1}, target: {at: 2}}
      - {names: [Add, Match], path: {at: 2}, target: {at: 3}, methods: {at: 1}}
      - {names: [Group], does: group, path: {at: 1}, middleware: {at: rest}}
      - {names: [Use], does: guard, middleware: {at: rest}}

  - name: chi
    modules: [github.com/go-chi/chi]
    qualifier: [chi]
    apps: [NewRouter, NewMux, Mux]
    parts: [Router]
    lax: true
    calls:
      - {names: [Get, Post, Put, Patch, Delete, Head, Options, Connect, Trace], path: {at: 1}, target: {at: 2}}
      - {names: [Handle], path: {at: 1}, target: {at: 2}, delegates: true}
      - {names: [HandleFunc], path: {at: 1}, target: {at: 2}}
      - {names: [Method, MethodFunc], path: {at: 2}, target: {at: 3}, methods: {at: 1}}
      - {names: [Route], does: group, path: {at: 1}, target: {at: 2}}
      - {names: [Group], does: group, target: {at: 1}}
      - {names: [Mount], does: mount, path: {at: 1}, target: {at: 2}}
      - {names: [With], does: group, middleware: {at: rest}}
      - {names: [Use], does: guard, middleware: {at: rest}}

  - name: gorilla/mux
    modules: [github.com/gorilla/mux]
    qualifier: [mux]
    apps: [NewRouter]
    parts: [Router]
    calls:
      - {names: [Handle, HandleFunc], path: {at: 1}, target: {at: 2}, narrowed_by: Methods, delegates: true}
      - {names: [Handler, HandlerFunc], target: {at: 1}, method: ANY, narrowed_by: Methods, delegates: true}
      - {names: [PathPrefix, Path], does: group, path: {at: 1}}
      - {names: [Subrouter, Methods, Name, Host, Schemes, Headers, Queries, NewRoute, StrictSlash], does: chain}
      - {names: [Use], does: guard, middleware: {at: rest}}

  - name: fiber
    modules: [github.com/gofiber/fiber]
    qualifier: [fiber]
    apps: [New, App]
    ordered: true
    parts: [Router]
    lax: true
    calls:
      - {names: [Get, Post, Put, Patch, Delete, Head, Options, Connect, Trace, All], path: {at: 1}, target: {at: last}}
      - {names: [Group], does: group, path: {at: 1}, middleware: {at: rest}}
      - {names: [Use], does: guard, path: {at: 1}, pathless: true, middleware: {at: rest}}
      - {names: [Route], does: group, path: {at: 1}, target: {at: 2}}
      - {names: [Mount], does: mount, path: {at: 1}, target: {at: 2}}
