# The files that set keys, in the form of settings.Format. The first whose path matches is taken.
# A rule in lang/*/crossings names, as its detail, the sources that it reads.

# Translations, in the original language alone. The source is the file's namespace.
- {path: '/config/locales/(.*[/.])?en\.ya?ml$', kind: translation, source: en, skip: 1}
- path: '(?i)/(?:locales?|langs?|languages|i18n|l10n|translations?|messages)/(?:[^/]+/)?(?:[\w-]+[._])?(en)(?:[-_]us)?\.(json|ya?ml|toml|arb)$'
  kind: translation
  source: ${1}
- path: '(?i)/(?:locales?|langs?|languages|i18n|l10n|translations?|messages)/en(?:[-_]us)?/(?:.*/)?([^/]+)\.(json|ya?ml)$'
  kind: translation
  source: ${1}
- {path: '/resources/(.*/)?(messages|ValidationMessages)\.properties$', kind: translation, source: messages}

# Spring Boot, Quarkus and Micronaut.
- path: '/(application|bootstrap)(-[\w-]+)?\.(ya?ml|properties)$'
  source: application
  reads: [{pattern: '\$\{([A-Za-z_][\w.-]*)[:}]', source: application env}]

- {path: '(?i)/appsettings(\.[\w.-]+)?\.json$', source: appsettings}

# Helm. A chart's values are for its own templates.
- {path: '^(.*)/values([.-][\w.-]+)?\.ya?ml$', source: 'values:${1}'}
- path: '^(.*(?:chart|helm|deploy|k8s|kube).*)/templates/.*\.(ya?ml|tpl)$'
  reads: [{pattern: '\.Values\.(\w+(?:\.\w+)*)', source: 'values:${1}'}]

# CI, hosting, task runners and launchers.
- path: '/\.(github/(workflows|actions)|gitea/workflows|forgejo/workflows|circleci|woodpecker|buildkite)/.*\.ya?ml$'
  # Only a workflow that runs the project's code sets its variables.
  contains: '\b((py|vi)?tests?|rspec|phpunit|e2e|(p?npm|yarn|bun) (run )?(build|start))\b'
- path: '/(\.gitlab-ci|\.travis|\.drone|(azure|bitbucket)-pipelines|cloudbuild|Taskfile|render|serverless|app)\.ya?ml$'
- path: '/(\.vscode/launch|launchSettings|devcontainer|app|vercel)\.json$|/(fly|netlify|wrangler)\.toml$'

# Kubernetes.
- path: '/([\w-]*(k8s|kube|kustomize|manifests|deploy|openshift)[\w-]*/.*|[\w.-]*(deployment|statefulset|cronjob|config-?map|manifests|kustomization)[\w.-]*)\.ya?ml$'

# Rails: each file has a section for each environment.
- path: '/config/(database|cable|storage|cache|queue|sidekiq|newrelic)\.yml$'
  reads: &erb [{pattern: 'ENV(?:\[|\.fetch\()["''](\w+)', source: env}]
# The schedules of Solid Queue and Sidekiq name jobs by their class.
- path: '/config/(recurring|schedule|sidekiq[_-](cron|schedule|scheduler))\.ya?ml$'
  reads: [{pattern: '^\s*class: *["'']?(?:\w+::)*(\w+)', kind: event, source: job class}]

# The files of viper, koanf, node-config, Dynaconf and the config gem.
- path: '(/[^./][^/]*|^)/((config|settings)([.-][\w.-]+)?|(configs?|conf|settings)/(default|development|dev|production|prod|staging|local|test|app))\.(ya?ml|toml|json)$'
  source: config
  reads: *erb
