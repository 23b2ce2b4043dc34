package search

import (
	"slices"
	"strings"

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
	// Relation is that of the edge, if the step follows one.
	Relation graph.Relation
}

// Verb is the word for the step, which for a crossing is its relation.
func (s Step) Verb() string {
	if s.Relation.IsCrossing() || s.Relation == graph.HandledBy {
		return strings.ReplaceAll(s.Relation.String(), "_", " ")
	}
	return s.Way.String()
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
	// MayHold leads from a field, a variable or a registry to a function that is stored in it.
	MayHold
	// MayCall leads from a call on a receiver of unknown type to a method of that name.
	MayCall
)

func (w Way) String() string {
	return [...]string{"calls", "instantiates", "dispatches to", "has", "uses", "may hold", "may call"}[w]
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
		to := r.g.Node(edge.To)
		way, ok := wayOf(from, to, edge.Relation)
		if ok || way == Uses && edge.To.File() == id.File() && len(r.held(edge.To, to)) > 0 {
			steps = append(steps, Step{edge.To, edge.Line * uint32(flag(way != Has)), way,
				edge.Confidence == graph.Inferred, edge.Relation})
		}
	}
	steps = slices.Concat(steps, r.overrides(id, from), r.held(id, from), r.guesses(id))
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
	// Calling a function that stands for a class runs none of its methods.
	inner := to.Kind == graph.Constructor || to.Kind.IsCallable() && !from.Kind.IsType() &&
		from.Kind != graph.KindFile &&
		(to.Kind != graph.Method || to.Flags.Has(graph.Local))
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
		if step := (Step{To: edge.From, Way: Dispatches}); edge.Relation == graph.Overrides && edge.To == id &&
			!slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	return steps
}

// registering are the words for a function that stores the one it is given.
var registering = wordLists.Set("registering")

// held finds the functions that a line assigns to a field or variable, or that are passed to a function that fills it.
func (r *Ranking) held(id graph.NodeID, data *graph.Node) (steps []Step) {
	if !data.Kind.IsData() {
		return nil
	}
	add := func(to graph.NodeID) {
		if n, step := r.g.Node(to), (Step{To: to, Way: MayHold}); to.File() != graph.Outside && n != nil &&
			n.Kind.IsCallable() && !n.Flags.Has(graph.Property) && !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	addNamedAt := func(site graph.Edge) {
		for _, edge := range r.g.OutHere(site.From) {
			if edge.Line == site.Line && edge.Relation == graph.References && edge.To != site.To &&
				(edge.To.File() == site.From.File() || r.byID[edge.To] != nil) {
				add(edge.To)
			}
		}
	}
	if data.Kind == graph.Field { // it may be declared by its first assignment
		for i, n := range r.g.Nodes(id.File()) {
			if n.Kind.IsCallable() && n.FirstLine <= data.Line && data.Line <= n.LastLine {
				addNamedAt(graph.Edge{From: r.g.NodeAt(id.File(), i), Line: data.Line})
			}
		}
	}
	for _, use := range r.g.InHere(id) {
		if use.Relation != graph.References {
			continue
		}
		addNamedAt(use)
		filler := use.From
		if outer, ok := r.g.Parent(filler); ok && r.g.Node(outer).Kind.IsCallable() {
			filler = outer // a decorator that takes arguments
		}
		if words := Words(r.g.Node(filler).Name); len(words) == 0 || !registering(words[0]) ||
			r.g.UserFiles(filler) > fewUsers {
			continue
		}
		for _, call := range r.g.In(filler) {
			if isDecorator := call.Line < r.g.Node(call.From).Line; isDecorator {
				add(call.From)
			} else if call.Relation.IsCall() {
				addNamedAt(call)
			}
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
			if n := r.g.Node(to); n.Name == site.Name && n.Kind.IsCallable() &&
				query.MayCall(r.g.File(id), r.g.File(to), n) {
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
	return id.File() == graph.Outside || r.asked&graph.TestFile == 0 && r.g.IsTest(id) ||
		!r.options.Allows(r.g.File(id).Path)
}
