package scan

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"graph/source"
	"graph/source/git"
)

// tree is a temporary folder, with a home folder of its own.
type tree struct {
	*testing.T
	Options
	home string
}

func newTree(t *testing.T, files ...string) *tree {
	t.Helper()
	tr := &tree{T: t, Options: Options{Root: t.TempDir()}, home: t.TempDir()}
	t.Setenv("HOME", tr.home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(tr.home, ".gitconfig"))
	tr.write(filepath.Join(tr.home, ".gitconfig"), "[user]\nname = test\nemail = test@example.com\n")
	tr.Reads = func(path string) bool { return strings.HasSuffix(path, ".go") }
	tr.add(files...)
	return tr
}

func (tr *tree) check(err error) {
	tr.Helper()
	if err != nil {
		tr.Fatal(err)
	}
}

func (tr *tree) path(name string) string { return source.Locate(tr.Root, name) }

func (tr *tree) write(name, text string) {
	tr.Helper()
	tr.check(os.MkdirAll(filepath.Dir(tr.path(name)), 0o755))
	tr.check(os.WriteFile(tr.path(name), []byte(text), 0o644))
}

func (tr *tree) add(names ...string) {
	tr.Helper()
	for _, name := range names {
		tr.write(name, "package p\n")
	}
}

func (tr *tree) git(args ...string) string {
	tr.Helper()
	output, err := git.Output(tr.Context(), tr.Root, args...)
	tr.check(err)
	return output
}

func (tr *tree) walk() *source.Listing {
	tr.Helper()
	listing, err := Walk(tr.Context(), tr.Options)
	tr.check(err)
	return listing
}

func paths(entries []source.Entry) []string {
	var list []string
	for _, entry := range entries {
		list = append(list, entry.Path)
	}
	return list
}

func (tr *tree) wantFiles(listing *source.Listing, want ...string) {
	tr.Helper()
	if got := paths(listing.Files); !slices.Equal(got, want) {
		tr.Fatalf("files are %q, want %q", got, want)
	}
}

type skip source.Skip

func (tr *tree) wantSkipped(listing *source.Listing, want ...skip) {
	tr.Helper()
	if !slices.EqualFunc(listing.Skipped, want, func(a source.Skip, b skip) bool { return skip(a) == b }) {
		tr.Fatalf("skipped %q, want %q", listing.Skipped, want)
	}
}
