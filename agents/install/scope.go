package install

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"graph/agents/catalog"
	"graph/query"
	"graph/source"
	"graph/source/git"
	"graph/store/output"
)

// Scope is a project, or the user's own settings. Its paths are slash-separated
// and start from the root; only the user's may be absolute.
type Scope struct {
	root, receipt string
	user          bool
}

// Project is the scope of the project at root.
func Project(root string) Scope {
	return Scope{root: git.RealPath(root), receipt: source.InstallReceipt}
}

// User is the scope of the home folder.
func User() (Scope, error) {
	home, err := os.UserHomeDir()
	s := Scope{root: git.RealPath(home), user: true}
	s.receipt = s.follow(".graph-install-user.json")
	return s, err
}

func (s Scope) onDisk(path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.root, path)
}

func (s Scope) fromDisk(path string) string {
	if inside, err := filepath.Rel(s.root, path); err == nil && filepath.IsLocal(inside) {
		path = inside
	}
	return filepath.ToSlash(path)
}

// show spells a path for people.
func (s Scope) show(path string) string {
	if s.user && filepath.IsLocal(path) {
		path = "~/" + path
	}
	return query.Printable(path)
}

// paths picks and resolves this scope's paths for a platform.
func (s Scope) paths(platform catalog.Platform, choices catalog.Paths) (paths []string) {
	if !s.user {
		return choices.Project
	}
	// expand gives "" for a path whose variable is not set.
	expand := func(path, base string) string {
		first, rest, _ := strings.Cut(path, "/")
		if first == "~" {
			base, path = cmp.Or(os.Getenv(platform.Tilde), s.root), rest
		} else if variable, ok := strings.CutPrefix(first, "$"); ok {
			base, path = os.Getenv(variable), rest
		}
		if base == "" {
			return ""
		}
		return filepath.Join(git.RealPath(base), path)
	}
	home := ""
	for _, path := range platform.Home {
		home = cmp.Or(home, expand(path, ""))
	}
	for _, path := range choices.User {
		paths = append(paths, s.fromDisk(expand(path, home)))
	}
	return paths
}

// follow gives the file that a path's symbolic links lead to, whether or not it exists yet.
// A path that leads out of a project comes back as it is, for check to refuse.
func (s Scope) follow(path string) string {
	const maxLinks = 16
	at := s.onDisk(path)
	for range maxLinks {
		// RealPath stops at a link to nothing.
		at = git.RealPath(at)
		for link := at; link != filepath.Dir(link); link = filepath.Dir(link) {
			if target, err := os.Readlink(link); err == nil {
				if !filepath.IsAbs(target) {
					target = filepath.Join(filepath.Dir(link), target)
				}
				at = target + at[len(link):]
				break
			}
		}
		if real := s.fromDisk(at); s.check(real) == nil {
			return real
		}
	}
	return path
}

// check refuses the paths that must not be touched. A project's receipt comes
// with the clone, so the paths in it are no more trusted than any other input.
func (s Scope) check(path string) error {
	inGit := slices.Contains(strings.Split(strings.ToLower(filepath.ToSlash(path)), "/"), ".git")
	if !s.user && (inGit || !filepath.IsLocal(path)) {
		return errors.New("lies outside the project's files")
	}
	// The root has no link in it, and the user's paths may lie outside it.
	return output.RefuseLinks(filepath.VolumeName(s.onDisk(path))+"/", s.onDisk(path))
}

// read gives a file's exact bytes.
func (s Scope) read(path string) (text string, exists bool, err error) {
	if err := s.check(path); err != nil {
		return "", false, err
	}
	info, err := os.Lstat(s.onDisk(path))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", false, nil
	case err != nil:
		return "", false, err
	case !info.Mode().IsRegular():
		return "", false, errors.New("is not a regular file")
	}
	raw, err := os.ReadFile(s.onDisk(path))
	return string(raw), true, err
}

func (s Scope) fault(path string, err error) error {
	return fmt.Errorf("%s: %w", s.show(path), source.Cause(err))
}
