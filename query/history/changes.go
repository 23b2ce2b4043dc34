package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"graph/graph"
	"graph/lang"
	"graph/query"
	"graph/source/content"
	"graph/source/git"
	"graph/source/secret"
)

// Revisions choose a diff. With none set, it is that of the uncommitted changes.
type Revisions struct {
	// Since is where the diff starts: at the commit where its end left that revision. A range A..B also gives the end.
	Since string
	// Branch is the end in place of the working tree, and Staged makes that git's index.
	Branch string
	Staged bool
	// Commit is compared with its first parent.
	Commit string
	// Omit, if set, leaves files out of the diff.
	Omit func(path string) bool
}

// Changes is a diff.
type Changes struct {
	// Base and Head name its ends as they were asked for. Head is "" for the working tree.
	Base, Head string
	// BaseCommit is "" if the diff starts from nothing.
	BaseCommit    string
	Before, After Tree
	// Paths are those of the files that differ, sorted. A renamed file is one deleted and one added.
	Paths []string
}

// Tree is one end of a diff: the working tree at Root, but for some files.
type Tree struct {
	Root string
	// Differing is sorted by path.
	Differing []File
}

// Graphs are those of a diff's ends. A file has the same id in both.
type Graphs struct {
	*Changes
	Now Graph
	// Past makes the earlier graph when it is first called.
	Past func() (Graph, error)
}

// Graph is that of one end of a diff.
type Graph struct {
	*graph.Graph
	// Linked has each file's own side of its crossings, which the graph has only joined.
	Linked graph.Source
}

// Diff compares two states of the tree at root, submodules and untracked files included.
func Diff(ctx context.Context, root string, r Revisions) (*Changes, error) {
	if git.Find(root) == nil {
		return nil, fmt.Errorf("%s is not in a git repository, so there is no diff: name symbols or files", root)
	}
	c := &Changes{Before: Tree{Root: root}, After: Tree{Root: root}}
	head, err := c.findEnds(ctx, r)
	if err == nil {
		err = c.Before.load(ctx, c.BaseCommit)
	}
	if err == nil && head != "" {
		err = c.After.load(ctx, head)
	}
	for _, file := range slices.Concat(c.Before.Differing, c.After.Differing) {
		if old, now := c.Before.find(file.Path), c.After.find(file.Path); old == nil || now == nil ||
			old.Existed != now.Existed || old.Existed && old.blob != now.blob {
			c.Paths = append(c.Paths, file.Path)
		}
	}
	slices.Sort(c.Paths)
	if c.Paths = slices.Compact(c.Paths); r.Omit != nil {
		c.Paths = slices.DeleteFunc(c.Paths, r.Omit)
	}
	return c, err
}

// findEnds fills in the names and the base. The head that it returns is "" for the working tree.
func (c *Changes) findEnds(ctx context.Context, r Revisions) (head string, err error) {
	root := c.Before.Root
	from, to, isRange := strings.Cut(r.Since, "..")
	switch {
	case r.Commit != "" && (r.Since != "" || r.Branch != "" || r.Staged),
		r.Staged && r.Branch != "", isRange && (r.Staged || r.Branch != ""):
		return "", errors.New("give only one of a commit, a range, a branch and the staged changes")
	case r.Commit != "":
		if head, err = commitOf(ctx, root, r.Commit); err != nil {
			return "", err
		}
		c.Base, c.Head = r.Commit+"^", r.Commit
		// The object names its parent even where a shallow clone lacks that.
		object, err := git.Output(ctx, root, "cat-file", "commit", head)
		if header, _, _ := strings.Cut(object, "\n\n"); strings.Contains(header, "\nparent ") {
			c.BaseCommit, err = commitOf(ctx, root, c.Base)
		}
		return head, err
	case isRange:
		r.Since, r.Branch = from, cmp.Or(strings.TrimPrefix(to, "."), "HEAD")
	}
	c.Base, c.Head = cmp.Or(r.Since, "HEAD"), r.Branch
	if r.Staged {
		c.Head, head = "the staged changes", stagingArea
	} else if r.Branch != "" {
		if head, err = commitOf(ctx, root, r.Branch); err != nil {
			return "", err
		}
		r.Since = c.Base
	}
	c.BaseCommit, err = forkOf(ctx, root, r.Since, cmp.Or(r.Branch, "HEAD"))
	return head, err
}

func (t *Tree) load(ctx context.Context, commit string) (err error) {
	t.Differing, err = diff(ctx, t.Root, "", commit)
	wanted := map[string][]*File{}
	for i := range t.Differing {
		if file := &t.Differing[i]; file.Existed && lang.Reads(file.Path) && !secret.File(file.Path) {
			wanted[file.repository] = append(wanted[file.repository], file)
		}
	}
	for repository, files := range wanted {
		err = cmp.Or(err, readContents(ctx, repository, files))
	}
	return err
}

func (t Tree) find(path string) *File {
	byPath := func(f File, path string) int { return strings.Compare(f.Path, path) }
	if i, found := slices.BinarySearchFunc(t.Differing, path, byPath); found {
		return &t.Differing[i]
	}
	return nil
}

// Text reads a file as the parser sees it. It is nil if there is no such file to parse.
func (t Tree) Text(path string) []byte {
	var text []byte
	var err error
	switch file := t.find(path); {
	case !lang.Reads(path) || file != nil && file.Content == nil:
		return nil
	case file == nil:
		text, err = query.FileText(t.Root, path)
	default:
		text, _, err = content.Text(path, slices.Clone(file.Content))
	}
	if err != nil {
		return nil
	}
	return append([]byte{}, text...)
}
