package query

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
)

// CallerList is who uses a symbol.
type CallerList struct {
	Symbol Symbol `json:"symbol"`
	// Calls include those through an interface or a base method.
	Calls List[Use] `json:"calls"`
	// References name the symbol without calling it.
	References List[Use] `json:"references"`
	// Derived are the direct subtypes or overrides, which have callers of their own.
	Derived List[Use] `json:"derived"`
	// Possible are the calls of the same name on receivers of unknown type.
	Possible List[Use] `json:"possible"`
	Mentions
}

const (
	// PossibleTitle heads a list of possible callers.
	PossibleTitle = "Possible callers, same name on a receiver of unknown type"
	noUsers       = "No callers, references or unresolved calls of this name in the indexed code.\n"
)

// Callers finds who uses a node, and with Options.Depth who calls those.
func Callers(g *graph.Graph, id graph.NodeID, options Options) *CallerList {
	dispatch := NewDispatch(g)
	users, possible := dispatch.Users(id), PossibleCallers(g, id)
	list := func(edges []graph.Edge) List[Use] { return UsesOf(g, id, edges, options.Limit) }
	answer := &CallerList{
		Symbol:     Describe(g, id),
		Calls:      list(where(users, graph.Relation.IsCall)),
		References: list(references(g, users)),
		Derived:    list(where(users, derives)),
		Possible:   rankPossible(g, id, possible, options.Limit),
		Mentions:   mentionsBeside(g, id, slices.Concat(shown(g, users), possible), options.Limit),
	}
	deepen(g, id, &answer.Calls, options, func(use *Use) []*link {
		return incoming(g, use.Node, where(dispatch.Users(use.Node), graph.Relation.IsCall))
	})
	return answer
}

// shown keeps the edges that one of the lists of a CallerList takes.
func shown(g *graph.Graph, users []graph.Edge) []graph.Edge {
	return Filter(users, func(e graph.Edge) bool { return !IsDeclarative(g, e) })
}

// HasUsers reports whether anything but comments and documents may use the symbol.
func (c *CallerList) HasUsers() bool {
	return c.Calls.Total+c.References.Total+c.Possible.Total > 0 || c.MayBeUsed
}

// Text lists the callers with their sites.
func (c *CallerList) Text() string {
	var text strings.Builder
	text.WriteString(c.Symbol.String() + "\n")
	switch {
	case !c.HasUsers():
		text.WriteString(noUsers)
	case c.Calls.Total == 0:
		text.WriteString("No resolved calls.\n")
	}
	c.Calls.Write(&text, "Called by", Use.AsUser)
	c.References.Write(&text, "Referenced by", Use.AsUser)
	c.Derived.Write(&text, "Extended by", Use.AsUser)
	c.Possible.Write(&text, PossibleTitle, Use.AsUser)
	c.Write(&text)
	return text.String()
}

// AccessList is the code that reads, or else that writes, a table or the like.
type AccessList struct {
	Symbol   Symbol    `json:"symbol"`
	Accesses List[Use] `json:"accesses"`
	// Models are the types that are mapped to a table. Code may reach it through one of them unseen.
	Models List[Symbol] `json:"models"`

	relation graph.Relation
}

// Accesses finds the users of a node by one relation.
func Accesses(g *graph.Graph, id graph.NodeID, relation graph.Relation, limit int) *AccessList {
	var edges []graph.Edge
	var models []graph.NodeID
	for _, edge := range g.In(id) {
		if edge.Relation == relation {
			edges = append(edges, edge)
		} else if edge.Relation == graph.References && g.KeyOf(edge).Kind == crossings.Table {
			models = append(models, edge.From)
		}
	}
	return &AccessList{Describe(g, id), UsesOf(g, id, edges, limit), DescribeAll(g, models, limit), relation}
}

// Text lists the sites.
func (a *AccessList) Text() string {
	var text strings.Builder
	text.WriteString(a.Symbol.String() + "\n")
	title := "Read by"
	if a.relation == graph.Writes {
		title = "Written by"
	}
	if a.Accesses.Total == 0 {
		text.WriteString(title + " nothing that could be linked. `graph callers` lists the lines that name it.\n")
	}
	a.Accesses.Write(&text, title, Use.AsUser)
	a.Models.Write(&text, "Other code may do so through a generic repository or an object of its models",
		Symbol.Summary)
	return text.String()
}

// SubtypeList is what inherits, implements or overrides a symbol.
type SubtypeList struct {
	Symbol Symbol `json:"symbol"`
	// Subtypes holds the indirect ones too, with Via naming their own base.
	Subtypes List[Use] `json:"subtypes"`
}

// Subtypes finds the subclasses and implementations of a type or the overrides of a method, at any depth.
func Subtypes(g *graph.Graph, id graph.NodeID, options Options) *SubtypeList {
	var edges []graph.Edge
	closure(anyDepth, func(base graph.NodeID) (derived []graph.NodeID) {
		for _, edge := range derivedEdges(g, base) {
			if edge.From != id {
				edges, derived = append(edges, edge), append(derived, edge.From)
			}
		}
		return derived
	}, id)
	edges = FirstOfEach(edges, func(e graph.Edge) graph.NodeID { return e.From })
	return &SubtypeList{Describe(g, id), UsesOf(g, id, edges, options.Limit)}
}

// Text lists the subtypes.
func (s *SubtypeList) Text() string {
	var text strings.Builder
	text.WriteString(s.Symbol.String() + "\n")
	if s.Subtypes.Total == 0 {
		text.WriteString("Nothing in the indexed code inherits, implements or overrides it.\n")
	}
	s.Subtypes.Write(&text, "Extended by", Use.AsUser)
	return text.String()
}
