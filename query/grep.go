package query

import (
	"bytes"

	"graph/graph"
	"graph/query/word"
)

// MatchedFile is a text file, and the places in it that a search found.
type MatchedFile struct {
	Path string
	// ID is graph.Outside for a file that the graph does not hold.
	ID      graph.FileID
	Matches []TextMatch
}

// TextMatch is one place in a file. Its text may hold secrets, and must be redacted before it is shown.
type TextMatch struct {
	Line uint32
	// Before and After are the rest of the line around Text. IsCut says that they are only the nearest part of it.
	Before, Text, After string
	IsCut, InComment    bool
}

// Grep reads some of g.Texts on all cores, and keeps, in the order given, those in which find has hits.
// The hits in a text must be in order. Enclosing gives the symbol around a match.
func Grep(g *graph.Graph, paths []string, find func(text []byte) []word.Hit) []MatchedFile {
	const context = 160
	files, ids := make([]MatchedFile, len(paths)), fileIDs(g, paths)
	graph.Parallel(len(paths), func(i int) {
		files[i] = MatchedFile{Path: paths[i], ID: ids[paths[i]]}
		g.Texts.Read(paths[i], func(text []byte) {
			at := word.Cursor{Text: text}
			for _, hit := range find(text) {
				at.MoveTo(hit.Start)
				lineEnd := max(hit.End, at.Start+len(bytes.TrimSuffix(at.Line, []byte("\n"))))
				start, end := max(at.Start, hit.Start-context), min(lineEnd, hit.End+context)
				near := string(text[start:end])
				files[i].Matches = append(files[i].Matches, TextMatch{
					Line: at.Number, IsCut: start > at.Start || end < lineEnd, InComment: at.InComment(),
					Before: near[:hit.Start-start], Text: near[hit.Start-start : hit.End-start],
					After: near[hit.End-start:],
				})
			}
		})
	})
	return Filter(files, func(file MatchedFile) bool { return len(file.Matches) > 0 })
}

// Enclosing is the innermost symbol around a line. There is none at the top level, or in a file outside the graph.
func (f *MatchedFile) Enclosing(g *graph.Graph, line uint32) (id graph.NodeID, ok bool) {
	if f.ID == graph.Outside {
		return 0, false
	}
	for _, id := range atLine(g, f.ID, line) {
		return id, g.Index(id) > 0
	}
	return 0, false
}

// fileIDs maps each path to its file in the graph, or to graph.Outside.
func fileIDs(g *graph.Graph, paths []string) map[string]graph.FileID {
	ids := make(map[string]graph.FileID, len(paths))
	for _, path := range paths {
		ids[path] = graph.Outside
	}
	files := g.Files()
	for id := range files {
		if _, wanted := ids[files[id].Path]; wanted {
			ids[files[id].Path] = graph.FileID(id)
		}
	}
	return ids
}
