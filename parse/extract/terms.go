package extract

import (
	"slices"
	"sort"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// Termer gives the term that a node spells. A node without one is known only by its expression.
type Termer interface {
	Term(x *Extractor, n syntax.Node) graph.TermID
}

// TermFunc is a function as a Termer.
type TermFunc func(x *Extractor, n syntax.Node) graph.TermID

// Term calls f.
func (f TermFunc) Term(x *Extractor, n syntax.Node) graph.TermID { return f(x, n) }

// maxTermDepth ends the spelling of a value that is nested too deep to be a key.
const maxTermDepth = 64

// Term is the term that a node spells. It is for use after the walk.
func (x *Extractor) Term(n syntax.Node) graph.TermID {
	termer := x.rules(n).termer
	if termer == nil {
		return graph.ExprTerm(x.Expr(n))
	}
	at := &x.places[n.Index()]
	if at.state&spelled == 0 && x.depth < maxTermDepth {
		at.state |= spelled
		x.depth++
		at.term = termer.Term(x, n)
		x.depth--
	}
	return at.term
}

func (x *Extractor) termsOf(nodes []syntax.Node) []graph.TermID {
	terms := make([]graph.TermID, len(nodes))
	for i, n := range nodes {
		terms[i] = x.Term(n)
	}
	return terms
}

// addTerm gives a term the inputs of its operands too.
func (x *Extractor) addTerm(t graph.Term, operands ...graph.TermID) graph.TermID {
	for _, operand := range operands {
		t.Inputs |= x.inputsOf(operand)
	}
	x.terms.Table = append(x.terms.Table, t)
	return graph.TermID(len(x.terms.Table) - 1)
}

func (x *Extractor) inputsOf(id graph.TermID) graph.Inputs {
	t := x.terms.At(id)
	if t.Op != graph.TermExpr {
		return t.Inputs
	}
	expr := x.exprs[t.Expr]
	if expr.Op == graph.OpElse {
		expr = x.exprs[expr.A]
	}
	if (expr.Op == graph.OpMember || expr.Op == graph.OpMethod) && x.OpOf(graph.ExprID(expr.A)) == graph.OpSelf {
		return graph.FromReceiver
	}
	return 0
}

func (x *Extractor) termList(items []graph.TermID) uint32 {
	if len(items) == 0 {
		return 0
	}
	at := len(x.terms.Lists)
	x.terms.Lists = append(append(x.terms.Lists, graph.TermID(len(items))), items...)
	return uint32(at)
}

// listTerm builds TermJoin, TermChoice or TermGroup.
func (x *Extractor) listTerm(op graph.TermOp, expr graph.ExprID, items ...graph.TermID) graph.TermID {
	return x.addTerm(graph.Term{Op: op, A: x.termList(items), Expr: expr}, items...)
}

// pairTerm builds an operation on two terms.
func (x *Extractor) pairTerm(op graph.TermOp, a, b graph.TermID) graph.TermID {
	return x.addTerm(graph.Term{Op: op, A: uint32(a), B: uint32(b)}, a, b)
}

// anyTerm is any one of some terms.
func (x *Extractor) anyTerm(choices ...graph.TermID) graph.TermID {
	var distinct []graph.TermID
	for _, choice := range choices {
		if choice != 0 && len(distinct) < maxWrites && !slices.Contains(distinct, choice) {
			distinct = append(distinct, choice)
		}
	}
	switch len(distinct) {
	case 0:
		return 0
	case 1:
		return distinct[0]
	}
	return x.listTerm(graph.TermChoice, 0, distinct...)
}

// LiteralAt is the text between two offsets, as a term.
func (x *Extractor) LiteralAt(start, end uint32) graph.TermID {
	text := x.Tree.Text[start:end]
	t := graph.Term{Op: graph.TermLiteral, A: start, B: end, C: graph.LiteralHash(text)}
	if len(text) > 1 && !strings.ContainsAny(text, " \n") {
		t.Inputs = graph.FromWord
	}
	return x.addTerm(t)
}

// memberTerm needs no term of its own unless its receiver has one.
func (x *Extractor) memberTerm(of graph.TermID, name string, expr graph.ExprID) graph.TermID {
	if x.terms.At(of).Op == graph.TermExpr && expr != 0 {
		return graph.ExprTerm(expr)
	}
	return x.addTerm(graph.Term{Op: graph.TermMember, A: uint32(of), B: uint32(x.Intern(name)), Expr: expr}, of)
}

// assignment gives source to the name, or to the pattern around it, in a statement.
type assignment struct {
	name, source, statement syntax.Node
	appends                 bool
}

// localTerm is what a parameter or local variable may hold at an offset: the assignments back to the last
// that surely ran.
func (x *Extractor) localTerm(b *binding, at uint32, depth int) graph.TermID {
	var choices []graph.TermID
	ended := sort.Search(len(b.assignments), func(i int) bool { return b.assignments[i].statement.End() > at })
	for _, a := range slices.Backward(b.assignments[max(ended-maxWrites, 0):ended]) {
		value := x.partOf(a.name, x.Term(a.source))
		if a.appends && depth < maxAppends {
			value = x.listTerm(graph.TermJoin, 0, x.localTerm(b, a.statement.Start(), depth+1), value)
		}
		choices = append(choices, value)
		if at <= blockAround(a.statement).End() || a.statement == b.declaredIn {
			return x.anyTerm(choices...)
		}
	}
	return x.anyTerm(append(choices, x.paramTerm(b))...)
}

// maxAppends bounds the additions to one variable that are followed, since each may double the choices.
const maxAppends = 2

func blockAround(statement syntax.Node) syntax.Node {
	block := statement.Parent()
	if block.Start() == statement.Start() && strings.HasSuffix(block.Kind(), "statement") {
		return block.Parent()
	}
	return block
}

// partOf is the part of a value that goes to a name: all of it, unless the name is in a pattern.
func (x *Extractor) partOf(name syntax.Node, value graph.TermID) graph.TermID {
	key, pattern := name, name.Parent()
	if x.rules(pattern).pattern == nil && pattern.Kind() != "" && x.rules(pattern).parameter == nil {
		if outer := x.rules(pattern.Parent()); outer.pattern != nil && outer.termer == nil {
			key, pattern = pattern.First(), pattern.Parent() // {key: name} or {name = fallback}
		}
	}
	switch rules := x.rules(pattern); {
	case value == 0, rules.pattern == nil, rules.wraps != nil, rules.parameter != nil:
		return value
	case rules.termer != nil: // a tuple
		return 0
	}
	return x.memberTerm(value, key.Text(), 0)
}

// paramTerm is 0 for a binding that is no parameter.
func (x *Extractor) paramTerm(b *binding) graph.TermID {
	d, name := b.scope.declaration, b.parameter
	if b.term != 0 || !name.Exists() || d == nil || b.scope.kind != functionScope {
		return b.term
	}
	position := slices.IndexFunc(d.Params, func(p Parameter) bool {
		return p.Pattern.Index() <= name.Index() && name.Index() < p.Pattern.After()
	})
	if position < 0 {
		return 0
	}
	t := graph.Term{
		Op: graph.TermParam, A: functionNumber(d), B: uint32(position), C: uint32(x.Intern(b.name)),
		Expr: x.read(b, b.scope, b.scope.body),
	}
	if d.IsNode() && position < graph.MaxInputs {
		t.Inputs = 1 << position
	}
	if b.term = x.addTerm(t); d.Params[position].Pattern != name {
		b.term = x.partOf(name, b.term)
	}
	return b.term
}

func functionNumber(d *Declaration) uint32 {
	if d.IsNode() {
		return d.index
	}
	return graph.FirstLambda + uint32(d.Syntax.Index())
}

// resultTerm is what a function returns, if it is short enough to do little else.
func (x *Extractor) resultTerm(d *Declaration) graph.TermID {
	const mostLines = 20
	if d.Syntax.LastLine()-d.Syntax.Line() >= mostLines {
		return 0
	}
	results := x.termsOf(d.sources)
	if x.rules(d.Body).termer != nil {
		results = append(results, x.Term(d.Body))
	}
	if d.Flags.Has(graph.Property) {
		results = append(results, x.Term(d.Syntax.Get("value")))
	}
	return x.anyTerm(results...)
}

// Spell is a string as far as this file's literals and local variables tell it, with holes for the rest.
func (x *Extractor) Spell(n syntax.Node) string {
	const mostParts = 200
	var text strings.Builder
	parts := 0
	var spell func(id graph.TermID)
	spell = func(id graph.TermID) {
		switch t := x.terms.At(id); {
		case parts == mostParts:
		case t.Op == graph.TermLiteral:
			text.WriteString(x.Tree.Text[t.A:t.B])
		case t.Op == graph.TermJoin:
			parts++
			for _, part := range x.terms.List(t.A) {
				spell(part)
			}
		case t.Op == graph.TermFormat:
			spell(graph.TermID(t.A))
		default:
			text.WriteString(graph.Hole(""))
		}
	}
	spell(x.Term(n))
	return text.String()
}
