package extract

import (
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// FileReaders see each file once its terms can be spelled, and may still add nodes. They are added to
// as the program starts.
var FileReaders []func(*Extractor)

// Argument is a value as far as its own file spells it.
type Argument struct {
	// Key is the name that it is given under, if any.
	Key string
	// Text is that of a string or symbol, and Name the one in which a call or a reference ends.
	Text, Name string
	// Items are the arguments of a call, or what a list or an object holds.
	Items  []Argument
	IsCall bool
}

// ArgumentAt takes apart the value of a node.
func (x *Extractor) ArgumentAt(n syntax.Node) Argument { return x.argument(x.Term(n), 0) }

// Held takes apart what a variable holds.
func (x *Extractor) Held(d *Declaration) Argument { return x.argument(x.valueTerm(d), 0) }

// IsCall reports whether a node calls or builds something.
func (x *Extractor) IsCall(n syntax.Node) bool {
	_, is := x.rules(n).termer.(Call)
	return is
}

func (x *Extractor) argument(id graph.TermID, depth int) (a Argument) {
	const deepest = 3
	var items []graph.TermID
	switch t := x.terms.At(id); {
	case depth > deepest:
	case t.Op == graph.TermLiteral:
		a.Text = x.Tree.Text[t.A:t.B]
	case t.Op == graph.TermPair:
		a = x.argument(graph.TermID(t.B), depth)
		a.Key = strings.TrimSuffix(x.argument(graph.TermID(t.A), depth).Text, ":")
	case t.Op == graph.TermGroup:
		items = x.terms.List(t.A)
	case t.Op == graph.TermCall:
		a.Name, a.IsCall, items = x.argument(graph.TermID(t.A), deepest).Name, true, x.terms.List(t.B)
	case t.Op == graph.TermMember:
		a.Name = x.names[t.B]
	case x.OpOf(t.Expr) == graph.OpDeclared && x.declared[x.exprs[t.Expr].A].Kind.IsData():
		a = x.argument(x.valueTerm(x.declared[x.exprs[t.Expr].A]), depth+1)
	default:
		a.Name = x.lastName(t.Expr)
	}
	if generic := strings.IndexAny(a.Name, "`<"); generic > 0 {
		a.Name = a.Name[:generic]
	}
	for _, item := range items {
		a.Items = append(a.Items, x.argument(item, depth+1))
	}
	return a
}

// AddPlaced records a node that no syntax node stands for, and that has its place already. It returns its index.
func (x *Extractor) AddPlaced(n graph.Node) uint32 {
	d := &Declaration{Node: n}
	if qualifier, _, isMember := strings.Cut(n.Qualified, "."+n.Name); isMember && n.Parent == 0 {
		d.Qualifier = qualifier
	}
	x.AddTo(x.declared[n.Parent], d)
	return d.index
}
