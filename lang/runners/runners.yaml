# How test files are run. The fields are those of type runner. From a test's folder upwards, the first folder
# in which a runner finds one of its signs is the project's. Within a folder the first runner wins.
# Paths are passed with "./" before them, so that none is taken for an option.

- name: go test
  files: '^(.*/)?[^/]*_test\.go$'
  signs: {go.mod: ''}
  command: [go, test, $targets]
  target: [./$1]

- &pytest
  name: pytest
  files: '^.*\.py$'
  holds: '(?m)assert|pytest|unittest|^class |^(async )?def test\w*\(\)' # and is not only named like a test
  signs:
    '{,.}pytest.{ini,toml}': ''
    '{pyproject.toml,setup.cfg,tox.ini}': '(?m)^\[(tool[.:])?pytest|pytest-django'
    '{Pipfile,*requirements*.txt}': pytest-django
  command: [python3, -m, pytest, $targets]
  target: [./$0]
- &django
  name: Django
  fallback: true
  files: '^(\w[\w/]*?)(?:/__init__)?\.py$'
  signs: {manage.py: '(?i)django'}
  command: [python3, manage.py, test, $targets]
  target: [$1]
  slash: .
- {<<: *django, signs: {runtests.py: get_runner}, command: [python3, runtests.py, $targets]}
- {<<: *django, files: '^(.*/)?[^/]*\.py$', target: [./$1], slash: /} # a path that is no module's name
- {<<: *pytest, fallback: true, signs: {'{pyproject.toml,setup.py,setup.cfg,requirements*.txt}': ''}}
- {<<: *pytest, fallback: true, signs: {}}

- &script
  name: Playwright
  files: '^.*\.[cm]?[jt]sx?$'
  holds: '["'']@playwright/test["'']'
  signs: {'playwright.config.*': ''}
  command: [npx, playwright, test, $targets]
  target: [./$0]
- {<<: *script, name: node:test, holds: '["'']node:test["'']', signs: {package.json: ''},
   command: [node, --test, $targets]}
# A script that only starts the runner has the project's options for it.
- &vitest
  <<: *script
  name: Vitest
  holds: ''
  lacks: '["''](@playwright/test|node:test)["'']|\bcy\.\w+\('
  signs: {package.json: '"test":\s*"([\w-]+(=[^\s"]+)? )*vitest( run)?( --(config|project|dir)[ =][\w./-]+)*"'}
  command: [npm, test, --, --run, $targets]
- <<: *vitest
  name: Jest
  signs: {package.json: '"test":\s*"([^"&|;]*[ /])?jest(\.js)?( (--[^w]|-\w|[\w./])[^\s"&|;]*)*"'} # no --watch
  command: [npm, test, --, --runTestsByPath, $targets]
- {<<: *vitest, signs: {'vitest.{config,workspace}.*': '', package.json: '"vitest":'},
   command: [npx, vitest, run, $targets]}
- {<<: *vitest, name: Jest, signs: {'jest.config.*': '', package.json: '"jest":'},
   command: [npx, jest, --runTestsByPath, $targets]}
- {<<: *vitest, name: Mocha, signs: {'.mocharc.*': '', package.json: '"mocha":'}, command: [npx, mocha, $targets]}

- &maven
  name: Maven
  files: '\.(java|kt|groovy|scala)$'
  signs: {pom.xml: ''}
  wrapper: mvnw
  command: [mvn, test, -Dtest=$targets]
  target: [$suite*] # with its nested classes
  join: ','
  # The modules that it needs are built too, and have none of these tests.
  workspace:
    file: pom.xml
    options: [-pl, ./$project, -am, -Dsurefire.failIfNoSpecifiedTests=false, -DfailIfNoTests=false]
- &gradle
  name: Gradle
  files: '^src/test/.*\.(java|kt)$'
  signs: {'*.gradle{,.kts}': '(?m)^android \{'}
  wrapper: gradlew
  command: [gradle, testDebugUnitTest, $targets]
  target: [--tests, '*$suite*']
- {<<: *gradle, files: '^src/commonTest/.*\.kt$', signs: &builds {'*.gradle{,.kts}': ''},
   command: [gradle, jvmTest, $targets]}
- {<<: *gradle, files: '^src/(test|(?:jvm|integration|functional)Test)/.*\.(java|kt|groovy|scala)$', signs: *builds,
   command: [gradle, $1, $targets]}
# A subproject that has no build file of its own.
- {<<: *gradle, fallback: true, files: '^(.*)/src/test/.*\.(java|kt|groovy|scala)$', signs: *builds,
   command: [gradle, -p, ./$1, test, $targets]}

- &cargo
  name: cargo
  files: '^(src/bin/.*|src/(lib|main)|tests/[^/]*/.*)\.rs$'
  signs: {Cargo.toml: '\[package\]'}
  command: [cargo, test, --tests]
- {<<: *cargo, files: '^tests/.*\.rs$', signs: {Cargo.toml: 'autotests\s*=\s*false|\[\[test\]\]'}}
- {<<: *cargo, files: '^tests/([\w-]+)\.rs$', command: [cargo, test, $targets], target: [--test=$1]}
- {<<: *cargo, files: '^src/([\w/]+?)(?:/mod)?\.rs$', command: [cargo, test, --tests, --, $targets],
   target: ['$1::'], slash: '::'}
- {<<: *cargo, files: '\.rs$'}

- name: dotnet
  files: '\.cs$'
  signs: {'*.csproj': ''}
  command: [dotnet, test, ./$sign, --filter, $targets]
  target: [FullyQualifiedName~$suite]
  join: '|'

- &rspec
  name: RSpec
  files: '^.*_spec\.rb$'
  signs: {'{Gemfile,Gemfile.lock,*.gemspec}': rspec}
  command: [bundle, exec, rspec, $targets]
  target: [./$0]
- {<<: *rspec, fallback: true, signs: {.rspec: ''}, command: [rspec, $targets]}
- &minitest
  name: Minitest
  files: '^.*\.rb$'
  lacks: '\bRSpec\b'
  signs: {Gemfile: '(?m)^\s*gem ["'']rails["'']', config.ru: Rails\.application}
  command: [bundle, exec, rails, test, $targets]
  target: [./$0]
- {<<: *minitest, signs: {Gemfile: ''},
   command: [bundle, exec, ruby, -Ilib, -Itest, -e, &load 'require ARGV.shift until ARGV.empty?', $targets]}
- {<<: *minitest, fallback: true, signs: {'{Rakefile,*.gemspec}': ''},
   command: [ruby, -Ilib, -Itest, -e, *load, $targets]}

- name: Pest
  files: '^.*\.php$'
  signs: {composer.json: '"pestphp/pest"'}
  command: [vendor/bin/pest, $targets]
  target: [./$0]
# Before version 10, PHPUnit ignores all paths but the first.
- &phpunit
  name: PHPUnit
  files: '^.*\.php$'
  signs: {'phpunit{,.dist}.xml{,.dist}': <testsuite}
  command: [vendor/bin/phpunit, --filter, '/\b($targets)::/']
  target: [$suite]
  join: '|'
- {<<: *phpunit, fallback: true, signs: {composer.json: phpunit}, command: [vendor/bin/phpunit, ./$0], target: []}
