// Package history asks git how a project's files differ from an earlier revision.
package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/index/git"
	"graph/index/scan"
	"graph/parse"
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

	blob string
}

// Since compares the tree at root, untracked files included and the folder out aside,
// with the point where HEAD left a revision. With no revision it gives the uncommitted changes.
func Since(ctx context.Context, root, out, revision string) (*Changes, error) {
	if git.Find(root) == nil {
		return nil, fmt.Errorf("%s is not in a git repository, so there is no diff: name the symbols or files instead", root)
	}
	files, err := Differing(ctx, root, revision)
	if err != nil {
		return nil, err
	}
	if outputs, err := filepath.Rel(root, out); err == nil {
		files = slices.DeleteFunc(files, func(f File) bool { return strings.HasPrefix(f.Path, filepath.ToSlash(outputs)+"/") })
	}
	return &Changes{cmp.Or(revision, "HEAD"), files}, readBefore(ctx, root, files)
}

// baseOf finds the commit to compare with, or the empty tree before the first commit.
func baseOf(ctx context.Context, root, revision string) (string, error) {
	if strings.Contains(revision, "..") {
		return "", fmt.Errorf("%q is a range: give one revision, which is compared with the working tree", revision)
	}
	commit, err := git.Output(ctx, root, "rev-parse", "--verify", "--quiet", "--end-of-options", cmp.Or(revision, "HEAD")+"^{commit}")
	exit, refused := errors.AsType[*exec.ExitError](err)
	switch unknown := refused && exit.ExitCode() == 1; {
	case unknown && revision == "":
		commit, err = git.Output(ctx, root, "hash-object", "-t", "tree", "--stdin")
	case unknown:
		err = fmt.Errorf("git knows no commit %q (a shallow clone may need to fetch it)", revision)
	case err == nil && revision != "":
		// Without shared history, as in a shallow clone, the commit itself is the base.
		if fork, err := git.Output(ctx, root, "merge-base", strings.TrimSpace(commit), "HEAD"); err == nil {
			commit = fork
		}
	}
	return strings.TrimSpace(commit), err
}

// Differing lists the files of Since, with no old texts and no folder set aside.
func Differing(ctx context.Context, root, revision string) ([]File, error) {
	base, err := baseOf(ctx, root, revision)
	if err != nil {
		return nil, err
	}
	raw, err := git.Output(ctx, root, "diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--relative", base, "--")
	if err != nil {
		return nil, err
	}
	untracked, err := git.Output(ctx, root, "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	byPath := map[string]File{}
	// A record is ":oldmode newmode oldblob newblob status" and then the path.
	for record := range slices.Chunk(git.Fields(raw), 2) {
		fields := strings.Fields(record[0])
		if len(record) != 2 || len(fields) != 5 {
			return nil, fmt.Errorf("git diff: unexpected record %q", record[0])
		}
		byPath[record[1]] = File{Deleted: fields[4] == "D", Existed: strings.HasPrefix(fields[0], ":100"), blob: fields[2]}
	}
	for _, path := range git.Fields(untracked) {
		file := byPath[path]
		file.Deleted = false
		byPath[path] = file
	}
	var files []File
	for path, file := range byPath {
		file.Path = norm.NFC.String(path)
		files = append(files, file)
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}

// readBefore fills in the old texts, asking first for sizes so as to leave oversized ones unread.
func readBefore(ctx context.Context, root string, files []File) error {
	var wanted []*File
	for i := range files {
		if file := &files[i]; file.Existed && parse.Reads(file.Path) && !scan.Secret(file.Path) {
			wanted = append(wanted, file)
		}
	}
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
		if size <= scan.MaxFileSize {
			readable, sizes = append(readable, wanted[i]), append(sizes, size)
		}
	}
	blobs, err := catFile(ctx, root, "--batch", readable)
	if err != nil {
		return err
	}
	for i, file := range readable {
		_, blobs, _ = strings.Cut(blobs, "\n")
		text, err := scan.Decode([]byte(blobs[:sizes[i]]))
		if err != nil {
			return fmt.Errorf("old version of %s: %w", file.Path, err)
		}
		file.Before, blobs = append([]byte{}, text...), blobs[sizes[i]+1:]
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
