package query

import (
	"slices"
	"strings"

	"graph/graph"
)

// CalleeList is what a symbol uses.
type CalleeList struct {
	Symbol Symbol `json:"symbol"`
	// Calls are in source order. The Next of a method holds the overrides that may run instead.
	Calls List[Use] `json:"calls"`
	// References are named without being called.
	References List[Use] `json:"references"`
	// Unresolved names the calls on receivers of unknown type.
	Unresolved List[string] `json:"unresolved"`
}

// Callees finds what a node and everything in it call, and with Options.Depth what those call.
func Callees(g *graph.Graph, id graph.NodeID, options Options) *CalleeList {
	inside, dispatch := Inside(g, id), NewDispatch(g)
	edges := leaving(g, inside)
	calls := outgoing(where(edges, graph.Relation.IsCall))
	if g.Node(id).Flags.Has(graph.Abstract) {
		calls = append(calls, overrideLinks(g, dispatch, graph.Edge{From: id, To: id, Relation: graph.Calls})...)
	}
	answer := &CalleeList{
		Symbol:     Describe(g, id),
		Calls:      uses(g, calls, options.Limit),
		References: uses(g, outgoing(references(g, edges)), options.Limit),
		Unresolved: Capped(unresolvedNames(g, inside), options.Limit, Printable),
	}
	// One level more than asked shows the overrides of the first.
	deepen(g, id, &answer.Calls, Options{max(options.Depth, 2), options.Limit}, func(use *Use) []*link {
		overrides := overrideLinks(g, dispatch, use.edge)
		if options.Limit > 0 && len(overrides) > manyOverrides {
			use.Overrides, overrides = len(overrides), nil
		}
		if options.Depth <= 1 {
			return overrides
		}
		body := dispatch.constructors(use.Node)
		if !g.Node(use.Node).Kind.IsType() {
			body = Inside(g, use.Node)
		}
		return append(outgoing(where(leaving(g, body), graph.Relation.IsCall)), overrides...)
	})
	return answer
}

// leaving lists the uses that some nodes make of other nodes.
func leaving(g *graph.Graph, ids []graph.NodeID) []graph.Edge {
	inside := setOf(ids)
	var edges []graph.Edge
	for _, id := range ids {
		for _, edge := range g.OutHere(id) {
			recursive := edge.To == ids[0] && edge.Relation.IsCall()
			if !edge.Relation.IsStructural() && (!inside[edge.To] || recursive) {
				edges = append(edges, edge)
			}
		}
	}
	return edges
}

// overrideLinks lists what a call may run in place of its target.
func overrideLinks(g *graph.Graph, d *Dispatch, call graph.Edge) []*link {
	var edges []graph.Edge
	for _, override := range d.overridesRunBy(call) {
		edges = append(edges, newEdge(override, call.To, g.Node(override).Line, graph.Overrides))
	}
	return incoming(g, call.To, edges)
}

func unresolvedNames(g *graph.Graph, ids []graph.NodeID) []string {
	inside := setOf(ids)
	var names []string
	for _, id := range FirstOfEach(slices.Clone(ids), graph.NodeID.File) {
		for _, site := range g.Links(id.File()).Unresolved {
			if inside[site.From] {
				names = append(names, site.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Text lists the callees with the lines that call them.
func (c *CalleeList) Text() string {
	var text strings.Builder
	text.WriteString(c.Symbol.String() + "\n")
	if c.Calls.Total == 0 {
		text.WriteString("No resolved calls into the indexed code.\n")
	}
	c.Calls.Write(&text, "Calls", Use.AsTarget)
	c.References.Write(&text, "References", Use.AsTarget)
	c.Unresolved.WriteInline(&text, "Calls on receivers of unknown type or with an unsure overload",
		func(name string) string { return name })
	return text.String()
}
