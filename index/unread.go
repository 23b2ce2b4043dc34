package index

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/source"
	"graph/source/content"
	"graph/source/scan"
	"graph/source/unpack"
	"graph/store"
)

// FileGroup is the files of one kind, which is an extension or else a whole name.
type FileGroup struct {
	Kind  string   `json:"kind"`
	Paths []string `json:"paths"`
}

// accountForRest adds to a status the text files that the graph has no reader for. It walks
// the tree again, so that no other command has to keep track of files that it never reads.
func (p Project) accountForRest(ctx context.Context, m *store.Manifest, status *Status) error {
	options, err := p.ScanOptions()
	if err != nil {
		return err
	}
	installed := options.Omit
	options.Reads, options.Omit, options.Kept = nil, nil, nil
	all, err := scan.Walk(ctx, options)
	if err != nil {
		return err
	}
	status.Skipped = slices.Compact(sortSkips(append(status.Skipped, all.Skipped...)))
	known := map[string]bool{}
	for _, file := range m.Files {
		known[file.Path] = true
	}
	for _, skip := range status.Skipped {
		known[skip.Path] = true
	}
	rest := slices.DeleteFunc(all.Files, func(file source.Entry) bool { return known[file.Path] })
	binary := make([]bool, len(rest))
	graph.Parallel(len(rest), func(i int) {
		opening, _ := content.Opening(p.Root, rest[i])
		binary[i] = content.IsBinary(opening) || unpack.Handles(rest[i].Path)
	})
	byKind := map[string][]string{}
	for i, file := range rest {
		kind := cmp.Or(strings.ToLower(path.Ext(file.Path)), path.Base(file.Path))
		if slices.Contains(installed, file.Path) {
			kind = "written by 'graph install'"
		}
		if binary[i] {
			status.Binary++
		} else {
			byKind[kind] = append(byKind[kind], file.Path)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		status.Unread = append(status.Unread, FileGroup{kind, byKind[kind]})
	}
	slices.SortStableFunc(status.Unread, func(a, b FileGroup) int { return len(b.Paths) - len(a.Paths) })
	return nil
}
