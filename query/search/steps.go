package search

import (
	"slices"

	"graph/graph"
	"graph/query"
)

// Step is one way in which control may pass from a symbol to another.
type Step struct {
	To graph.NodeID
	// Line is in the file of the symbol that the step leaves. It is 0 for a step that no line spells out.
	Line     uint32
	Way      Way
	Inferred bool
}

// Way says how a step is taken.
type Way uint8

// The ways, surest first.
const (
	Calls Way = iota
	Instantiates
	// Dispatches leads from a method to an override, and Has from a type to its constructor or
	// from a function to one declared in it.
	Dispatches
	Has
	// Uses leads to a function or table that is passed on or stored.
	Uses
	// MayCall leads from a call on a receiver of unknown type to a method of that name.
	MayCall
)

func (w Way) String() string {
	return [...]string{"calls", "instantiates", "dispatches to", "has", "uses", "may call"}[w]
}

const (
	// fewUsers is the most files that are loaded to find a symbol's overrides or callers.
	fewUsers = 10
	// A call on an unknown receiver may reach any of a few methods of its name, or the candidates among more.
	fewNamesakes, manyNamesakes = 3, 40
)

// Steps lists the ways on from a symbol, to symbols that the question may be after.
func (r *Ranking) Steps(id graph.NodeID) []Step {
	steps, known := r.steps[id]
	if known {
		return steps
	}
	from := r.g.Node(id)
	for _, edge := range r.g.OutHere(id) {
		if edge.To.File() == graph.Outside || edge.Relation == graph.Imports || edge.Relation.IsProse() {
			continue
		}
		if way, ok := wayOf(from, r.g.Node(edge.To), edge.Relation); ok {
			steps = append(steps, Step{edge.To, edge.Line * uint32(flag(way != Has)), way, edge.Confidence == graph.Inferred})
		}
	}
	steps = slices.Concat(steps, r.overrides(id, from), r.guesses(id))
	steps = slices.DeleteFunc(steps, func(s Step) bool { return s.To == id || r.Aside(s.To) })
	if r.steps == nil {
		r.steps = map[graph.NodeID][]Step{}
	}
	r.steps[id] = steps
	return steps
}

func wayOf(from, to *graph.Node, relation graph.Relation) (Way, bool) {
	switch {
	case to == nil:
		return 0, false
	case relation == graph.Instantiates:
		return Instantiates, true
	case relation.IsCall():
		return Calls, true
	case relation == graph.References:
		return Uses, to.Kind.IsCallable() || to.Kind == graph.Constant || to.Kind == graph.Variable
	}
	inner := to.Kind == graph.Constructor || to.Kind.IsCallable() && !from.Kind.IsType() && from.Kind != graph.KindFile
	return Has, relation.IsStructural() && inner
}

func (r *Ranking) overrides(id graph.NodeID, from *graph.Node) (steps []Step) {
	if from.Kind != graph.Method {
		return nil
	}
	edges := r.g.InHere(id)
	if users := r.g.UserFiles(id); users > 0 && users <= fewUsers {
		edges = r.g.In(id)
	} else if users > 0 {
		for _, c := range r.namesakes(from.Name) {
			edges = append(edges, r.g.OutHere(c)...)
		}
	}
	for _, edge := range edges {
		if step := (Step{To: edge.From, Way: Dispatches}); edge.Relation == graph.Overrides && edge.To == id && !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	return steps
}

func (r *Ranking) guesses(id graph.NodeID) (steps []Step) {
	for _, site := range r.g.Links(id.File()).Unresolved {
		if site.From != id {
			continue
		}
		targets := r.namesakes(site.Name)
		if count := len(r.g.Postings(graph.Names, graph.NameKey(site.Name))); count > manyNamesakes {
			continue
		} else if count <= fewNamesakes && LooksLikeCode(site.Name) {
			targets = r.g.Named(site.Name)
		}
		for _, to := range targets {
			if n := r.g.Node(to); n.Name == site.Name && n.Kind.IsCallable() && query.MayCall(r.g.File(id), r.g.File(to), n) {
				steps = append(steps, Step{To: to, Line: site.Line, Way: MayCall})
			}
		}
	}
	return steps
}

// namesakes lists the shortlisted symbols with a name.
func (r *Ranking) namesakes(name string) []graph.NodeID {
	if r.byName == nil {
		r.byName = map[string][]graph.NodeID{}
		for _, c := range r.Candidates {
			name := r.g.Node(c.ID).Name
			r.byName[name] = append(r.byName[name], c.ID)
		}
	}
	return r.byName[name]
}

// Aside reports whether a symbol is test code that the question does not ask for, or lies outside Options.In.
func (r *Ranking) Aside(id graph.NodeID) bool {
	return id.File() == graph.Outside || r.asked&graph.TestFile == 0 && r.g.IsTest(id) || !r.options.Allows(r.g.File(id).Path)
}
