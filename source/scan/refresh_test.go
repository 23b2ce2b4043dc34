package scan

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"graph/source"
)

// settled returns a listing once none of its stamps is too fresh to trust.
func (tr *tree) settled() *source.Listing {
	tr.Helper()
	for ; ; time.Sleep(20 * time.Millisecond) {
		listing := tr.walk()
		if !slices.ContainsFunc(slices.Concat(listing.Files, listing.Inputs), func(e source.Entry) bool { return e.Stamp.Fresh != 0 }) {
			return listing
		}
	}
}

func (tr *tree) refresh(listing *source.Listing) *source.Listing {
	tr.Helper()
	next, changed, err := Refresh(tr.Context(), listing, tr.Options)
	tr.check(err)
	if changed == (next == listing) {
		tr.Fatalf("changed is %v, but the listing says otherwise", changed)
	}
	return next
}

func TestRefreshFollowsEveryInput(t *testing.T) {
	tr := newTree(t, "app/a.go", "app/deep/b.go")
	top := tr.Root
	tr.Root = tr.path("app")
	for _, step := range []struct {
		change func()
		want   []string
	}{
		{func() { tr.add("deep/er/c.go") }, []string{"a.go", "deep/b.go", "deep/er/c.go"}},
		{func() { tr.check(os.Rename(tr.path("deep"), tr.path("d"))) }, []string{"a.go", "d/b.go", "d/er/c.go"}},
		{func() { tr.write("../.gitignore", "er/") }, []string{"a.go", "d/b.go", "d/er/c.go"}},
		{func() { tr.git("init", "-q", top) }, []string{"a.go", "d/b.go"}},
		{func() { tr.git("add", "-f", "d/er/c.go") }, []string{"a.go", "d/b.go", "d/er/c.go"}},
		{func() { tr.git("rm", "-q", "--cached", "d/er/c.go") }, []string{"a.go", "d/b.go"}},
		{func() { tr.write("../.git/info/exclude", "b.go") }, []string{"a.go"}},
		{func() { tr.write("d/.gitignore", "!b.go") }, []string{"a.go", "d/b.go"}},
		{func() { tr.write(filepath.Join(tr.home, ".config/git/ignore"), "a.go") }, []string{"d/b.go"}},
		{func() { tr.git("config", "core.excludesFile", "none") }, []string{"a.go", "d/b.go"}},
		{func() { tr.Exclude = []string{"a.go"} }, []string{"d/b.go"}},
		{func() { tr.add("d/pyvenv.cfg") }, nil},
	} {
		before := tr.settled()
		step.change()
		tr.wantFiles(tr.refresh(before), step.want...)
	}
}

func TestRefreshSeesAnEditThatKeepsSizeAndTime(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("stamps have no ctime here")
	}
	tr := newTree(t, "a.go")
	before := tr.settled()
	if tr.refresh(before) != before {
		t.Fatal("changed with no change")
	}
	tr.write("a.go", "package q\n")
	tr.check(os.Chtimes(tr.path("a.go"), time.Time{}, time.Unix(0, before.Files[0].Stamp.Modified)))
	if tr.refresh(before).Files[0].Stamp == before.Files[0].Stamp {
		t.Fatal("the stamp is the same")
	}
}

func TestEverydayWorkNeedsNoWalk(t *testing.T) {
	tr := newTree(t, "a.go", "ignored.go")
	tr.write(".gitignore", "ignored.go")
	tr.git("init", "-q")
	tr.git("add", ".")
	before := tr.settled()
	tr.write("a.go.tmp", "package saved\n")
	tr.check(os.Rename(tr.path("a.go.tmp"), tr.path("a.go")))
	tr.add(".a.go.swp", "graphify-out/graph.json")
	tr.git("commit", "-qam", "first")
	if next := restamp(t.Context(), before, tr.Options); next == nil || next.Files[0].Stamp == before.Files[0].Stamp {
		t.Fatalf("got %v", next)
	}
}

func TestAFolderThatFailedForAPassingCauseIsListedAgain(t *testing.T) {
	tr := newTree(t, "lib/a.go")
	failed := tr.settled()
	failed.Files = nil
	failed.Inputs[slices.IndexFunc(failed.Inputs, func(e source.Entry) bool { return e.Path == "lib/" })].Stamp.Digest = 0
	tr.wantFiles(tr.refresh(failed), "lib/a.go")
}

// BenchmarkListing measures the folder that $GRAPH_BENCH_DIR names, or else this repository.
func BenchmarkListing(b *testing.B) {
	options := Options{Root: os.Getenv("GRAPH_BENCH_DIR"), Reads: func(path string) bool {
		return slices.Contains([]string{".go", ".py", ".js", ".ts"}, filepath.Ext(path))
	}}
	if options.Root == "" {
		options.Root = "../.."
	}
	listing, err := Walk(b.Context(), options)
	if err != nil {
		b.Fatal(err)
	}
	for name, from := range map[string]*source.Listing{"walk": nil, "refresh": listing} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := Refresh(b.Context(), from, options); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
