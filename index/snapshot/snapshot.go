// Package snapshot answers from a graph.json alone, ours or graphify's, where there is no tree to read.
package snapshot

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"graph/community"
	"graph/graph"
	"graph/lang"
	"graph/parse/extract"
	"graph/parse/nodelink"
	"graph/source/scan"
)

// Load reads a graph.json.
func Load(file string) (*graph.Graph, error) {
	stored, err := nodelink.Read(file, nodelink.MaxSize)
	if err != nil {
		return nil, err
	}
	l := &loader{
		source: &source{files: make([]graph.File, 1), nodes: make([][]graph.Node, 1)}, owners: stored.Owners(),
		stored: map[string]*nodelink.Node{}, places: map[string]place{}, fileIDs: map[string]graph.FileID{},
		ordinals: graph.Ordinals{},
	}
	for i := range stored.Nodes {
		l.stored[stored.Nodes[i].ID] = &stored.Nodes[i]
	}
	// Rationale comes last among a file's nodes.
	for _, rationale := range [...]bool{false, true} {
		for i := range stored.Nodes {
			if n := &stored.Nodes[i]; (kindOf(n) == graph.Rationale) == rationale {
				l.place(n, 0)
			}
		}
	}
	l.seal()
	for _, edge := range stored.Edges {
		l.link(edge)
	}
	for table := range graph.TableCount {
		l.tables[table] = sync.OnceValue(func() map[uint32][]graph.Posting { return l.table(table) })
	}
	l.clustering = sync.OnceValue(func() *graph.Clustering { return l.cluster(stored.Nodes) })
	return graph.New(l.source), nil
}

// loader fills a source. Its maps by id take the ids of the file.
type loader struct {
	*source
	stored  map[string]*nodelink.Node
	owners  map[string]string
	places  map[string]place
	fileIDs map[string]graph.FileID
	// ordinals keeps the public ids apart.
	ordinals graph.Ordinals
}

// place is where a node lies in source.nodes.
type place struct {
	file  graph.FileID
	index uint32
}

// kindOf guesses from the label where a node does not say.
func kindOf(n *nodelink.Node) graph.Kind {
	if kind, known := graph.ParseKind(n.Kind); known {
		return kind
	}
	switch {
	case n.IsFile():
		return graph.KindFile
	case n.FileType == "rationale":
		return graph.Rationale
	case n.FileType != "code" && n.FileType != "":
		return graph.Concept
	case n.SourceFile == "":
		return graph.Package
	case !strings.HasSuffix(n.Label, "()"):
		return graph.Class
	case strings.HasPrefix(n.Label, "."):
		return graph.Method
	}
	return graph.Function
}

