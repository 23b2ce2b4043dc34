package index_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"graph/index"
)

// TestCases builds each small project in testdata/cases and checks what its
// header expects. testdata/README.md describes the format.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("../testdata/cases/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, failure := range checkCase(t, archive, buildCase(t, archive)) {
				t.Error(failure)
			}
		})
	}
}

// TestCaseChecker shows that no expectation can pass by a slip of the pen.
func TestCaseChecker(t *testing.T) {
	t.Parallel()
	archive := txtar.Parse([]byte("-- a.py --\ndef f():\n    g()\n    h()\ndef g(): pass\ndef h(): pass\n"))
	project := buildCase(t, archive)
	for header, want := range map[string]string{
		"no-edge a.py:f calls a.py:typo":           "there is no node a.py:typo",
		"no-edge a.py:typo calls a.py:g":           "there is no node a.py:typo",
		"no-edge a.py:f cals a.py:g":               "there is no relation cals",
		"no-edge a.py:f calls a.py:g SURE":         "there is no confidence SURE",
		"no-is a.py:typo entry":                    "there is no node a.py:typo",
		"no-is a.py:f entyr":                       "there is no quality entyr",
		"no-node b.py:*":                           "the case has no file b.py",
		"no-node a.py:typo":                        `a.py does not hold "typo"`,
		"no-node a.py:g@1":                         `line 1 of a.py does not hold "g"`,
		"no-unresolved a.py:f typo":                `a.py does not hold "typo"`,
		"absent typo":                              `the case does not hold "typo"`,
		"edge a.py:f calls a.py:g\ncomplete calls": "a.py:f calls a.py:h",
	} {
		archive.Comment = []byte("A case that must fail.\n" + header)
		if failures := checkCase(t, archive, project); len(failures) != 1 || !strings.Contains(failures[0], want) {
			t.Errorf("%q gives %q, and not %q", header, failures, want)
		}
	}
}

func buildCase(t *testing.T, archive *txtar.Archive) index.Project {
	t.Helper()
	root := filepath.Join(t.TempDir(), "casecheckout")
	if err := txtar.Write(archive, root); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"init", "-q"}, {"add", "-A"}} {
		args = append([]string{"-C", root, "-c", "core.excludesFile=" + os.DevNull}, args...)
		if output, err := exec.CommandContext(t.Context(), "git", args...).CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v: %s", args, err, output)
		}
	}
	project, err := index.ProjectAt(root, "")
	if err == nil {
		_, err = index.Build(t.Context(), project, index.Options{NoViz: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	return project
}
