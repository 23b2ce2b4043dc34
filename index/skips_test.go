package index_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"graph/index"
	"graph/source"
	"graph/source/content"
)

// buildWhile calls disturb after the files are listed and before any is read.
func buildWhile(t *testing.T, p index.Project, disturb func()) index.Result {
	result, err := index.Build(t.Context(), p, index.Options{Progress: func(stage string, done, _ int) {
		if stage == "parse" && done == 0 {
			disturb()
		}
	}})
	must(t, err)
	return result
}

func inspect(t *testing.T, p index.Project, options index.ReadOptions) *index.Status {
	status, err := index.Inspect(t.Context(), p, options, false)
	must(t, err)
	return status
}

const vanished = "vanished while being indexed"

func TestFilesThatVanishDuringABuildAreNamed(t *testing.T) {
	p := shop(t)
	writeFile(t, p, "lib/tax.py", "def tax(): pass\n")
	result := buildWhile(t, p, func() {
		must(t, os.Remove(filepath.Join(p.Root, "reset.py")))
		must(t, os.RemoveAll(filepath.Join(p.Root, "lib")))
	})
	asBuilt, want := index.ReadOptions{NoRefresh: true}, []source.Skip{{Path: "lib/tax.py", Reason: vanished}, {Path: "reset.py", Reason: vanished}}
	if status := inspect(t, p, asBuilt); !slices.Equal(status.Skipped, want) || !slices.Equal(result.Skipped, want) || result.Files != 3 {
		t.Errorf("the build has %d files and skipped %v, and the status %v", result.Files, result.Skipped, status.Skipped)
	}
	expectCleanBuild(t, p, read(t, p, asBuilt))
	if result := update(t, p); len(result.Skipped) > 0 {
		t.Errorf("an update still names %v", result.Skipped)
	}
}

// Moving a folder changes the stamp of no file in it.
func TestAFolderThatWasAwayDuringABuildIsReadOnItsReturn(t *testing.T) {
	for name, options := range map[string]index.ReadOptions{"by a query": {}, "by an update": {NoRefresh: true}} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{"pay.py": "from lib.tax import tax\ntax()\n", "lib/tax.py": "def tax(): pass\n"})
			time.Sleep(50 * time.Millisecond) // until the stamps can be trusted
			here, away := filepath.Join(p.Root, "lib"), filepath.Join(p.Root, "away")
			if result := buildWhile(t, p, func() { must(t, os.Rename(here, away)) }); len(result.Skipped) != 1 {
				t.Fatalf("skipped %v", result.Skipped)
			}
			must(t, os.Rename(away, here))
			if options.NoRefresh {
				update(t, p)
			}
			expectCleanBuild(t, p, read(t, p, options))
		})
	}
}

func TestTheSummaryCountsAsTheStatusDoes(t *testing.T) {
	long := strings.Repeat("x", content.MaxLineLength+1)
	p := newProject(t, map[string]string{
		"a.py": "", "LICENSE": "Free.\n", "program": "\x7fELF" + strings.Repeat("\x00", 99), ".env": "", "node_modules/b.js": "",
		"installer": "#!/bin/sh\n" + long,
	})
	for range 2 { // the second update finds nothing to do
		result, status := update(t, p), inspect(t, p, index.ReadOptions{})
		var paths []string
		for _, skip := range status.Skipped {
			paths = append(paths, skip.Path)
		}
		if result.Files != 1 || status.Files != 1 || !slices.Equal(result.Skipped, status.Skipped) || strings.Join(paths, " ") != ".env installer node_modules/" {
			t.Errorf("the update has %d files and skipped %v; the status %d and %v", result.Files, result.Skipped, status.Files, status.Skipped)
		}
	}
}

func TestAHugeGraphJSONIsAbsentOrCurrent(t *testing.T) {
	p := shop(t)
	defer func(limit int) { *index.MaxJSONNodes = limit }(*index.MaxJSONNodes)
	*index.MaxJSONNodes = 3
	path := filepath.Join(p.Out, "graph.json")
	old, err := os.ReadFile(path)
	must(t, err)
	expect := func(when, notice string, current bool) {
		t.Helper()
		notices := strings.Join(update(t, p).Notices, "\n")
		text, err := os.ReadFile(path)
		if !strings.Contains(notices, notice) || (err == nil) != current || strings.Contains(string(text), "post.py:send") != current {
			t.Errorf("%s: %d bytes, %v, and the notices %q", when, len(text), err, notices)
		}
	}
	writeFile(t, p, "post.py", "def send(): pass\n")
	expect("after an edit", "delete it", true)
	must(t, os.Remove(path))
	expect("once deleted", "graph export json", false)
	must(t, os.WriteFile(path, old, 0o666))
	expect("when git brings back an old one", "delete it", true)
}
