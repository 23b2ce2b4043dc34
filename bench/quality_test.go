package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// TestMain lets the test binary stand in for graph.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		os.Exit(child())
	}
	must(os.Setenv(childVariable, "1"))
	m.Run()
}

// standardPackages lists the packages of Go's source that make up each corpus.
var standardPackages = map[string][]string{
	"go-http":     {"net/http", "net/textproto", "net/url"},
	"go-packages": {"archive/zip", "database/sql", "log/slog", "os/exec", "text/template"},
}

// TestCallQuality compares call edges with go/types.
// The floors leave room for changes to the code that is scored, but not for the loss of a rule of the linker.
func TestCallQuality(t *testing.T) {
	t.Parallel()
	for name, corpus := range map[string]struct {
		dir   string
		floor float64
	}{
		"go-packages":     {standardCorpus(t, "go-packages"), 99.7},
		"this repository": {ownCorpus(t), 99.5},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, score, err := newBench(t).scoreCalls(corpus.dir, "")
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("precision %.2f, recall %.2f, of %d edges", score.Precision(), score.Recall(), score.Judged())
			if score.Precision() < corpus.floor || score.Recall() < corpus.floor || score.Judged() < 1000 {
				examples := slices.Concat(score.Wrong[:min(len(score.Wrong), 20)], score.Missed[:min(len(score.Missed), 20)])
				t.Errorf("both must be at least %.1f:\n%s", corpus.floor, strings.Join(examples, "\n"))
			}
		})
	}
}

// TestAnswerQuality asks about Go's source. The floors lie a few symbols below today's figures:
// raise them when the ranking improves.
func TestAnswerQuality(t *testing.T) {
	t.Parallel()
	if !strings.HasPrefix(runtime.Version(), "go1.26") {
		t.Skip("the questions are about the source of Go 1.26")
	}
	var answers []answer
	for name := range standardPackages {
		more, err := newBench(t).ask(standardCorpus(t, name), filepath.Join("questions", name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		answers = append(answers, more...)
	}
	for _, figure := range []struct {
		name          string
		recall, floor float64
	}{
		{"in the whole answer", recall(answers, wholeAnswer), .5},
		{"in the first 500 characters", recall(answers, 500), .5},
		{"of flows in the first 1,000 characters", recall(flowsOf(answers), 1000), .5},
	} {
		if t.Logf("recall %s: %.3f", figure.name, figure.recall); figure.recall < figure.floor {
			t.Errorf("recall %s is below %.2f; `go run ./bench answers --misses` lists what is lost", figure.name, figure.floor)
		}
	}
}

func newBench(t *testing.T) *bench {
	self, err := os.Executable()
	must(err)
	return &bench{graph: self, scratch: t.TempDir()}
}

// standardCorpus copies part of the source of the installed Go.
func standardCorpus(t *testing.T, name string) string {
	goroot, err := execute(".", "go", "env", "GOROOT")
	must(err)
	source, dir := filepath.Join(strings.TrimSpace(goroot.stdout), "src"), t.TempDir()
	for _, path := range standardPackages[name] {
		must(copyTree(filepath.Join(source, path), filepath.Join(dir, path)))
	}
	must(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module std\n"), 0o666))
	return dir
}

// ownCorpus copies this repository's Go. Its libraries are left out, since checking them takes most of the time.
func ownCorpus(t *testing.T) string {
	files, err := listSources("..")
	must(err)
	dir := t.TempDir()
	for _, file := range files {
		if filepath.Ext(file.Path) == ".go" {
			text, err := os.ReadFile(file.Location(".."))
			must(err)
			must(os.MkdirAll(filepath.Dir(file.Location(dir)), 0o777))
			must(os.WriteFile(file.Location(dir), text, 0o666))
		}
	}
	must(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module graph\ngo 1.26\n"), 0o666))
	return dir
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
