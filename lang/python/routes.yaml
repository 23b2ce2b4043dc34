# How this language writes HTTP routes. docs/routes.md explains the keys.
hints: [app, router, urlpatterns, ROOT_URLCONF]
signs: ['"/', '''/', '.route(']
binders: [as_view]
whole: urlpatterns

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [attribute], is: member}
  - {kinds: [call], is: call, name: function, value: ':argument_list/*'}
  - {kinds: [string], is: text, value: ':interpolation'}
  - {kinds: [binary_operator, concatenated_string], is: sum}
  - {kinds: [list, tuple, set, expression_list], is: list, value: '*'}
  - {kinds: [keyword_argument], is: pair, name: name, value: value}
  - {kinds: [assignment, for_statement], is: assign, name: left, value: right}
  - {kinds: [augmented_assignment], is: append, name: left, value: right}
  - {kinds: [return_statement], is: return, value: '0'}
  - {kinds: [list_splat, await], is: wrap, value: '0'}
  - {kinds: [decorator], is: annotation}

frameworks:
  - name: flask
    modules: [flask, quart]
    apps: [Flask, Quart]
    parts: [Blueprint]
    prefix: {keys: [url_prefix]}
    named: {keys: [endpoint]}
    named_by_handler: true
    calls:
      - names: [get, post, put, patch, delete, head, options, trace]
        decorates: true
        path: {at: 1, keys: [path, rule]}
      - {names: [route], decorates: true, path: {at: 1, keys: [path, rule]}, methods: {keys: [methods]}, method: GET}
      - names: [add_url_rule]
        path: {at: 1, keys: [path, rule]}
        target: {at: 3, keys: [view_func]}
        methods: {keys: [methods]}
        method: GET
      - {names: [register_blueprint], does: mount, path: {keys: [url_prefix]}, target: {at: 1}, replaces: true}

  - name: fastapi
    modules: [fastapi, starlette]
    apps: [FastAPI, Starlette]
    parts: [APIRouter]
    named: {keys: [name]}
    named_by_handler: true
    prefix: {keys: [prefix]}
    middleware: {keys: [dependencies]}
    calls:
      - names: [get, post, put, patch, delete, head, options, trace]
        decorates: true
        path: {at: 1, keys: [path, rule]}
      - names: [api_route, route]
        decorates: true
        path: {at: 1, keys: [path, rule]}
        methods: {keys: [methods]}
        method: GET
      - {names: [websocket], decorates: true, path: {at: 1, keys: [path, rule]}, method: WS}
      - names: [add_api_route, add_route]
        path: {at: 1, keys: [path, rule]}
        target: {at: 2, keys: [endpoint]}
        methods: {keys: [methods]}
        method: GET
      - names: [include_router]
        does: mount
        path: {keys: [prefix]}
        target: {at: 1, keys: [router]}
        middleware: {keys: [dependencies]}
      - {names: [add_middleware], does: guard, middleware: {at: 1}}
      - {names: [middleware], does: guard, decorates: true}
      - {names: [mount], does: mount, path: {at: 1, keys: [path, rule]}, target: {at: 2, keys: [app]}}

  - name: django
    modules: [django.urls, django.conf.urls, rest_framework]
    parts: [DefaultRouter, SimpleRouter]
    root: ROOT_URLCONF
    views: [urls]
    anchored: true
    namespace: app_name
    named: {keys: [name]}
    calls:
      - names: [path, re_path, url]
        free: true
        path: {at: 1, keys: [route]}
        target: {at: 2, keys: [view]}
        delegates: true
        strips: true
      - {names: [include, i18n_patterns, format_suffix_patterns], does: include, free: true}
      - names: [register]
        path: {at: 1, keys: [prefix]}
        target: {at: 2, keys: [viewset]}
        actions: [{name: list, method: ANY, path: '/'}, {name: detail, method: ANY, path: '/<pk>/'}]
      - {names: [register], does: mount, path: {at: 1, keys: [prefix]}, target: {at: 2, keys: [viewset]}}
