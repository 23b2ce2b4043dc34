package query

import (
	"slices"
	"strings"

	"graph/graph"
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
	// Possible are the calls of the same name on receivers of unknown type, or with an unsure overload.
	Possible List[Use] `json:"possible"`
	Mentions
}

const (
	// PossibleTitle heads a list of possible callers.
	PossibleTitle = "Possible callers, same name on a receiver of unknown type or with an unsure overload"
	noUsers       = "No callers, references or unresolved calls of this name in the indexed code.\n"
)

// Callers finds who uses a node, and with Options.Depth who calls those.
func Callers(g *graph.Graph, id graph.NodeID, options Options) *CallerList {
	dispatch := NewDispatch(g)
	users, possible := dispatch.Users(id), PossibleCallers(g, id)
	list := func(edges []graph.Edge) List[Use] { return usesOf(g, id, edges, options.Limit) }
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

// Users is the gist of a CallerList, from the graph alone and without tests.
type Users struct {
	Uses     List[Use] `json:"uses"`
	Possible int       `json:"possible"`
}

// UsersOf lists the first few calls of a node and references to it, and counts its possible calls.
func UsersOf(g *graph.Graph, id graph.NodeID, limit int) Users {
	inProduct := func(e graph.Edge) bool { return !g.IsTest(e.From) }
	users := Filter(NewDispatch(g).Users(id), inProduct)
	edges := slices.Concat(where(users, graph.Relation.IsCall), where(references(g, users), IsUse))
	return Users{usesOf(g, id, edges, limit), len(Filter(PossibleCallers(g, id), inProduct))}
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
