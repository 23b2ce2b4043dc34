package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"graph/source/content"
	"graph/source/git"
	"graph/source/scan"
)

// watched is a folder under watch. Polling is off, so only events can cause an update.
type watched struct {
	*testing.T
	root string
	// seen gets "path=text ..." of all files at each update.
	seen     chan string
	warnings chan error
	ended    chan error
}

func start(t *testing.T, prepare func(*watched)) *watched {
	w := &watched{t, t.TempDir(), make(chan string, 100), make(chan error, 100), make(chan error, 1)}
	w.write("a.go", "1")
	if prepare != nil {
		prepare(w)
	}
	options := scan.Options{Root: w.root, Reads: func(path string) bool { return strings.HasSuffix(path, ".go") }}
	go func() {
		w.ended <- Run(t.Context(), Options{
			Scan:     func() (scan.Options, error) { return options, nil },
			Update:   func() error { return w.snapshot(t.Context(), options) },
			Warn:     func(err error) { w.warnings <- err },
			Debounce: 30 * time.Millisecond,
			Poll:     time.Hour,
		})
	}()
	w.expect("a.go=1")
	return w
}

func (w *watched) snapshot(ctx context.Context, options scan.Options) error {
	listing, err := scan.Walk(ctx, options)
	if err != nil {
		return err
	}
	var files []string
	for _, file := range listing.Files {
		text, _ := content.Read(w.root, file)
		if string(text) == "fail" {
			return errors.New("failed")
		}
		files = append(files, file.Path+"="+string(text))
	}
	w.seen <- strings.Join(files, " ")
	return nil
}

func (w *watched) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) path(name string) string { return filepath.Join(w.root, name) }

func (w *watched) write(name, text string) {
	w.check(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	w.check(os.WriteFile(w.path(name), []byte(text), 0o644))
}

func receive[T any](w *watched, from chan T) (value T) {
	w.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		w.Fatal("nothing happened")
	}
	return value
}

func (w *watched) expect(want string) {
	w.Helper()
	for got := receive(w, w.seen); got != want; got = receive(w, w.seen) {
		w.Logf("saw %q on the way to %q", got, want)
	}
}

func TestFollowsSavesFoldersAndRules(t *testing.T) {
	w := start(t, nil)
	for _, text := range []string{"2", "3"} {
		w.write("a.go~", text)
		w.check(os.Rename(w.path("a.go~"), w.path("a.go")))
		w.expect("a.go=" + text)
	}
	w.write("new/deep/b.go", "1")
	w.expect("a.go=3 new/deep/b.go=1")
	w.check(os.Rename(w.path("new"), w.path("moved")))
	w.expect("a.go=3 moved/deep/b.go=1")
	for _, text := range []string{"2", "3", "4"} {
		w.write("moved/deep/b.go", text)
		w.expect("a.go=3 moved/deep/b.go=" + text)
	}
	w.write(".gitignore", "moved/")
	w.expect("a.go=3")
}

func TestOutlastsAFailureButNotItsRoot(t *testing.T) {
	w := start(t, nil)
	w.write("a.go", "fail")
	if err := receive(w, w.warnings); err.Error() != "failed" {
		t.Fatal(err)
	}
	w.write("a.go", "2")
	w.expect("a.go=2")
	w.check(os.RemoveAll(w.root))
	if err := receive(w, w.ended); err == nil || !strings.HasSuffix(err.Error(), "is gone") {
		t.Fatal(err)
	}
}

func TestKeepsOutOfARebase(t *testing.T) {
	w := start(t, func(w *watched) {
		_, err := git.Output(t.Context(), w.root, "init", "-q")
		w.check(err)
		w.check(os.Mkdir(w.path(".git/rebase-merge"), 0o755))
	})
	w.write("a.go", "halfway")
	time.Sleep(200 * time.Millisecond)
	w.write("a.go", "done")
	w.check(os.Remove(w.path(".git/rebase-merge")))
	if got := receive(w, w.seen); got != "a.go=done" {
		t.Fatalf("updated to %q", got)
	}
}
