package impact

import (
	"fmt"
	"slices"

	"graph/graph"
	"graph/lang"
	"graph/query"
	"graph/query/history"
)

// Diff is what happened to symbols since a revision. Added and Removed name
// only the outermost symbol, which may be a whole file.
type Diff struct {
	Base     string                   `json:"base"`
	Changed  query.List[Change]       `json:"changed"`
	Added    query.List[query.Symbol] `json:"added"`
	Removed  query.List[query.Symbol] `json:"removed"`
	Dangling query.List[Dangling]     `json:"dangling"`
	// Untraced are the changed files whose effect the graph does not know.
	Untraced query.List[string] `json:"untraced"`
}

func (d *Diff) isEmpty() bool { return d.Changed.Total+d.Added.Total+d.Removed.Total == 0 }

// Change is a symbol whose own text changed.
type Change struct {
	query.Symbol
	// OldSignature is set if the signature changed too.
	OldSignature string `json:"old_signature,omitempty"`
}

func (c Change) String() string {
	short := func(signature string) string { return query.Printable(query.Shorten(signature, 160)) }
	switch {
	case c.Kind == graph.KindFile.String():
		return c.Symbol.String() + " (imports or top-level code)"
	case c.OldSignature != "":
		return fmt.Sprintf("%s, now %s, was %s", c.Symbol, short(c.Signature), short(c.OldSignature))
	default:
		return c.Symbol.String()
	}
}

// edit is one file before and after.
type edit struct {
	history.File
	// id is 0 for a file that the graph does not hold.
	id            graph.FileID
	facts         *graph.Facts
	before, after version
	err           error
}

// comparison gathers the differences of many files.
type comparison struct {
	g              *graph.Graph
	changed        []Change
	added, removed []query.Symbol
	untraced       []string
	seeds          []graph.NodeID
	// files are those whose code changed.
	files []graph.FileID
}

// OfChanges reports on a diff of the tree at root, which g must reflect.
func OfChanges(g *graph.Graph, root string, changes *history.Changes, options Options) (*Report, error) {
	c := &comparison{g: g}
	var edits []*edit
	for _, e := range readEdits(g, root, changes.Files) {
		switch {
		case e.err != nil:
			return nil, e.err
		case e.id != 0 && e.traits(g)&graph.OnlyKeys != 0:
			c.compare(e)
			fallthrough // since libraries read keys too
		case e.id == 0 && e.facts == nil, e.traits(g)&(graph.Manifest|graph.Prose|graph.Unparsed) != 0:
			c.untraced = append(c.untraced, e.Path)
		default:
			c.compare(e)
		}
		edits = append(edits, e)
	}
	dangling, err := c.findDangling(root, edits)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(c.changed, func(a, b Change) int { return testsLast(a.Symbol, b.Symbol) })
	slices.SortStableFunc(c.added, testsLast)
	slices.SortStableFunc(c.removed, testsLast)
	report := trace(g, c.seeds, options, c.files...)
	report.Mentions = c.mentions(edits, dangling, options.Limit)
	report.Diff = &Diff{
		Base: changes.Base, Changed: query.First(c.changed, options.Limit),
		Added: query.First(c.added, options.Limit), Removed: query.First(c.removed, options.Limit),
		Dangling: query.First(dangling, options.Limit), Untraced: query.First(c.untraced, options.Limit),
	}
	return report, nil
}

func testsLast(a, b query.Symbol) int { return query.FalseFirst(a.Test, b.Test) }

func (e *edit) traits(g *graph.Graph) graph.Traits {
	if e.id != 0 {
		return g.Files()[e.id].Traits
	}
	return e.facts.Traits
}

func readEdits(g *graph.Graph, root string, files []history.File) []*edit {
	ids := make(map[string]graph.FileID, len(g.Files()))
	for id, file := range g.Files() {
		ids[file.Path] = graph.FileID(id)
	}
	edits := make([]*edit, len(files))
	graph.Parallel(len(files), func(i int) {
		e := &edit{File: files[i], id: ids[files[i].Path]}
		edits[i] = e
		if e.Before != nil && (e.id != 0 || e.Deleted) {
			// An old version that cannot be parsed counts as none, so all of the new one is traced.
			if facts, err := lang.Parse(e.Path, e.Before); err == nil {
				e.facts, e.before = facts, newVersion(e.Before, facts)
			}
		}
		if e.id != 0 {
			var text []byte
			if text, e.err = query.FileText(root, e.Path); e.err == nil {
				e.after = presentVersion(g, e.id, text)
			}
		}
	})
	return edits
}

func (c *comparison) compare(e *edit) {
	seeds, removed := len(c.seeds), len(c.removed)
	for _, j := range outermost(e.before, e.after) {
		symbol := query.DescribeNode(e.Path, &e.before.nodes[j])
		symbol.Test = e.facts.Traits&graph.TestFile != 0
		c.removed = append(c.removed, symbol)
	}
	for _, i := range outermost(e.after, e.before) {
		if id, ok := c.present(e, i); ok {
			c.added = append(c.added, query.Describe(c.g, id))
		}
	}
	c.compareRoutes(e)
	topLevelChanged := c.compareNodes(e)
	if e.id != 0 && (topLevelChanged || len(c.seeds) > seeds || len(c.removed) > removed) {
		c.files = append(c.files, e.id)
	}
	if !topLevelChanged {
		return
	}
	// Where no symbol changed, even an import is there for what it does.
	touched := func(int) bool { return true }
	if len(c.seeds) > seeds || len(c.removed) > removed {
		touched = e.touchedFromTop()
	}
	for i := range e.after.nodes {
		if id, ok := c.present(e, i); ok && touched(i) {
			c.seeds = append(c.seeds, id)
		}
	}
}

// present finds a node of an edited file in the graph, which lacks what a later migration drops.
func (c *comparison) present(e *edit, node int) (graph.NodeID, bool) {
	id := graph.NewNodeID(e.id, e.after.nodes[node].Key)
	return id, c.g.Node(id) != nil
}

// compareNodes seeds the symbols that are new or changed, and reports whether the file's top level changed.
func (c *comparison) compareNodes(e *edit) (topLevelChanged bool) {
	for i := range e.after.nodes {
		n := &e.after.nodes[i]
		id, ok := c.present(e, i)
		j, existed := e.before.byName[n.Qualified]
		if !ok || existed && !e.after.differs(i, e.before, j) {
			continue
		}
		if existed {
			change := Change{Symbol: query.Describe(c.g, id)}
			if old := e.before.nodes[j].Signature; old != n.Signature {
				change.OldSignature = old
			}
			c.changed = append(c.changed, change)
		}
		if i == 0 && existed {
			topLevelChanged = true
		} else {
			c.seeds = append(c.seeds, id)
		}
	}
	return topLevelChanged
}

// outermost lists the nodes of v that other lacks, though it has their parent.
func outermost(v, other version) []int {
	var found []int
	for i := range v.nodes {
		_, has := other.byName[v.nodes[i].Qualified]
		_, hasParent := other.byName[v.nodes[v.nodes[i].Parent].Qualified]
		if !has && (hasParent || i == 0) {
			found = append(found, i)
		}
	}
	return found
}
