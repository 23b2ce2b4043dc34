package link_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"

	"graph/graph"
	"graph/graph/link"
	"graph/graph/link/surface"
	"graph/graph/routes"
	"graph/lang"
	"graph/query/search"
	"graph/source"
	"graph/store"
)

// FuzzParseAndLink reads an archive as a project. Whatever its files hold,
// nothing may panic, and nodes and edges must lie within what is there.
func FuzzParseAndLink(f *testing.F) {
	paths, err := filepath.Glob("../../testdata/cases/*.txtar")
	if err != nil || len(paths) == 0 {
		f.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(txtar.Format(&txtar.Archive{Files: txtar.Parse(raw).Files}))
	}
	f.Fuzz(func(t *testing.T, archive []byte) {
		draft, parsed := parseAll(t, txtar.Parse(archive).Files)
		linker := link.New(draft, lang.Rules)
		for _, id := range parsed {
			links, lookups := linker.Link(id)
			draft.PutLinks(id, links, lookups)
		}
		draft.EndLinking()
		g := graph.New(routes.With(draft))
		for _, id := range parsed {
			for _, edge := range g.Links(id).Edges {
				if g.Node(edge.From) == nil || edge.To.File() != graph.Outside && g.Node(edge.To) == nil {
					t.Errorf("%s:%d: an edge of %s ends at no node", g.Files()[id].Path, edge.Line, edge.Relation)
				}
			}
		}
	})
}

// parseAll numbers the files from 1, and lists those that could be read.
func parseAll(t *testing.T, files []txtar.File) (draft *store.Draft, parsed []graph.FileID) {
	draft = store.Empty("").Scratch(len(files) + 1)
	seen := map[string]bool{}
	for i, file := range files {
		path, id := file.Name, graph.FileID(i+1)
		text, err := source.Decode(file.Data)
		if err != nil || seen[path] || !filepath.IsLocal(path) || filepath.ToSlash(filepath.Clean(path)) != path {
			continue
		}
		seen[path] = true
		facts, err := lang.Parse(path, text)
		if err != nil {
			continue
		}
		for at, node := range facts.Nodes[1:] {
			if int(node.Parent) >= len(facts.Nodes) || int(node.Parent) == at+1 ||
				node.Start > node.End || int(node.End) > len(text) {
				t.Errorf("%s: %+v does not lie in its file", path, node)
			}
		}
		terms := search.Postings(id, path, facts.Nodes, lang.Searchable(path, text))
		draft.PutFacts(id, facts, terms, surface.Declarations(path, facts))
		surface.Of(path, facts)
		draft.Manifest().Files[id] = graph.File{
			Path: path, Language: facts.Language, Traits: facts.Traits, NodeCount: uint32(len(facts.Nodes)),
		}
		parsed = append(parsed, id)
	}
	draft.EndParsing()
	return draft, parsed
}
