// Package mentions links what prose names: symbols as code spells them, paths and ids.
// It gives an edge only where one thing fits, and needs no types or scopes.
package mentions

import (
	"cmp"
	"path"
	"strings"

	"graph/graph"
)

// Tree answers questions about the indexed files. The linker records each one, so that it
// knows which prose a change can affect.
type Tree interface {
	// FileAt finds the file with this exact path.
	FileAt(path string) (graph.FileID, bool)
	// Named lists the nodes with a name, in any case.
	Named(name string) []graph.Posting
	// Path and Facts are for the file of a node that Named has listed.
	Path(graph.FileID) string
	Facts(graph.FileID) *graph.Facts
	// Nodes lists the nodes of any file.
	Nodes(graph.FileID) []graph.Node
}

// finder looks things up for one file of prose.
type finder struct {
	tree   Tree
	home   graph.FileID
	folder string
	facts  *graph.Facts
	known  map[spelling]mentioned
}

type spelling struct {
	form graph.Form
	text graph.NameID
}

// Link hands over an edge for each mention of a file that only one thing fits.
func Link(tree Tree, file graph.FileID, add func(graph.Edge)) {
	facts := tree.Facts(file)
	if len(facts.Mentions) == 0 {
		return
	}
	f := &finder{tree, file, path.Dir(tree.Path(file)), facts, map[spelling]mentioned{}}
	for _, m := range facts.Mentions {
		from, to := f.nodeID(m.From), f.findOnce(spelling{m.Form, m.Target})
		if m.Source != 0 {
			from = f.findOnce(spelling{graph.ByID, m.Source}).id
		}
		if from == 0 || to.id == 0 || m.Form != graph.ByID && to.id == f.nodeID(0) {
			continue
		}
		edge := graph.Edge{From: from, To: to.id, Line: m.Line, Relation: m.Relation, Confidence: m.Confidence}
		if to.inferred {
			edge.Confidence = max(edge.Confidence, graph.Inferred)
		}
		add(edge)
	}
}

func (f *finder) nodeID(node uint32) graph.NodeID {
	return graph.NewNodeID(f.home, f.facts.Nodes[node].Key)
}

func (f *finder) findOnce(s spelling) mentioned {
	found, done := f.known[s]
	if !done {
		found = f.find(s.form, f.facts.Names[s.text])
		f.known[s] = found
	}
	return found
}

// mentioned is a node that prose names. Its id is 0 if none or several fit.
type mentioned struct {
	id       graph.NodeID
	inferred bool
}

func (f *finder) find(form graph.Form, text string) mentioned {
	switch form {
	case graph.BySymbol:
		return f.symbolSpelled(text)
	case graph.ByID:
		return mentioned{id: f.nodeWithID(text)}
	}
	target, anchor, _ := strings.Cut(text, "#")
	found := mentioned{id: f.nodeID(0)}
	if target != "" {
		found = f.fileSpelled(form, target)
	}
	if found.id != 0 && anchor != "" {
		found.id = cmp.Or(f.nodeIn(found.id.File(), anchor), found.id)
	}
	return found
}

// nodeWithID tries each colon, since paths and names may both hold some.
func (f *finder) nodeWithID(id string) graph.NodeID {
	if name, isOwn := strings.CutPrefix(id, ":"); isOwn {
		return f.nodeIn(f.home, name)
	}
	if file, found := f.tree.FileAt(id); found {
		return graph.NewNodeID(file, 0)
	}
	for i := range len(id) {
		if id[i] == ':' {
			if file, found := f.tree.FileAt(id[:i]); found {
				return f.nodeIn(file, id[i+1:])
			}
		}
	}
	return 0
}

// nodeIn finds the node of a file that has a qualified name, or else the only one that has it as its own.
func (f *finder) nodeIn(file graph.FileID, name string) graph.NodeID {
	nodes := f.tree.Nodes(file)
	var named []graph.NodeID
	for i := 1; i < len(nodes); i++ {
		if n := &nodes[i]; n.Qualified == name {
			return graph.NewNodeID(file, n.Key)
		} else if n.Name == name {
			named = append(named, graph.NewNodeID(file, n.Key))
		}
	}
	if len(named) != 1 {
		return 0
	}
	return named[0]
}
