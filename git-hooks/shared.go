package githooks

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"graph/source/git"
	"graph/store/output"
)

// usersFile lists the repositories that use our lines in a hooks folder that several share through core.hooksPath.
const usersFile = "graph-repositories"

// isShared reports whether a hooks folder lies outside this repository.
func (r *repository) isShared(folder string) bool {
	_, inside := r.inside(folder)
	inGitFolder, err := filepath.Rel(r.Common, git.RealPath(folder))
	return !inside && (err != nil || !filepath.IsLocal(inGitFolder))
}

// setUser adds this repository to the users of a shared folder, or takes it out, and reports whether any are left.
func (r *repository) setUser(folder string, uses bool) (inUse bool, err error) {
	path := filepath.Join(folder, usersFile)
	text, missing := os.ReadFile(path)
	if hook, err := readShared(filepath.Join(folder, "post-commit")); missing != nil && err == nil && hook.block != "" {
		text = []byte("others, which installed before this list was begun\n")
	}
	users := slices.DeleteFunc(slices.Collect(strings.Lines(string(text))), func(line string) bool {
		return line == r.Common+"\n"
	})
	if uses {
		users = append(users, r.Common+"\n")
	}
	if len(users) == 0 {
		return false, os.RemoveAll(path)
	}
	return true, output.WriteKept(path, strings.Join(users, ""), 0o666)
}
