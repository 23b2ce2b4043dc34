# Microsoft.Extensions.DependencyInjection.
kind: binding
rules:
  - &registration
    from: ['*']
    call: [AddScoped, AddTransient, AddSingleton, TryAddScoped, TryAddTransient, TryAddSingleton, AddHttpClient]
    provides: '${type1:generic}'
    handler: '${type2|1.result|1}'
    when: {'${type2:name|1:generic|1.result:generic}': ['*']}
  - {<<: *registration, provides: '${1:generic}', handler: '${2}', when: {'${2:type}': ['*']}, unless: {'${type1:name}': ['*']}}
  - {file: ['**/*.cs'], each: class constructor, uses: '${owner.params:generic}', quiet: true}
  - {from: ['*'], call: [GetService, GetRequiredService], uses: '${type1:generic}', quiet: true}
  - {global: true, from: [Microsoft.AspNetCore], on: ['**'], annotation: [Inject, FromServices],
     uses: '${owner.params:generic|owner:generic}', quiet: true}