func (l *loader) fileOf(n *nodelink.Node) graph.FileID {
	filePath := path.Join(n.Repo, cmp.Or(strings.ReplaceAll(n.SourceFile, `\`, "/"), "(no file)"))
	if l.fileIDs[filePath] == 0 {
		file := graph.File{Path: filePath, Traits: scan.Traits(filePath, nil)}
		// An empty text is enough to tell the language, and whether the file is a test.
		if facts, err := lang.Parse(filePath, nil); err == nil {
			file.Language, file.Traits = facts.Language, file.Traits|facts.Traits
		} else if n.FileType != "code" && n.FileType != "rationale" {
			file.Traits |= graph.Prose
		}
		l.fileIDs[filePath] = graph.FileID(len(l.files))
		l.files, l.nodes = append(l.files, file), append(l.nodes, []graph.Node{graph.FileNode(filePath)})
	}
	return l.fileIDs[filePath]
}

// place adds a node, after those that it is declared in.
func (l *loader) place(n *nodelink.Node, depth int) place {
	const deepest = 64
	if at, placed := l.places[n.ID]; placed {
		return at
	}
	line := nodelink.Line(n.SourceLocation)
	node := graph.Node{
		Kind: kindOf(n), Name: cmp.Or(nodelink.BareName(n.Label), n.ID, "?"), Signature: n.Signature,
		Doc:  cmp.Or(n.Doc, n.Rationale),
		Line: line, FirstLine: line, LastLine: line, Flags: graph.Exported,
	}
	if len(n.Span) == 2 {
		node.FirstLine, node.LastLine = n.Span[0], n.Span[1]
	}
	var at place
	switch node.Kind {
	case graph.Package:
		at = l.placePackage(node.Name)
	case graph.KindFile:
		at.file = l.fileOf(n)
		l.nodes[at.file][0].Doc = node.Doc
	default:
		at.file = l.fileOf(n)
		if owner := l.stored[l.owners[n.ID]]; owner != nil && depth < deepest && kindOf(owner) != graph.Rationale &&
			(node.Kind != graph.Concept || owner.IsFile()) {
			if parent := l.place(owner, depth+1); parent.file == at.file {
				node.Parent = parent.index
			}
		}
		if again, placed := l.places[n.ID]; placed { // by way of a cycle
			return again
		}
		at.index = uint32(len(l.nodes[at.file]))
		l.nodes[at.file] = append(l.nodes[at.file], l.named(at.file, node, n))
	}
	l.places[n.ID] = at
	return at
}

func (l *loader) placePackage(name string) place {
	packages := &l.nodes[graph.Outside]
	index := slices.IndexFunc(*packages, func(p graph.Node) bool { return p.Name == name })
	if index < 0 {
		index, *packages = len(*packages), append(*packages, graph.Node{Kind: graph.Package, Name: name})
	}
	return place{graph.Outside, uint32(index)}
}

// named gives a node its qualified name: the one in its id, if that is ours.
func (l *loader) named(file graph.FileID, node graph.Node, n *nodelink.Node) graph.Node {
	var isOurs bool
	if node.Qualified, isOurs = strings.CutPrefix(cmp.Or(n.LocalID, n.ID), n.SourceFile+":"); !isOurs {
		node.Qualified = strings.TrimPrefix(l.nodes[file][node.Parent].Qualified+"."+node.Name, ".")
	}
	id := graph.PublicID(l.files[file].Path, &node)
	node.Qualified += strings.TrimPrefix(l.ordinals.Unique(id), id)
	switch {
	case node.Kind == graph.Rationale:
		node.Doc = cmp.Or(node.Doc, node.Name)
	case node.Kind.IsCallable() && l.files[file].Traits&graph.TestFile != 0 &&
		strings.HasPrefix(strings.ToLower(node.Name), "test"):
		node.Flags |= graph.Test
	}
	return node
}

func (l *loader) seal() {
	l.links = make([]graph.Links, len(l.files))
	for id := 1; id < len(l.files); id++ {
		extract.Seal(l.nodes[id], "")
		file := &l.files[id]
		file.NodeCount = uint32(len(l.nodes[id]))
		for _, n := range l.nodes[id] {
			file.Lines = max(file.Lines, n.LastLine)
		}
	}
}

func (l *loader) node(at place) *graph.Node { return &l.nodes[at.file][at.index] }

func (l *loader) id(at place) graph.NodeID {
	if at.file == graph.Outside {
		return graph.PackageID(l.node(at).Name)
	}
	return graph.NewNodeID(at.file, l.node(at).Key)
}

func (l *loader) link(stored nodelink.Edge) {
	from, hasFrom := l.places[stored.Source]
	to, hasTo := l.places[stored.Target]
	if !hasFrom || !hasTo || from.file == graph.Outside {
		return
	}
	edge := graph.Edge{From: l.id(from), To: l.id(to), Site: from.file, Line: nodelink.Line(stored.SourceLocation),
		Relation: codeRelation(stored.Relation)}
	edge.Confidence, _ = nodelink.ParseConfidence(stored.Confidence)
	isProse := func(at place) bool { return l.files[at.file].IsProse() || l.node(at).Kind.IsProse() }
	switch nested := from.file == to.file; {
	case nested && edge.Relation.IsStructural() && l.node(to).Parent == from.index,
		nested && l.node(from).Kind == graph.Rationale && l.node(from).Parent == to.index:
		return // Node.Parent says it.
	case isProse(from) || isProse(to) || edge.Relation.IsProse():
		edge.Relation, _ = nodelink.ProseRelation(stored.Relation)
		if !isProse(from) && isProse(to) {
			edge.Site = to.file
		}
	}
	l.links[edge.Site].Edges = append(l.links[edge.Site].Edges, edge)
}

// codeRelation takes an unknown word for a reference.
func codeRelation(word string) graph.Relation {
	if relation, known := graph.ParseRelation(word); known {
		return relation
	}
	return graph.References
}

// cluster keeps the file's communities, if it has any, and finds the God Nodes afresh.
func (l *loader) cluster(stored []nodelink.Node) *graph.Clustering {
	found, _ := community.Cluster(graph.NewDense(l.source), nil, community.Options{})
	kept := &graph.Clustering{Members: map[graph.NodeID]int32{}, Gods: found.Gods}
	listed := map[int32]bool{}
	for _, n := range stored {
		if n.Community == nil || *n.Community < 0 || l.places[n.ID].file == graph.Outside {
			continue
		}
		id := *n.Community
		if kept.Members[l.id(l.places[n.ID])] = id; !listed[id] {
			listed[id] = true
			kept.Communities = append(kept.Communities, graph.Community{ID: id, Parent: graph.NoCommunity,
				Name: cmp.Or(n.CommunityName, fmt.Sprintf("Community %d", id))})
		}
	}
	if len(listed) == 0 {
		return found
	}
	slices.SortFunc(kept.Communities, func(a, b graph.Community) int { return cmp.Compare(a.ID, b.ID) })
	return kept
}
