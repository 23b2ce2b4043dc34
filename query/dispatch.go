package query

import (
	"slices"
	"sync"

	"graph/graph"
)

const (
	// deepestDispatch is how many levels of inheritance may lie between what a call
	// names and what it runs. It keeps the work linear on a line of thousands of subclasses.
	deepestDispatch = 100
	// manyOverrides is the most that a method may have for a call of it to say something of each.
	manyOverrides = 12
)

// Dispatch works out what a call may run in place of what it names: an override, or a class's
// constructor. It remembers what it has read, so a search should keep one throughout.
type Dispatch struct {
	g *graph.Graph
	// above and below take one step of inheritance.
	above, below func(graph.NodeID) []graph.NodeID
	// virtualUses lists the uses of a method that may run an override.
	virtualUses func(graph.NodeID) []graph.Edge
	isBroad     func(graph.NodeID) bool
}

// NewDispatch reads nothing yet.
func NewDispatch(g *graph.Graph) *Dispatch {
	d := &Dispatch{g: g}
	d.above = Remembered(func(id graph.NodeID) []graph.NodeID { return directBases(g, id) })
	d.below = Remembered(func(id graph.NodeID) []graph.NodeID { return directlyDerived(g, id) })
	d.virtualUses = Remembered(func(id graph.NodeID) []graph.Edge { return Filter(g.In(id), isVirtual) })
	d.isBroad = Remembered(func(id graph.NodeID) bool {
		return g.Node(id).Kind == graph.Method && len(slices.DeleteFunc(d.derived(id), g.IsTest)) > manyOverrides
	})
	return d
}

// IsBroad reports whether a method has so many overrides outside tests that a call of it says little about any of them.
func (d *Dispatch) IsBroad(method graph.NodeID) bool { return d.isBroad(method) }

// Bases is the function Bases, as far as a call reaches.
func (d *Dispatch) Bases(id graph.NodeID) []graph.NodeID {
	return closure(deepestDispatch, d.above, id)
}

func (d *Dispatch) derived(id graph.NodeID) []graph.NodeID {
	return closure(deepestDispatch, d.below, id)
}

// Users lists the edges that use a node. An edge whose To is another node
// reaches it through that one: a method that it overrides, the class that it
// constructs or, for a class, its constructor.
func (d *Dispatch) Users(id graph.NodeID) []graph.Edge {
	edges := d.DirectUsers(id)
	for _, base := range d.Overridden(id) {
		edges = append(edges, Filter(base.Uses, base.MayRunOverride)...)
	}
	return edges
}

// DirectUsers is the part of Users that comes through no base method.
func (d *Dispatch) DirectUsers(id graph.NodeID) []graph.Edge {
	edges := slices.DeleteFunc(d.g.In(id), func(e graph.Edge) bool { return e.Relation.IsStructural() })
	switch kind := d.g.Node(id).Kind; {
	case kind == graph.Constructor:
		for _, class := range d.constructed(id) {
			edges = append(edges, where(d.g.In(class), graph.Relation.IsCall)...)
		}
	case kind.IsType():
		isNew := func(e graph.Edge) bool {
			return e.Relation.IsCall() && e.Receiver != graph.ExactReceiver && d.g.Node(e.From).Kind != graph.Constructor
		}
		for _, constructor := range ownConstructors(d.g, id) {
			edges = append(edges, Filter(d.g.In(constructor), isNew)...)
		}
	}
	return edges
}

// BaseMethod is a method as one of its overrides sees it.
type BaseMethod struct {
	ID graph.NodeID
	// Uses are those that may run some override, and must not be changed.
	Uses []graph.Edge
	// MayRunOverride tells which of them may run this one.
	MayRunOverride func(graph.Edge) bool
}

// Overridden lists, nearest first, the methods that a node overrides and that are in use.
func (d *Dispatch) Overridden(override graph.NodeID) (bases []BaseMethod) {
	if kind := d.g.Node(override).Kind; kind == graph.Constructor || kind.IsType() {
		return nil
	}
	related := d.relatedTo(override)
	mayRun := func(e graph.Edge) bool { return d.takesAnyReceiver(e) || related(e.From) }
	for _, base := range d.Bases(override) {
		if uses := d.virtualUses(base); len(uses) > 0 {
			bases = append(bases, BaseMethod{base, uses, mayRun})
		}
	}
	return bases
}

// overridesRunBy is the inverse of Overridden.
func (d *Dispatch) overridesRunBy(use graph.Edge) []graph.NodeID {
	switch {
	case !isVirtual(use) || d.g.Node(use.To).Kind.IsType():
		return nil
	case d.takesAnyReceiver(use):
		return d.derived(use.To)
	}
	return Filter(d.derived(use.To), d.relatedTo(use.From))
}

func isVirtual(e graph.Edge) bool {
	return IsUse(e.Relation) && e.Receiver != graph.ExactReceiver
}

// takesAnyReceiver holds for all of Go, which promotes the methods of an embedded interface, whose value may be of any type.
func (d *Dispatch) takesAnyReceiver(e graph.Edge) bool {
	return e.Receiver == graph.AnyReceiver || d.g.File(e.From).IsGo()
}

// relatedTo tests whether one object can be of both the type around id and the type around another node.
func (d *Dispatch) relatedTo(id graph.NodeID) func(graph.NodeID) bool {
	kin := sync.OnceValue(func() map[graph.NodeID]bool {
		class, ok := typeAround(d.g, id)
		if !ok {
			return nil
		}
		heirs := append(d.derived(class), class)
		return setOf(append(heirs, closure(deepestDispatch, d.above, heirs...)...))
	})
	return func(other graph.NodeID) bool {
		class, ok := typeAround(d.g, other)
		// The receiver within a nested type may be that of the type around it.
		if _, nested := typeAround(d.g, class); !ok || nested || kin() == nil {
			return true
		}
		return kin()[class]
	}
}

func typeAround(g *graph.Graph, id graph.NodeID) (graph.NodeID, bool) {
	for id, ok := g.Parent(id); ok; id, ok = g.Parent(id) {
		if g.Node(id).Kind.IsType() {
			return id, true
		}
	}
	return 0, false
}

// ownConstructors lists the constructors that a type declares.
func ownConstructors(g *graph.Graph, id graph.NodeID) (found []graph.NodeID) {
	for _, edge := range g.OutHere(id) {
		if edge.Relation.IsStructural() && g.Node(edge.To).Kind == graph.Constructor {
			found = append(found, edge.To)
		}
	}
	return found
}

// constructors lists what a call of a class runs.
func (d *Dispatch) constructors(class graph.NodeID) []graph.NodeID {
	if own := ownConstructors(d.g, class); len(own) > 0 || d.g.Node(class).Kind != graph.Class {
		return own
	}
	for _, base := range d.Bases(class) {
		if found := ownConstructors(d.g, base); len(found) > 0 {
			return found
		}
	}
	return nil
}

// constructed is the inverse of constructors.
func (d *Dispatch) constructed(constructor graph.NodeID) []graph.NodeID {
	class, ok := Owner(d.g, constructor)
	if !ok {
		return nil
	}
	lacksOwn := func(heir graph.NodeID) bool { return len(ownConstructors(d.g, heir)) == 0 }
	heirs := closure(deepestDispatch, func(id graph.NodeID) []graph.NodeID { return Filter(d.below(id), lacksOwn) }, class)
	return append([]graph.NodeID{class}, heirs...)
}
