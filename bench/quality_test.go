package main

import (
	"os"
	"path/filepath"
	"regexp"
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
		"go-packages":     {standardCorpus(t, "go-packages"), 99.75},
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
				t.Errorf("both must be at least %v:\n%s", corpus.floor, strings.Join(examples, "\n"))
			}
		})
	}
}

// TestAnswerQuality asks about Go's source. The floors leave room for a patch release of Go to move a symbol,
// but not for a group of weights to be lost. Raise them when the ranking improves.
func TestAnswerQuality(t *testing.T) {
	t.Parallel()
	if !strings.HasPrefix(runtime.Version(), "go1.26") {
		t.Skip("the questions are about the source of Go 1.26")
	}
	var answers []answer
	for name := range standardPackages {
		dir := standardCorpus(t, name)
		questions, err := readQuestions(filepath.Join("questions", name+".tsv"), dir)
		must(err)
		more, err := newBench(t).ask(dir, append(questions, namesAsWords(dir)...))
		must(err)
		answers = append(answers, more...)
	}
	concepts, flows, names := ofKind(answers, "concept"), ofKind(answers, "flow"), ofKind(answers, "words")
	for _, figure := range []struct {
		name         string
		value, floor float64
	}{
		{"recall of concepts", mean(concepts, fullRecall), .9},
		{"recall of concepts at a small budget", mean(concepts, briefRecall), .78},
		{"recall of flows", mean(flows, fullRecall), .93},
		{"recall of flows at a small budget", mean(flows, briefRecall), .5},
		{"recall of flows per 10,000 characters", 10000 * mean(flows, fullRecall) / mean(flows, length), .8},
		{"recall of structure", mean(ofKind(answers, "structure"), fullRecall), 1},
		{"recall of names as words at a small budget", mean(names, briefRecall), .82},
	} {
		if t.Logf("%s: %.3f", figure.name, figure.value); figure.value < figure.floor {
			t.Errorf("%s is below %.2f", figure.name, figure.floor)
		}
	}
}

// namesAsWords asks for "request read" and expects readRequest. Names of two words are the hardest,
// since the most other code has both.
func namesAsWords(dir string) (questions []question) {
	declaration := regexp.MustCompile(`(?m)^func (?:\(.*?\) )?([A-Za-z][a-z]+)([A-Z][a-z]+)\(`)
	for _, file := range []string{"net/http/server.go", "database/sql/sql.go"} {
		text, _ := os.ReadFile(filepath.Join(dir, file))
		for _, words := range declaration.FindAllStringSubmatch(string(text), 30) {
			expected := [][]symbol{{{file, words[1] + words[2]}}}
			questions = append(questions, question{"words", strings.ToLower(words[2] + " " + words[1]), expected})
		}
	}
	return questions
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
