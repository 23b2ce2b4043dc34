# Remote calls. docs/crossings.md explains the keys.
kind: rpc
rules:
  # Connect
  - from: ['@connectrpc/connect', '@bufbuild/connect', '@bufbuild/connect-web', nice-grpc, nice-grpc-web]
    needs: [protobuf]
    on: [createClient, createPromiseClient, createCallbackClient]
    call: ['*']
    uses: '${receiver.1:name:trim(Definition)}.${name}'
  - from: ['@connectrpc/connect']
    on: [ConnectRouter]
    call: [service]
    each: contract
    of: '${1:name}'
    provides: '${name}'
    handler: '${2.$name}'

  # gRPC: generated clients, clients that are made from a .proto file as the program runs, and NestJS
  - from: ['*']
    needs: [protobuf]
    call: ['*']
    uses: '${receiver:origin:match((\w+?)(?:Promise)?Client(?:Impl)?$)}.${name}'
    quiet: true
  - from: ['@grpc/grpc-js', grpc]
    needs: [protobuf]
    on: ['loadPackageDefinition.**']
    call: ['*']
    uses: '${receiver:origin:match(\w+$)}.${name}'
    quiet: true
  - from: ['*']
    call: [addService]
    each: contract
    of: '${1.receiver:name:match(^[A-Z].*)|1:name:trim(Service)}'
    provides: '${name}'
    handler: '${2.$name}'
  - from: ['@nestjs/microservices']
    annotation: [GrpcMethod, GrpcStreamMethod]
    provides: '${1|class:name}.${2|owner:name}'

  # tRPC. The router that a type is derived from is the one that clients know.
  - from: ['@trpc/server']
    on: ['**']
    call: [router, mergeRouters]
    when: {'${owner:aliases|owner:name:match(^appRouter$)}': ['*']}
    each: property
    of: '${args}'
    provides: '${name}'
    handler: '${value|value.last}'
  - from: &trpc ['@trpc']
    on: ['**']
    call: [useQuery, useSuspenseQuery, useInfiniteQuery, useSuspenseInfiniteQuery, usePrefetchQuery, useMutation,
           useSubscription, queryOptions, infiniteQueryOptions, mutationOptions, subscriptionOptions,
           query, mutate, subscribe, fetch, fetchInfinite, prefetch, prefetchInfinite, ensureData]
    unless: {'${receiver:chain}': ['*procedure']}
    uses: '${receiver:chain}'
    quiet: true
  - from: *trpc
    needs: ['@trpc/server']
    on: ['createCaller.**', 'createCallerFactory.**', 'createHydrationHelpers.**']
    call: ['*']
    uses: '${receiver:chain}.${name}'
    quiet: true
  - kind: http
    from: ['@trpc/server']
    on: ['**']
    call: [query, mutation]
    provides: '${receiver.meta.1.openapi.path}'
    detail: '${receiver.meta.1.openapi.method}'
    handler: '${owner}'
    node: route

  # ts-rest
  - kind: http
    from: ['@ts-rest']
    on: [initServer, tsr]
    call: [router]
    each: property
    of: '${2}'
    provides: '${1.$name.path}'
    detail: '${1.$name.method}'
    handler: '${value|value.last|value.handler}'
    node: route
  - kind: http
    from: ['@ts-rest/nest']
    annotation: [TsRestHandler, TsRest]
    provides: '${1.path}'
    detail: '${1.method}'
    node: route
  - kind: http
    from: ['@ts-rest/core']
    needs: ['@ts-rest/core']
    on: [initClient]
    call: ['*']
    uses: '${receiver.1.$name.path}'
    detail: '${receiver.1.$name.method}'

  # Clients that are generated from OpenAPI, or typed by it
  - kind: http
    from: [openapi-fetch]
    on: ['**']
    call: [GET, POST, PUT, PATCH, DELETE]
    uses: '${1}'
    detail: '${name}'
  - kind: http
    from: ['*']
    files: ['**/*.gen.ts']
    call: [get, post, put, patch, delete]
    uses: '${arg.url}'
    detail: '${name}'
  - {kind: http, from: ['*'], call: [__request], uses: '${2.url}', detail: '${2.method}'}
  - kind: http
    from: ['*']
    files: ['**/apis/*Api.ts']
    call: [request]
    uses: '${arg.path}'
    detail: '${arg.method}'

  # GraphQL: resolvers, and what generators make of an operation
  - from: ['@nestjs/graphql', type-graphql]
    annotation: [Query, Mutation, Subscription]
    provides: '${name}.${arg.name|1:match(^\w+$)|owner:name}'
  - from: ['*']
    call: ['use*Query', 'use*Mutation', 'use*Subscription']
    uses: 'operation ${name:match(^use([A-Z]\w*?)(?:Lazy|Suspense)?(?:Query|Mutation|Subscription)$)}'
    quiet: true
  - from: ['*']
    call: [query, mutate, mutation, subscribe, request, '*Query', '*Mutation', '*Subscription']
    uses: 'operation ${1:name:match((.+)Document$)|1.query:name:match((.+)Document$)
      |1.mutation:name:match((.+)Document$)}'
    quiet: true
