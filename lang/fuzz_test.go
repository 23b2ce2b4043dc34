package lang

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"graph/graph"
	"graph/lang/docker"
	"graph/lang/jupyter"
	"graph/lang/prose"
	"graph/parse/manifest"
)

func TestMain(m *testing.M) {
	// Nearly every change to source reaches new code, and by default the fuzzer spends a minute on shrinking each such input.
	_ = flag.Set("test.fuzzminimizetime", "0s")
	m.Run()
}

// FuzzParse reads one file at a time, so that no run parses text that has not changed.
func FuzzParse(f *testing.F) {
	// The time that a grammar takes to recover from errors grows faster than the text.
	const longest = 1500
	for _, file := range caseFiles(f) {
		for text := range slices.Chunk(file.Data, longest) {
			f.Add(file.Name, text)
		}
	}
	f.Fuzz(func(t *testing.T, name string, text []byte) {
		if len(text) <= longest && utf8.Valid(text) && Reads(name) {
			checkSound(t, name, text)
		}
	})
}

// A file that is saved in the middle of an edit must still be read.
func TestBrokenSourceGivesSoundFacts(t *testing.T) {
	const rounds = 24
	for _, file := range caseFiles(t) {
		random := rand.New(rand.NewPCG(1, 2))
		for i := range rounds {
			from, to := random.IntN(len(file.Data)), len(file.Data)
			if i%4 > 0 {
				to = max(0, min(to, from+random.IntN(30)-10))
			}
			checkSound(t, file.Name, bytes.ToValidUTF8(slices.Concat(file.Data[:from], file.Data[to:]), nil))
		}
	}
}

// caseFiles lists the files of all cases that Parse reads.
func caseFiles(t testing.TB) (files []txtar.File) {
	t.Helper()
	cases, err := filepath.Glob("../testdata/cases/*.txtar")
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, name := range cases {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, archive.Files...)
	}
	return slices.DeleteFunc(files, func(file txtar.File) bool { return len(file.Data) == 0 || !Reads(file.Name) })
}

// checkSound calls Parse without the guard by which a build survives a panic.
func checkSound(t *testing.T, name string, text []byte) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%s: %v\n%s\n%s", name, cause, text, debug.Stack())
		}
	}()
	facts, err := Parse(name, text)
	if err != nil {
		if !mayBeRefused(name, text) {
			t.Errorf("%s: %v\n%s", name, err, text)
		}
		return
	}
	if len(Searchable(name, text)) > len(text) {
		t.Errorf("%s: its searchable text has grown\n%s", name, text)
	}
	lines := uint32(bytes.Count(text, []byte("\n")) + 1)
	for i, n := range facts.Nodes {
		if n.Start > n.End || int(n.End) > len(text) || n.FirstLine > n.LastLine || n.LastLine > lines || i > 0 && int(n.Parent) >= i {
			t.Errorf("%s: misplaced node %+v\n%s", name, n, text)
		}
	}
	if slices.ContainsFunc(facts.Refs, func(ref graph.Ref) bool { return int(ref.From) >= len(facts.Nodes) || ref.Line > lines }) {
		t.Errorf("%s: a reference lies outside the file\n%s", name, text)
	}
}

// mayBeRefused reports whether a file is data, which is decoded as a whole, or is no source at all.
func mayBeRefused(name string, text []byte) bool {
	l, _ := registry().Of(name, text)
	if l == nil {
		return true
	}
	_, isManifest := l.Reader.(*manifest.Format)
	return isManifest || l == docker.ComposeLanguage || l == jupyter.Language || l == prose.Fragments || l == projectRules
}
