package runners_test

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"graph/graph"
	"graph/lang/runners"
)

type files struct {
	graph.Texts
	texts map[string]string
}

func (f files) Paths() []string                    { return slices.Sorted(maps.Keys(f.texts)) }
func (f files) Read(path string, use func([]byte)) { use([]byte(f.texts[path])) }

func TestEachLayoutGetsItsCommand(t *testing.T) {
	type tree = map[string]string
	script := func(line string) tree {
		return tree{"package.json": `{"scripts": {"test": "` + line + `"}, "jest": {}}`}
	}
	for _, c := range []struct {
		test string
		tree tree
		want string
	}{
		{"a_test.go", tree{"go.mod": ""}, "go test ./"},
		{"a\nb/a_test.go", tree{"go.mod": ""}, ""},
		{"-k.py", tree{"-k.py": "assert"}, "python3 -m pytest ./-k.py"},
		{"src/tests.py", tree{"src/tests.py": "def test_odd(value): pass"}, ""},
		{"-a/tests.py", tree{"manage.py": "django"}, "python3 manage.py test ./-a/"},
		{"s/t.py", tree{"s/t.py": "assert", "s/manage.py": "django", "pytest.ini": ""}, "python3 -m pytest ./s/t.py"},
		{"tests/a/b.py", tree{"tests/runtests.py": "get_runner"}, "(cd ./tests && python3 runtests.py a.b)"},
		{"a.ts", script("jest -c config/jest.js"), "npm test -- --runTestsByPath ./a.ts"},
		{"a.ts", script("jest --watch"), "npx jest --runTestsByPath ./a.ts"},
		{"a.ts", script("jest && eslint"), "npx jest --runTestsByPath ./a.ts"},
		{"a.ts", script("TZ=UTC vitest run"), "npm test -- --run ./a.ts"},
		{"a.ts", tree{"a.ts": `"@playwright/test"`, "playwright.config.ts": "", "vitest.config.ts": ""},
			"npx playwright test ./a.ts"},
		{"a.js", tree{"a.js": `"node:test"`, "package.json": ""}, "node --test ./a.js"},
		{"a.js", tree{".mocharc.yml": ""}, "npx mocha ./a.js"},
		{"demo/A.java", tree{"pom.xml": "", "demo/pom.xml": "", "mvnw": ""}, "(cd ./demo && ../mvnw test '-Dtest=A*')"},
		{"src/test/A.kt", tree{"build.gradle.kts": "android {"}, "gradle testDebugUnitTest --tests '*A*'"},
		{"src/androidTest/A.kt", tree{"build.gradle.kts": "android {"}, ""},
		{"src/commonTest/A.kt", tree{"build.gradle.kts": ""}, "gradle jvmTest --tests '*A*'"},
		{"m/src/test/A.java", tree{"build.gradle": ""}, "gradle -p ./m test --tests '*A*'"},
		{"tests/a.rs", tree{"Cargo.toml": "[package]\nautotests = false"}, "cargo test --tests"},
		{"src/a/b.rs", tree{"Cargo.toml": "[package]"}, "cargo test --tests -- a::b::"},
		{"test/a_test.rb", tree{"Gemfile": `gem "rails"`}, "bundle exec rails test ./test/a_test.rb"},
		{"ATest.php", tree{"composer.json": `"pestphp/pest"`}, "vendor/bin/pest ./ATest.php"},
		{"ATest.php", tree{"composer.json": "phpunit"}, "vendor/bin/phpunit ./ATest.php"},
	} {
		commands, unknown := runners.Commands(files{texts: c.tree}, []runners.Test{{Path: c.test}})
		got := ""
		if len(unknown) == 0 {
			got = commands[0].Line
		}
		if got != c.want {
			t.Errorf("%q in %v: got %q, want %q", c.test, c.tree, got, c.want)
		}
	}
}

func TestAShellReadsBackEachArgument(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("no POSIX shell")
	}
	word := rapid.StringOfN(rapid.RuneFrom([]rune("aé -=~#!$`'\"\\*?[]{}(),;&|<>")), 0, 6, -1)
	for seed := range 5 {
		words := rapid.SliceOfN(word, 100, 100).Example(seed)
		line := runners.Command{Folder: ".", Args: append([]string{"printf", `%s\n`}, words...)}.From(".").Line
		shell := exec.CommandContext(t.Context(), "sh", "-c", line)
		shell.Dir = t.TempDir()
		if got, err := shell.Output(); err != nil || string(got) != strings.Join(words, "\n")+"\n" {
			t.Errorf("%s printed %q: %v", line, got, err)
		}
	}
}
