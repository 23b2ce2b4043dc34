# How this language writes HTTP routes. docs/routes.md explains the keys.
fluent: [With, Require, Allow, Add, Produces, Disable, Has, Exclude, Build, NewVersionedApi]
extensions: true

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [member_access_expression, qualified_name], is: member}
  - {kinds: [invocation_expression], is: call, name: function, value: 'arguments/*'}
  - kinds: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
    is: text
    value: ':interpolation'
  - {kinds: [binary_expression], is: sum}
  - {kinds: [element_binding_expression], is: list, value: '*/$'}
  - kinds: [implicit_array_creation_expression, array_creation_expression]
    is: list
    value: ':initializer_expression/*'
  - {kinds: [argument], is: pair, name: name, value: '$'}
  - {kinds: [assignment_expression], is: assign, name: left, value: right}
  - {kinds: [variable_declarator], is: assign, name: name, value: '1'}
  - {kinds: [return_statement, arrow_expression_clause], is: return, value: '0'}
  - {kinds: [attribute], is: annotation, name: name, value: ':attribute_argument_list/*/$'}

frameworks:
  - name: asp.net
    modules: [Microsoft.AspNetCore, System.Web.Http, System.Web.Mvc]
    qualifier: ['.', Mvc, WebApplication]
    globals: [HttpGet, HttpPost, HttpPut, HttpPatch, HttpDelete, HttpHead, HttpOptions, MapGet, MapPost, MapPut,
              MapPatch, MapDelete, MapGroup, ApiController, WebApplication, IEndpointRouteBuilder, RouteGroupBuilder]
    apps: [WebApplication, CreateBuilder, CreateSlimBuilder, IApplicationBuilder]
    parts: [IEndpointRouteBuilder, RouteGroupBuilder]
    lax: true
    tokens:
      group: {name: area}
      type: {name: controller, suffix: Controller}
      method: {name: action, suffix: Async}
    absolute: ['/', '~/']
    calls:
      - names: [MapGet, MapPost, MapPut, MapPatch, MapDelete, Map]
        path: {at: 1, keys: [pattern, template]}
        target: {at: last, keys: [handler]}
      - names: [MapMethods]
        path: {at: 1, keys: [pattern, template]}
        target: {at: last, keys: [handler]}
        methods: {at: 2}
      - {names: [MapGroup], does: group, path: {at: 1, keys: [prefix]}}
      - {names: [UseEndpoints], does: group, target: {at: 1}, yields_receiver: true}
    annotations:
      - names: [HttpGet, HttpPost, HttpPut, HttpPatch, HttpDelete, HttpHead, HttpOptions]
        verb: true
        path: {at: 1, keys: [pattern, template]}
      - {names: [AcceptVerbs], verb: true, path: {keys: [Route]}, methods: {at: rest}}
      - {names: [Route, RoutePrefix], path: {at: 1, keys: [pattern, template]}}
      - {names: [Area, ActionName], renames: true}
