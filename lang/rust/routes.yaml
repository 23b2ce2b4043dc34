# How this language writes HTTP routes. docs/routes.md explains the keys.
binders: [layer, with_state]
fluent: [with_, layer, route_layer, into_, wrap, app_data, data, guard, name, clone, unwrap, expect]
carriers: [Ok, Some]

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [field_expression, scoped_identifier], is: member}
  - {kinds: [call_expression], is: call, name: function, value: 'arguments/*'}
  - {kinds: [string_literal, raw_string_literal], is: text}
  - {kinds: [if_expression], is: list, value: 'consequence|alternative'}
  - {kinds: [match_expression], is: list, value: 'body/*/value'}
  - {kinds: [tuple_expression, array_expression], is: list, value: '*'}
  - {kinds: [field_initializer], is: field, name: field, value: value, receiver: '../..'}
  - {kinds: [assignment_expression], is: assign, name: left, value: right}
  - {kinds: [const_item, static_item], is: assign, name: name, value: value}
  - {kinds: [let_declaration], is: assign, name: pattern, value: value}
  - {kinds: [function_item, closure_expression], is: return, value: body}
  - {kinds: [return_expression], is: return, value: '0'}
  - {kinds: [block], is: wrap, value: '$'}
  - {kinds: [try_expression, await_expression, expression_statement], is: wrap, value: '0'}
  - {kinds: [attribute_item], is: annotation, name: '0/0', value: '0/arguments/:string_literal'}

frameworks:
  - name: axum
    modules: [axum]
    qualifier: ['.', axum, routing]
    apps: [Router.new]
    parts: [Router]
    lax: true
    calls:
      - names: [get, post, put, patch, delete, head, options, trace, any, get_service, post_service, put_service,
                patch_service, delete_service, any_service]
        free: true
        target: {at: 1}
      - names: [get, post, put, patch, delete, head, options, trace, any, get_service, post_service, put_service,
                patch_service, delete_service, any_service]
        target: {at: 1}
      - {names: [on, on_service], free: true, target: {at: 2}, methods: {at: 1}}
      - {names: [on, on_service], target: {at: 2}, methods: {at: 1}}
      - {names: [route, route_service, nest, nest_service], does: mount, path: {at: 1}, target: {at: 2}}
      - {names: [merge], does: mount, target: {at: 1}}
      - {names: [fallback, fallback_service], does: mount, target: {at: 1}, fallback: true}

  - name: actix-web
    modules: [actix_web]
    qualifier: ['.', actix_web, web]
    apps: [App.new]
    parts: [scope, resource, Scope.new, Resource.new, ServiceConfig, Scope, route, get, post, put, patch, delete,
            head, options, trace]
    prefix: {at: 1}
    needs_controller: true
    calls:
      - names: [to]
        target: {at: 1}
        method: ANY
        narrowed_by: guard
        named_by: [get, post, put, patch, delete, head, options, trace]
      - names: [to]
        free: true
        target: {at: 1}
        method: ANY
        narrowed_by: guard
        named_by: [get, post, put, patch, delete, head, options, trace]
      - {names: [get, post, put, patch, delete, head, options, trace], target: {at: 1}}
      - {names: [route], does: mount, path: {at: 1}, pathless: true, target: {at: last}}
      - {names: [service], does: mount, target: {at: 1}}
      - {names: [default_service], does: mount, target: {at: 1}, fallback: true}
      - {names: [configure], does: group, target: {at: 1}, yields_receiver: true}
    annotations:
      - names: [get, post, put, patch, delete, head, options, trace, route]
        verb: true
        path: {at: 1}
        methods: {at: rest, keys: [method]}
