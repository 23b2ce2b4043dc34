# Instruction files. One with languages is installed only where the graph has one of them
# (the graph's own names, in lower case).
- name: standards
  applyTo: "**"
  rules:
    - The project's own conventions and linters come before these instructions.
    - Look for existing code with `graph similar "<description>"` before you write more.
    - Handle an error or pass it on with context. Never swallow it.
    - Comments say why. Leave no dead code and no stub.
- name: testing
  applyTo: "**"
  rules:
    - A bug fix starts with a test that fails. Never weaken a test to make it pass.
    - Tests depend on no clock, network or order.
    - Run the tests that `graph affected` names, then the suite.
- name: security
  applyTo: "**"
  rules:
    - Validate input where it enters. Pass it as a parameter, never spliced into a query, command or page.
    - Check authorisation on the server, for each object.
    - Keep secrets out of code, logs and artifacts.
- name: review
  applyTo: "**"
  rules:
    - Start a review with `graph affected --since <base>`. Report its broken lines first.
    - Grade findings Critical, Major or Minor, each with its `file:line` and a case that fails.
- name: architecture
  applyTo: "**"
  rules:
    - Follow `.copilot/context/overview.md` and `.copilot/context/constraints.md` where they exist.
    - Before one module starts to use another, check with `graph path <symbol> <other>` that there is no way back.
- name: api-versioning
  applyTo: "**/*.proto,**/openapi.*,**/api/**,**/routes/**,**/controllers/**"
  rules:
    - Within a version, only add. Removing, renaming or tightening needs a new version and a deprecation period.
    - Compare `graph routes` before and after, and update the contract in the same change.
- name: observability
  applyTo: "**/*.py,**/*.go,**/*.ts,**/*.js,**/*.java,**/*.cs"
  languages: [python, go, typescript, javascript, java, "c#"]
  rules:
    - Log an error once, where it is handled, with structured fields and the request's id.
    - Keep personal data out of logs, and unbounded values out of metric labels.
- name: documentation
  applyTo: "**/*.md,**/*.mdx,**/*.rst,**/*.adoc"
  rules:
    - Describe the present; history belongs in commits.
    - Run each command that you show. Put symbols in code spans, so that the graph links them.
- name: devops
  applyTo: ".github/workflows/**,**/*.sh,**/*.ps1,**/*.cmd"
  rules:
    - Pin actions and tools, and give each job the least permission.
    - Scripts stop at the first error and are safe to run twice. Pass untrusted values through quoted variables.
- name: docker
  applyTo: "**/Dockerfile*,**/*compose*.yml,**/*compose*.yaml"
  languages: [dockerfile, compose]
  rules:
    - Pin the base image, build in a separate stage, and run as a user other than root.
    - Copy dependency manifests before source. No secret goes into a layer or a build argument.
- name: ui
  applyTo: "**/*.html,**/*.css,**/*.scss,**/*.jsx,**/*.tsx,**/*.vue,**/*.svelte"
  languages: [typescript, javascript, vue, svelte, astro]
  rules:
    - Use native elements with labels. Everything works by keyboard, with visible focus.
    - Give each view its loading, empty and error state. Never insert unescaped markup.
- name: javascript
  applyTo: "**/*.js,**/*.jsx,**/*.mjs,**/*.cjs"
  languages: [javascript]
  rules:
    - Keep to the package's module system. Await or return every promise.
    - Give exported functions JSDoc types; the graph links calls through them.
- name: typescript
  applyTo: "**/*.ts,**/*.tsx,**/*.mts,**/*.cts"
  languages: [typescript]
  rules:
    - Take outside data as `unknown` and narrow it. Do not silence the checker with `any`, `as` or `!`.
    - Declare the return types of exports. Await or return every promise.
- name: python
  applyTo: "**/*.py,**/*.pyi"
  languages: [python]
  rules:
    - Annotate parameters and results; the graph links calls through them.
    - Catch specific exceptions and chain with `from`. Hold resources in `with`. No mutable default or star import.
- name: go
  applyTo: "**/*.go"
  languages: [go]
  rules:
    - Wrap errors with `%w` and test them with `errors.Is`. Pass a context first to whatever blocks.
    - Know how each goroutine ends. Declare interfaces where they are used. Run `gofmt` and `go vet`.
- name: rust
  applyTo: "**/*.rs"
  languages: [rust]
  rules:
    - Return `Result` for what input can cause; do not `unwrap` it. Borrow before you clone.
    - Each `unsafe` block states why it is sound. Run `cargo fmt` and `cargo clippy`.
- name: java
  applyTo: "**/*.java"
  languages: [java]
  rules:
    - Inject through constructors into final fields. Close resources with try-with-resources.
    - Return empty collections, not null. Keep the cause when you rethrow.
- name: sql
  applyTo: "**/*.sql"
  languages: [sql]
  rules:
    - Name the columns that you select, and state invariants as constraints.
    - Never edit an applied migration. Read the plan of a new query on a large table.
- name: terraform
  applyTo: "**/*.tf,**/*.tfvars,**/*.hcl"
  languages: [terraform, hcl]
  rules:
    - Pin providers and modules. Type each variable, and mark secrets `sensitive`.
    - Rename with a `moved` block. Show the plan and leave applying to a person.
