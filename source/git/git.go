// Package git finds repositories and runs the git program in them.
package git

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Repo is one working tree of a repository. Its paths are absolute.
type Repo struct {
	// Top is the root of the working tree.
	Top string
	// Dir holds this working tree's HEAD and index.
	Dir string
	// Common holds what all working trees share. It equals Dir in the main one.
	Common string
}

// At returns the working tree whose root is the absolute path dir, or nil. It starts no process.
func At(dir string) *Repo {
	gitDir := filepath.Join(dir, ".git")
	if target, ok := readPointer(gitDir, "gitdir: "); ok {
		gitDir = target
	}
	if _, err := os.Lstat(filepath.Join(gitDir, "HEAD")); err != nil {
		return nil
	}
	repo := &Repo{Top: dir, Dir: gitDir, Common: gitDir}
	if common, ok := readPointer(filepath.Join(gitDir, "commondir"), ""); ok {
		repo.Common = common
	}
	return repo
}

// Find returns the working tree that holds dir, or nil. It starts no process.
func Find(dir string) *Repo {
	for dir = RealPath(dir); ; dir = filepath.Dir(dir) {
		if repo := At(dir); repo != nil || dir == filepath.Dir(dir) {
			return repo
		}
	}
}

// OtherWorktrees lists the roots of the repository's other working trees, some of which may be gone.
// It starts no process.
func (r *Repo) OtherWorktrees() (tops []string) {
	if filepath.Base(r.Common) == ".git" {
		tops = append(tops, filepath.Dir(r.Common))
	}
	linked := filepath.Join(r.Common, "worktrees")
	entries, _ := os.ReadDir(linked)
	for _, entry := range entries {
		if dotGit, ok := readPointer(filepath.Join(linked, entry.Name(), "gitdir"), ""); ok {
			tops = append(tops, filepath.Dir(dotGit))
		}
	}
	return slices.DeleteFunc(tops, func(top string) bool { return top == r.Top })
}

// HeadStamp is a text that changes whenever HEAD moves, and seldom otherwise. It starts no process.
// It has the id of HEAD's commit, unless the branch is packed or in a reftable.
func (r *Repo) HeadStamp() string {
	stamp, _ := readSmall(filepath.Join(r.Dir, "HEAD"))
	if branch, ok := strings.CutPrefix(stamp, "ref: "); ok {
		tip, _ := readSmall(filepath.Join(r.Common, branch))
		stamp += " " + tip
	}
	for _, file := range []string{r.Common + "/packed-refs", r.Common + "/reftable", r.Dir + "/reftable"} {
		if info, err := os.Stat(file); err == nil {
			stamp += fmt.Sprint(" ", info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp
}

// Shallow lists the commits at which a shallow clone ends.
func (r *Repo) Shallow() string {
	commits, _ := readSmall(filepath.Join(r.Common, "shallow"))
	return commits
}

// Merging is the Operation of a merge that awaits its commit.
const Merging = "MERGE_HEAD"

// Operation names git's state file for a rebase, merge, cherry-pick, revert or bisect in progress, or is empty.
func (r *Repo) Operation() string {
	for _, name := range []string{
		"rebase-merge", "rebase-apply", "sequencer", "CHERRY_PICK_HEAD", "REVERT_HEAD", "BISECT_START", Merging,
	} {
		if _, err := os.Lstat(filepath.Join(r.Dir, name)); err == nil {
			return name
		}
	}
	return ""
}

// RealPath spells a path as git does: absolute, with symbolic links resolved
// in as much of it as exists.
func RealPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}

// readSmall reads one of git's own files, without its last line end.
func readSmall(file string) (string, bool) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<16 {
		return "", false
	}
	text, err := os.ReadFile(file)
	return strings.TrimRight(string(text), "\r\n"), err == nil
}

// readPointer reads a small file that names a folder, relative to itself.
func readPointer(file, prefix string) (string, bool) {
	text, exists := readSmall(file)
	target, ok := strings.CutPrefix(text, prefix)
	if !exists || !ok {
		return "", false
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(file), target)
	}
	return RealPath(target), true
}

// Command prepares git to run in dir. It drops the variables by which a calling
// hook would point git elsewhere, and starts no file monitor that a repository names.
func Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor="}, args...)...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(setting string) bool {
		switch name, _, _ := strings.Cut(setting, "="); name {
		case "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX":
			return true
		}
		return false
	})
	return cmd
}

// Output runs git in dir and returns what it printed.
func Output(ctx context.Context, dir string, args ...string) (string, error) {
	return Run(Command(ctx, dir, args...))
}

// Feed is Output for a command that reads its standard input.
func Feed(ctx context.Context, dir, input string, args ...string) (string, error) {
	cmd := Command(ctx, dir, args...)
	cmd.Stdin = strings.NewReader(input)
	return Run(cmd)
}

// Run runs a Command and returns what it printed. An error carries git's own words.
func Run(cmd *exec.Cmd) (string, error) {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if cause, _, _ := strings.Cut(stderr.String(), "\n"); cause != "" {
			return "", fmt.Errorf("git: %s (%w)", cause, err)
		}
		return "", fmt.Errorf("git: %w", err)
	}
	return stdout.String(), nil
}

// Fields splits the output of a command that was given -z.
func Fields(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r == 0 })
}

// SameTree reports whether two folders lie in one working tree, or both in none.
func SameTree(a, b string) bool {
	first, second := Find(a), Find(b)
	return first == second || first != nil && second != nil && first.Top == second.Top
}
