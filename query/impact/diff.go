package impact

import (
	"fmt"
	"slices"
	"sync"

	"graph/graph"
	"graph/lang"
	"graph/query"
	"graph/query/history"
)

// Diff is what happened to symbols since a revision. Added and Removed name
// only the outermost symbol, which may be a whole file.
type Diff struct {
	Base string `json:"base"`
	// Head is "" for the working tree.
	Head string `json:"head,omitempty"`
	// Broken lines are sure to be wrong, and Suspect ones may be.
	Broken  query.List[Break] `json:"broken"`
	Suspect query.List[Break] `json:"suspect"`
	// Changed has the riskiest first.
	Changed  query.List[Change]       `json:"changed"`
	Added    query.List[query.Symbol] `json:"added"`
	Removed  query.List[query.Symbol] `json:"removed"`
	Dangling query.List[Dangling]     `json:"dangling"`
	// Untraced are the changed files whose effect the graph does not know.
	Untraced   query.List[string]            `json:"untraced"`
	Companions query.List[history.Companion] `json:"usually_changed_too"`
	Modules    []Module                      `json:"modules,omitempty"`
}

func (d *Diff) isEmpty() bool { return d.Changed.Total+d.Added.Total+d.Removed.Total == 0 }

// Change is a symbol whose own text changed.
type Change struct {
	query.Symbol
	// OldSignature is set if the signature changed too.
	OldSignature string `json:"old_signature,omitempty"`
	// Reasons say why it deserves attention.
	Reasons []string `json:"reasons,omitempty"`
	risk    float64
}

func (c Change) String() string {
	short := func(signature string) string { return query.Printable(query.Shorten(signature, 160)) }
	switch {
	case c.Kind == graph.KindFile.String():
		return c.Symbol.String() + " (imports or top-level code)"
	case c.OldSignature != "":
		return fmt.Sprintf("%s%s, now %s, was %s", c.Symbol, c.why(), short(c.Signature), short(c.OldSignature))
	default:
		return c.Symbol.String() + c.why()
	}
}

// edit is one file before and after.
type edit struct {
	Path string
	// id is 0 for a file that the graph does not hold. pastFile is its id in the earlier graph, once that is known.
	id, pastFile graph.FileID
	// facts are the old ones.
	facts         *graph.Facts
	before, after version
}

// comparison gathers the differences of many files.
type comparison struct {
	history.Graphs
	// past is nil unless findBreaks needs it.
	g, past   *graph.Graph
	pastLinks graph.Source
	dispatch  *query.Dispatch
	edits     []*edit
	editOf    map[graph.FileID]*edit
	versionOf func(graph.FileID) version

	changed        []Change
	added, removed []query.Symbol
	untraced       []string
	seeds          []graph.NodeID
	// files are those whose code changed.
	files []graph.FileID

	revised []revision
	// withdrawn stand for the names that a module passed on from another, and no longer does.
	withdrawn []revision
	// required are the new or changed members of interfaces, and the abstract ones of classes.
	required []graph.NodeID
	// lostWords counts how much rarer each word has become.
	lostWords map[string]int
	breaks    []Break
}

// OfDiff gives the verdict on a diff.
func OfDiff(graphs history.Graphs, options Options) (*Report, error) {
	earlier := sync.OnceValue(graphs.Earlier)
	go earlier()
	c := newComparison(graphs)
	g, limit := c.g, options.Limit
	for _, e := range c.edits {
		switch {
		case e.id != 0 && e.traits(g)&graph.OnlyKeys != 0:
			c.compare(e)
			fallthrough // since libraries read keys too
		case e.id == 0 && e.facts == nil, e.traits(g)&(graph.Manifest|graph.Prose|graph.Unparsed) != 0:
			c.untraced = append(c.untraced, e.Path)
		default:
			c.compare(e)
		}
	}
	if err := c.findBreaks(); err != nil {
		return nil, err
	}
	broken, suspect := c.sortedBreaks()
	c.weigh()
	slices.SortStableFunc(c.added, testsLast)
	slices.SortStableFunc(c.removed, testsLast)
	report := trace(g, change{c.seeds, c.files, graphs.Paths, earlier}, options)
	report.Mentions = c.mentions(limit)
	removed := query.Filter(slices.Concat(broken, suspect), func(b Break) bool { return b.Rule == Removed })
	dangling := query.Capped(removed, limit, func(b Break) Dangling { return Dangling{b, b.Cause} })
	unchanged := query.FirstOfEach(graphs.Companions(earlier()), func(c history.Companion) string { return c.File })
	report.Diff = &Diff{
		Base: c.Base, Head: c.Head, Broken: query.First(broken, limit), Suspect: query.First(suspect, limit),
		Changed: query.First(c.changed, limit), Added: query.First(c.added, limit),
		Removed:  query.First(c.removed, limit),
		Dangling: dangling, Untraced: query.First(c.untraced, limit),
		Companions: query.First(unchanged, limit), Modules: c.modules(broken),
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

func newComparison(graphs history.Graphs) *comparison {
	g := graphs.Now.Graph
	c := &comparison{
		Graphs: graphs, g: g, dispatch: query.NewDispatch(g),
		edits: make([]*edit, len(graphs.Paths)), editOf: map[graph.FileID]*edit{},
	}
	ids := make(map[string]graph.FileID, len(g.Files()))
	for id, file := range g.Files() {
		ids[file.Path] = graph.FileID(id)
	}
	graph.Parallel(len(c.edits), func(i int) {
		e := &edit{Path: c.Paths[i], id: ids[c.Paths[i]]}
		c.edits[i] = e
		if old := c.Before.Text(e.Path); old != nil && (e.id != 0 || !c.After.Has(e.Path)) {
			// An old version that cannot be parsed counts as none, so all of the new one is traced.
			if facts, err := lang.Parse(e.Path, old); err == nil {
				e.facts, e.before = facts, newVersion(old, facts)
			}
		}
		if e.id != 0 {
			e.after = presentVersion(g, e.id, c.After.Text(e.Path))
		}
	})
	for _, e := range c.edits {
		if e.id != 0 {
			c.editOf[e.id] = e
		}
	}
	c.versionOf = query.Remembered(func(file graph.FileID) version {
		if e := c.editOf[file]; e != nil {
			return e.after
		}
		return presentVersion(g, file, c.After.Text(g.Files()[file].Path))
	})
	return c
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
