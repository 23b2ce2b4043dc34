# How this language writes HTTP routes. docs/routes.md explains the keys.
hints: [app, router, fastify]
signs: ['("/', '(''/', '(`/']
binders: [bind]
whole: module.exports
trailing_middleware: true

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [member_expression], is: member}
  - {kinds: [call_expression], is: call, name: function, value: ':arguments/*'}
  - {kinds: [new_expression], is: call, name: constructor, value: 'arguments/*'}
  - {kinds: [string, template_string, regex], is: text, value: ':template_substitution'}
  - {kinds: [binary_expression], is: sum}
  - {kinds: [array], is: list, value: '*'}
  - {kinds: [object], is: options}
  - {kinds: [method_definition], is: pair, name: name, value: '.'}
  - {kinds: [pair], is: pair, name: key, value: value}
  - {kinds: [shorthand_property_identifier], is: pair, name: '.', value: '.'}
  - {kinds: [field_definition, public_field_definition], is: field, name: 'name|property', value: value}
  - {kinds: [assignment_expression, for_in_statement], is: assign, name: left, value: right}
  - {kinds: [export_statement], is: assign, value: value}
  - {kinds: [variable_declarator], is: assign, name: name, value: value}
  - {kinds: [arrow_function], is: return, value: body}
  - {kinds: [return_statement], is: return, value: '0'}
  - {kinds: [await_expression, spread_element], is: wrap, value: '0'}
  - {kinds: [decorator], is: annotation, name: ':call_expression/function', value: '0/arguments/*'}

frameworks:
  - name: express
    modules: [express]
    apps: [default, Express, Application]
    parts: [Router, IRouter]
    ordered: true
    lax: true
    calls:
      - names: [get, post, put, patch, delete, head, options, all]
        path: {at: 1}
        pathless: true
        target: {at: last, keys: [handler]}
      - {names: [use], does: mount, path: {at: 1}, pathless: true, target: {at: rest}}
      - {names: [use], does: guard, path: {at: 1}, pathless: true, middleware: {at: rest}}
      - {names: [del], path: {at: 1}, target: {at: last}, method: DELETE}
      - {names: [route], does: group, path: {at: 1}}

  - name: fastify
    modules: [fastify]
    apps: [default, fastify, Fastify]
    parts: [FastifyInstance]
    parameter: fastify
    lax: true
    calls:
      - names: [get, post, put, patch, delete, head, options, all]
        path: {at: 1}
        pathless: true
        target: {at: last, keys: [handler]}
      - {names: [route], path: {keys: [url, path]}, target: {keys: [handler]}, methods: {keys: [method]}}
      - {names: [register], does: group, path: {keys: [prefix]}, target: {at: 1}, yields_receiver: true}
      - {names: [addHook], does: guard, middleware: {at: 2}}
      - {names: [withTypeProvider, decorate], does: chain}

  - name: hono
    modules: [hono, '@hono/zod-openapi']
    apps: [Hono, OpenAPIHono]
    ordered: true
    lax: true
    calls:
      - {names: [get, post, put, patch, delete, head, options, all], path: {at: 1}, target: {at: last}}
      - {names: [on], path: {at: 2}, target: {at: last}, methods: {at: 1}}
      - {names: [route], does: mount, path: {at: 1}, target: {at: 2}}
      - {names: [basePath], does: group, path: {at: 1}}
      - {names: [use], does: guard, path: {at: 1}, pathless: true, middleware: {at: rest}}
      - {names: [onError, notFound], does: chain}

  - name: koa
    modules: [koa-router, '@koa/router']
    apps: [default, Router]
    ordered: true
    prefix: {keys: [prefix]}
    lax: true
    calls:
      - names: [get, post, put, patch, delete, head, options, all]
        path: {at: 1}
        pathless: true
        target: {at: last, keys: [handler]}
      - {names: [use], does: mount, path: {at: 1}, pathless: true, target: {at: rest}}
      - {names: [use], does: guard, path: {at: 1}, pathless: true, middleware: {at: rest}}
      - {names: [routes], does: chain}

  - name: nestjs
    modules: ['@nestjs/common', '@nestjs/core']
    lax: true
    calls:
      - {names: [setGlobalPrefix], does: prefix, path: {at: 1}}
    annotations:
      - {names: [Controller], path: {at: 1, keys: [path]}}
      - {names: [Get, Post, Put, Patch, Delete, Head, Options, All], verb: true, path: {at: 1}}
