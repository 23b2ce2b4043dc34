version: "2"

linters:
  default: standard
  enable:
    - bidichk # characters that make source read otherwise than it compiles
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint # errors are wrapped, so == and type assertions miss them
    - gocheckcompilerdirectives # a mistyped //go:embed or //go:build is silent
    - lll
    - misspell
    - nolintlint
    - reassign
    - wastedassign
  settings:
    # The folders from the bottom up: each imports only itself and those before it. Tests may import any.
    depguard:
      rules:
        graph:
          <<: &layer {list-mode: lax, deny: [{pkg: graph/, desc: a folder imports only those below it}]}
          files: ["${base-path}/graph/**", "!$test"]
          allow: [graph/graph]
        source:
          <<: *layer
          files: ["${base-path}/source/**", "!$test"]
          allow: [graph/graph, graph/source]
        parse:
          <<: *layer
          files: ["${base-path}/parse/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse]
        lang:
          <<: *layer
          files: ["${base-path}/lang/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang]
        store:
          <<: *layer
          files: ["${base-path}/store/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store]
        community:
          <<: *layer
          files: ["${base-path}/community/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community]
        query:
          <<: *layer
          files: ["${base-path}/query/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query]
        report:
          <<: *layer
          files: ["${base-path}/report/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report]
        memory:
          <<: *layer
          files: ["${base-path}/memory/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report, graph/memory]
        index:
          <<: *layer
          files: ["${base-path}/index/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report, graph/memory, graph/index]
        git-hooks:
          <<: *layer
          files: ["${base-path}/git-hooks/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report, graph/memory, graph/index, graph/git-hooks]
        agents:
          <<: *layer
          files: ["${base-path}/agents/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report, graph/memory, graph/index, graph/git-hooks, graph/agents]
        cmd:
          <<: *layer
          files: ["${base-path}/cmd/**", "!$test"]
          allow: [graph/graph, graph/source, graph/parse, graph/lang, graph/store, graph/community, graph/query,
            graph/report, graph/memory, graph/index, graph/git-hooks, graph/agents, graph/cmd]
    lll:
      tab-width: 4
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - {path: _test\.go, linters: [lll]}

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
