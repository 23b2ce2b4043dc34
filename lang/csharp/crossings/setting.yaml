kind: setting
rules:
  - {global: true, from: [System], on: [Environment], call: [GetEnvironmentVariable], uses: '${1}', detail: env}
  - &configuration
    global: true
    from: [Microsoft.Extensions.Configuration]
    on: &holders [Configuration, 'IConfiguration*', ConfigurationManager, GetSection, GetRequiredSection]
    call: ['Get*Value*', GetSection, GetRequiredSection]
    uses: "${receiver.GetSection.receiver.GetSection.1|''}:${receiver.GetSection.1|receiver.GetRequiredSection.1|''}:${1}"
    detail: appsettings env
  - {<<: *configuration, on: ['**'], call: null, index: *holders}
  - {<<: *configuration, call: [GetConnectionString], uses: 'ConnectionStrings:${1}'}
  - {<<: *configuration, call: [Bind], uses: '${1}', quiet: true}

  # The properties of a class of options read the keys of the section that it is bound to.
  - {<<: *configuration, on: ["AddOptions*"], call: [BindConfiguration], uses: '${1}'}
  - &options
    <<: *configuration
    on: ["AddOptions*"]
    call: [BindConfiguration, Bind]
    each: field
    of: '${receiver.type1}'
    uses: '${1.GetSection.1|1.GetRequiredSection.1|1}:${value:name}'
    handler: '${value}'
    quiet: true
  - {<<: *options, on: [Services, IServiceCollection], call: [Configure], of: '${type1}'}
  - {<<: *options, on: [GetSection, GetRequiredSection], call: [Get], of: '${type1}',
     uses: '${receiver.1}:${value:name}'}
