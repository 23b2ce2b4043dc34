package cmd

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on the scripts' PATH as `graph`.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"graph": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/script/*.txtar. UPDATE_SCRIPTS=1 rewrites the files that `cmp` expects.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("..", "testdata", "script"),
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup:         isolate,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "expand": expand},
	})
}

// isolate gives a script an empty home, and git an identity and no other settings.
func isolate(env *testscript.Env) error {
	home := env.T().(testing.TB).TempDir()
	env.Vars = append(env.Vars, "HOME="+home, "USERPROFILE="+home, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	return nil
}

// expand puts the values of variables such as $KEY into files.
func expand(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(os.Expand(ts.ReadFile(file), ts.Getenv)), 0o644))
	}
}

// exits runs a program and checks its exit code: `exits 2 graph --nonsense`.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARGUMENT...]")
	}
	code := 0
	var failed *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &failed) {
		code = failed.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
