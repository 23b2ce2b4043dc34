package install

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"graph/store/output"
)

// Change is one line of a plan, or of the drift since an install.
type Change struct {
	Path string
	// Action is created, updated, removed or kept; for drift, edited, missing or outdated.
	Action string
	Detail string
}

func (c Change) String() string {
	if c.Detail != "" {
		return fmt.Sprintf("%-8s %s (%s)", c.Action, c.Path, c.Detail)
	}
	return fmt.Sprintf("%-8s %s", c.Action, c.Path)
}

const (
	created = "created"
	updated = "updated"
	removed = "removed"
)

// action is "" for a file that stays as it is.
func (p *Plan) action(path string) string {
	switch f := p.files[path]; {
	case f.after == f.before:
		return ""
	case !f.existed:
		return created
	case f.after == "" && (path == p.scope.receipt || slices.Contains(p.receipt.Created, path)):
		return removed
	default:
		return updated
	}
}

// record adds the new receipt to the plan, unless it would say the same as the old.
func (p *Plan) record(version string) {
	r := &p.receipt
	for path := range p.files {
		if p.action(path) == created {
			r.Created = union(r.Created, p.absent(path))
		}
	}
	f := p.files[p.scope.receipt]
	if len(r.Pieces)+len(r.Platforms) == 0 {
		f.after = ""
		return
	}
	// What holds no piece any more is either about to go or has become the user's.
	next := *r
	next.Created = slices.DeleteFunc(slices.Clone(r.Created), func(path string) bool {
		return !slices.ContainsFunc(r.Pieces, func(piece *piece) bool {
			inside, err := filepath.Rel(path, piece.Path)
			return err == nil && filepath.IsLocal(inside)
		})
	})
	if next.String() != p.recorded {
		next.Version = version
		f.after = next.String()
	}
}

// absent lists a path and the folders above it, as far as they do not exist.
func (p *Plan) absent(path string) (paths []string) {
	for at := p.scope.onDisk(path); at != filepath.Dir(at); at = filepath.Dir(at) {
		if _, err := os.Lstat(at); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		paths = append(paths, p.scope.fromDisk(at))
	}
	return paths
}

// Changes lists what Apply does, and the edited files that it leaves alone.
func (p *Plan) Changes() (changes []Change) {
	for _, path := range slices.Sorted(maps.Keys(p.files)) {
		if action := p.action(path); action != "" {
			changes = append(changes, Change{Path: p.scope.show(path), Action: action})
		}
	}
	for _, path := range union(p.kept) {
		changes = append(changes, Change{p.scope.show(path), "kept", "you edited it"})
	}
	return changes
}

// Apply carries out plans. If one write fails, it puts back what the others did.
func Apply(plans ...*Plan) error {
	var undo []func() error
	for _, p := range plans {
		defer p.removeEmptyFolders()
		for _, path := range slices.Sorted(maps.Keys(p.files)) {
			f, action, at := p.files[path], p.action(path), p.scope.onDisk(path)
			if action == "" {
				continue
			}
			if err := setFile(at, f.after, action != removed); err != nil {
				for _, step := range undo {
					err = errors.Join(err, step())
				}
				return err
			}
			undo = append(undo, func() error { return setFile(at, f.before, f.existed) })
		}
	}
	return nil
}

func setFile(path, text string, exists bool) error {
	if exists {
		return output.WriteKept(path, text, 0o644)
	}
	return os.Remove(path)
}

func (p *Plan) removeEmptyFolders() {
	for _, path := range slices.Backward(union(p.receipt.Created)) {
		if info, err := os.Lstat(p.scope.onDisk(path)); err == nil && info.IsDir() && p.scope.check(path) == nil {
			_ = os.Remove(p.scope.onDisk(path)) // fails, rightly, unless it is empty
		}
	}
}
