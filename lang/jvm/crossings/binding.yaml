# Spring. A detail is the name of a bean, or the one that is asked for.
kind: binding
rules:
  - from: &spring [org.springframework, jakarta, javax]
    on: ['**']
    annotation: [Component, Service, Repository]
    provides: '${owner:generics}'
    detail: '${1|arg.value|owner.@Qualifier.1|owner:name} ${owner.@Primary:name|""}'
  - from: [org.springframework.context.annotation]
    annotation: [Bean]
    provides: '${owner.returns:generics}'
    detail: '${1|arg.name|arg.value|owner.@Qualifier.1|owner:name} ${owner.@Primary:name|""}'
  - &request
    from: *spring
    on: ['**']
    annotation: [Autowired, Inject, Resource, Bean]
    uses: '${owner.params:generic|owner:generic}'
    detail: '${arg.name|owner.@Qualifier.1|owner.@Named.1|owner:name}'
    quiet: true
  - {<<: *request, annotation: &beans [Component, Service, Repository, Controller, RestController, Configuration],
     each: constructor, uses: '${owner.params:generic}'}
  - {<<: *request, annotation: *beans, each: field, uses: '${owner:generic}',
     when: {'${class.@RequiredArgsConstructor:name|class.@AllArgsConstructor:name}': ['*']}}
