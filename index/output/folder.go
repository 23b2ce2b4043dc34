// Package output writes the files of the output folder: each by rename, only
// when its bytes change, and never through a symbolic link.
package output

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"graph/graph"
)

const (
	// CacheFolder, in the output folder, holds what git ignores.
	CacheFolder = "cache"
	// pendingFolder holds files until they are whole, out of git's sight.
	pendingFolder = CacheFolder + "/pending"
	wikiFolder    = "wiki"
)

// Folder is an output folder during one run. It is safe for concurrent use.
type Folder struct {
	ctx    context.Context
	root   *os.Root
	dryRun bool

	mutex   sync.Mutex
	written map[string]bool
	changed []string
	stamps  []stamped
}

// Open begins a run that writes. There must be only one at a time, across processes.
func Open(ctx context.Context, dir string) (*Folder, error) {
	f, err := Compare(ctx, dir)
	if err != nil {
		return nil, describe(dir, err)
	}
	f.dryRun = false
	if err := errors.Join(f.root.RemoveAll(pendingFolder), f.root.MkdirAll(pendingFolder, 0o777)); err != nil {
		f.Close()
		return nil, describe(dir, err)
	}
	return f, nil
}

// Compare begins a run that only finds out what would change.
func Compare(ctx context.Context, dir string) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	return &Folder{ctx: ctx, root: root, dryRun: true, written: map[string]bool{}}, err
}

// Close ends the run.
func (f *Folder) Close() { _ = f.root.Close() }

// Write makes or replaces the file with this slash-separated name.
func (f *Folder) Write(name string, fill func(io.Writer) error) error {
	if path.Dir(name) == wikiFolder {
		fill = signed(name, fill)
	}
	changed, err := f.write(name, fill)
	if err == nil {
		f.note(name, changed)
	}
	return describe(filepath.Join(f.root.Name(), name), err)
}

var errDiffers = errors.New("differs")

func (f *Folder) write(name string, fill func(io.Writer) error) (changed bool, err error) {
	if f.dryRun {
		w := &replacement{ctx: f.ctx, old: openRegular(f.root, name), create: func() (*os.File, error) { return nil, errDiffers }}
		if err = w.fill(fill); errors.Is(err, errDiffers) {
			return true, nil
		}
		return false, err
	}
	if folder := path.Dir(name); folder != "." {
		if err := RefuseLinks(f.root.Name(), filepath.Join(f.root.Name(), folder)); err != nil {
			return false, err
		}
		if err := f.root.MkdirAll(folder, 0o777); err != nil {
			return false, err
		}
	}
	return (&replacement{ctx: f.ctx, mode: plainMode}).replace(f.root, name, pendingFolder+"/", fill)
}

func (f *Folder) note(name string, changed bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.stamps = append(f.stamps, stamp(f.root.Name(), name))
	if f.written[name] = true; changed {
		f.changed = append(f.changed, name)
	}
}

// Lacks reports whether a file is missing. If so the ledger will say that, and so shows when it appears.
func (f *Folder) Lacks(name string) bool {
	missing := stamp(f.root.Name(), name).Size < 0
	if missing {
		f.note(name, false)
	}
	return missing
}

// Changed names the files that were written or removed, in order.
func (f *Folder) Changed() []string { return slices.Sorted(slices.Values(f.changed)) }

// signature marks a wiki page as ours in every clone. It names the page, so a user's copy is not.
func signature(name string) string { return graph.WikiSignature + name + " -->" }

func signed(name string, fill func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return Text("\n" + signature(name) + "\n")(w)
	}
}

// PruneWiki removes the pages that an earlier run wrote and this one did not. It must follow every Write.
func (f *Folder) PruneWiki() error {
	entries, _ := fs.ReadDir(f.root.FS(), wikiFolder)
	for _, entry := range entries {
		name := wikiFolder + "/" + entry.Name()
		if f.written[name] || !entry.Type().IsRegular() || path.Ext(name) != ".md" {
			continue
		}
		if page, _ := f.root.ReadFile(name); !bytes.Contains(page, []byte(signature(name))) {
			continue
		}
		f.changed = append(f.changed, name)
		if f.dryRun {
			continue
		}
		if err := f.root.Remove(name); err != nil {
			return describe(filepath.Join(f.root.Name(), name), err)
		}
	}
	return nil
}
