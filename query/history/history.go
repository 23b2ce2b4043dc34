// Package history asks git how a project's files differ from an earlier revision.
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

	"graph/lang"
	"graph/source/content"
	"graph/source/git"
	"graph/source/secret"
)

// Changes is how the working tree differs from a revision.
type Changes struct {
	// Base names the revision as it was asked for.
	Base string
	// Files are sorted by path. A renamed file is one deleted and one added.
	Files []File
}

// File is a file that was added, changed or deleted.
type File struct {
	// Path is spelt as in the graph.
	Path    string
	Deleted bool
	// Existed says that the revision has a regular file at Path.
	Existed bool
	// Before is the old text, decoded. It is nil unless the file existed and is one to parse.
	Before []byte

	// blob holds the old text, in the repository at that folder.
	blob, repository string
}

// Since compares the tree at root, submodules and untracked files included and the folder out aside,
// with the point where HEAD left a revision. With no revision it gives the uncommitted changes.
func Since(ctx context.Context, root, out, revision string) (*Changes, error) {
	if git.Find(root) == nil {
		return nil, fmt.Errorf("%s is not in a git repository, so there is no diff: name symbols or files", root)
	}
	files, err := Differing(ctx, root, revision)
	if err != nil {
		return nil, err
	}
	if outputs, err := filepath.Rel(root, out); err == nil {
		outputs = filepath.ToSlash(outputs) + "/"
		files = slices.DeleteFunc(files, func(f File) bool { return strings.HasPrefix(f.Path, outputs) })
	}
	wanted := map[string][]*File{}
	for i := range files {
		if file := &files[i]; file.Existed && lang.Reads(file.Path) && !secret.File(file.Path) {
			wanted[file.repository] = append(wanted[file.repository], file)
		}
	}
	for repository, files := range wanted {
		if err := readBefore(ctx, repository, files); err != nil {
			return nil, err
		}
	}
	return &Changes{cmp.Or(revision, "HEAD"), files}, nil
}

// baseOf finds the commit to compare with. It is "" before the first commit.
func baseOf(ctx context.Context, root, revision string) (string, error) {
	if strings.Contains(revision, "..") {
		return "", fmt.Errorf("%q is a range: give one revision, which is compared with the working tree", revision)
	}
	name := cmp.Or(revision, "HEAD") + "^{commit}"
	commit, err := line(ctx, root, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
	exit, refused := errors.AsType[*exec.ExitError](err)
	switch unknown := refused && exit.ExitCode() == 1; {
	case unknown && revision == "":
		return "", nil
	case unknown:
		return "", fmt.Errorf("git knows no commit %q (a shallow clone may need to fetch it)", revision)
	case err != nil || revision == "":
		return commit, err
	}
	if fork, err := line(ctx, root, "merge-base", commit, "HEAD"); err == nil {
		return fork, nil
	}
	if shallow, err := line(ctx, root, "rev-parse", "--is-shallow-repository"); shallow != "true" {
		return commit, err // the two histories are unrelated
	}
	return "", fmt.Errorf("this shallow clone has no merge base of %q and HEAD: run 'git fetch --unshallow'", revision)
}

func line(ctx context.Context, dir string, args ...string) (string, error) {
	output, err := git.Output(ctx, dir, args...)
	return strings.TrimSpace(output), err
}

// Differing lists the files of Since, with no old texts and no folder set aside.
func Differing(ctx context.Context, root, revision string) ([]File, error) {
	base, err := baseOf(ctx, root, revision)
	if err != nil {
		return nil, err
	}
	files, err := diff(ctx, root, "", base)
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, err
}

// diff compares the working tree at dir, whose files' paths begin with prefix, with a commit or with nothing.
func diff(ctx context.Context, dir, prefix, base string) (files []File, err error) {
	if base == "" {
		if base, err = line(ctx, dir, "hash-object", "-t", "tree", "--stdin"); err != nil {
			return nil, err
		}
	}
	raw, err := git.Output(ctx, dir,
		"diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--relative", "--ignore-submodules=none", base, "--")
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

// readBefore fills in the old texts, asking first for sizes so as to leave oversized ones unread.
func readBefore(ctx context.Context, root string, wanted []*File) error {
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
		if text, _, err := content.Text(file.Path, []byte(blobs[:sizes[i]])); err == nil {
			file.Before = append([]byte{}, text...)
		}
		blobs = blobs[sizes[i]+1:]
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
