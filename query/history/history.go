// Package history asks git how a project's files differ between revisions, and which change together.
package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/source/content"
	"graph/source/git"
)

// File is one in which the working tree differs from a revision.
type File struct {
	// Path is spelt as in the graph.
	Path string
	// Deleted says that the working tree lacks it, and Existed that the revision has a regular file at Path.
	Deleted, Existed bool
	// Content is that of the revision. It is nil unless the file existed and is one to parse.
	Content []byte

	// blob holds the content, in the repository at that folder.
	blob, repository string
}

// commitOf finds the commit of a revision, by default HEAD, which is "" before the first commit.
func commitOf(ctx context.Context, root, revision string) (string, error) {
	name := cmp.Or(revision, "HEAD") + "^{commit}"
	commit, err := line(ctx, root, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
	exit, refused := errors.AsType[*exec.ExitError](err)
	switch unknown := refused && exit.ExitCode() == 1; {
	case unknown && revision == "":
		return "", nil
	case unknown:
		return "", fmt.Errorf("git knows no commit %q (a shallow clone may need to fetch it)", revision)
	}
	return commit, err
}

// forkOf finds the commit where a tip left a revision. With no revision it is HEAD.
func forkOf(ctx context.Context, root, revision, tip string) (string, error) {
	commit, err := commitOf(ctx, root, revision)
	if err != nil || revision == "" {
		return commit, err
	}
	if fork, err := line(ctx, root, "merge-base", "--end-of-options", commit, tip); err == nil {
		return fork, nil
	}
	if shallow, err := line(ctx, root, "rev-parse", "--is-shallow-repository"); shallow != "true" {
		return commit, err // the two histories are unrelated
	}
	return "", fmt.Errorf("this shallow clone has no merge base of %q and %s: run 'git fetch --unshallow'",
		revision, tip)
}

func line(ctx context.Context, dir string, args ...string) (string, error) {
	output, err := git.Output(ctx, dir, args...)
	return strings.TrimSpace(output), err
}

// Differing lists, by path and with no content, the files that changed since HEAD left a revision, committed or not.
func Differing(ctx context.Context, root, revision string) ([]File, error) {
	base, err := forkOf(ctx, root, revision, "HEAD")
	if err != nil {
		return nil, err
	}
	return diff(ctx, root, "", base)
}

// stagingArea stands for git's index in place of a commit.
const stagingArea = ":"

// diff compares the working tree at dir, whose files' paths begin with prefix, with a commit or with nothing.
// It includes submodules and untracked files.
func diff(ctx context.Context, dir, prefix, base string) (files []File, err error) {
	if base == "" {
		if base, err = line(ctx, dir, "hash-object", "-t", "tree", "--stdin"); err != nil {
			return nil, err
		}
	}
	command := git.Command(ctx, dir,
		"diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--relative", "--ignore-submodules=none")
	if base != stagingArea {
		command.Args = append(command.Args, base, "--")
	} else if index := os.Getenv("GIT_INDEX_FILE"); index != "" && git.SameTree(dir, ".") {
		command.Env = append(command.Env, "GIT_INDEX_FILE="+git.RealPath(index)) // as in a hook of "commit -a"
	}
	raw, err := git.Run(command)
	if err != nil {
		return nil, err
	}
	untracked, err := git.Output(ctx, dir, "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	byPath, oldCommits := map[string]File{}, map[string]string{}
	// A record is ":oldmode newmode oldobject newobject status" and then the path.
	for record := range slices.Chunk(git.Fields(raw), 2) {
		fields := strings.Fields(record[0])
		if len(record) != 2 || len(fields) != 5 {
			return nil, fmt.Errorf("git diff: unexpected record %q", record[0])
		}
		path, oldMode, oldObject := record[1], fields[0][1:], fields[2]
		byPath[path] = File{Deleted: fields[4] == "D", Existed: strings.HasPrefix(oldMode, "100"), blob: oldObject}
		if oldMode == submoduleMode {
			oldCommits[path] = oldObject
		}
	}
	for _, path := range git.Fields(untracked) {
		path = strings.TrimSuffix(path, "/") // as a nested repository is listed
		file := byPath[path]
		file.Deleted = false
		byPath[path] = file
	}
	for path, file := range byPath {
		file.Path, file.repository = prefix+norm.NFC.String(path), dir
		location := filepath.Join(dir, path)
		if !isSubmodule(location) {
			files = append(files, file)
			continue
		}
		inside, err := diff(ctx, location, file.Path+"/", oldCommits[path])
		if err != nil {
			return nil, fmt.Errorf("submodule %s cannot be compared (its old commit may need a fetch): %w", path, err)
		}
		files = append(files, inside...)
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}

const submoduleMode = "160000"

// isSubmodule holds for one that is checked out, and for a nested clone, but not for a link to either or a worktree.
func isSubmodule(location string) bool {
	if info, err := os.Lstat(location); err != nil || !info.IsDir() {
		return false
	}
	repo := git.At(location)
	return repo != nil && repo.Dir == repo.Common
}

// readContents fills those in, asking first for sizes so as to leave oversized ones unread.
func readContents(ctx context.Context, root string, wanted []*File) error {
	listing, err := catFile(ctx, root, "--batch-check=%(objectsize)", wanted)
	if err != nil {
		return err
	}
	var readable []*File
	var sizes []int
	for i, line := range strings.Split(listing, "\n")[:len(wanted)] {
		size, err := strconv.Atoi(line)
		if err != nil {
			return fmt.Errorf("git has lost the old version of %s: %s", wanted[i].Path, line)
		}
		if int64(size) <= content.Limit(wanted[i].Path) {
			readable, sizes = append(readable, wanted[i]), append(sizes, size)
		}
	}
	blobs, err := catFile(ctx, root, "--batch", readable)
	if err != nil {
		return err
	}
	for i, file := range readable {
		_, blobs, _ = strings.Cut(blobs, "\n")
		file.Content, blobs = append([]byte{}, blobs[:sizes[i]]...), blobs[sizes[i]+1:]
	}
	return nil
}

func catFile(ctx context.Context, root, mode string, files []*File) (string, error) {
	if len(files) == 0 {
		return "", nil
	}
	var names strings.Builder
	for _, file := range files {
		names.WriteString(file.blob + "\n")
	}
	return git.Feed(ctx, root, names.String(), "cat-file", mode)
}
