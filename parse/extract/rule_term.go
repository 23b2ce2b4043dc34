package extract

import (
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// This file says what the rules spell as terms, and has the rules that only Language.Terms needs.

// Term implements Termer.
func (Name) Term(x *Extractor, n syntax.Node) graph.TermID {
	b, classes := x.lookup(x.placeOf(n).scope, n.Text(), n.Start())
	if b == nil || len(b.symbols) > 0 || len(classes) > 0 {
		return graph.ExprTerm(x.Expr(n))
	}
	switch held := x.localTerm(b, n.Start(), 0); {
	case held == 0:
		return graph.ExprTerm(x.Expr(n))
	case b.typed && held != b.term: // its declared type may say more than its value
		return x.listTerm(graph.TermChoice, x.Expr(n), held)
	default:
		return held
	}
}

// Term implements Termer.
func (Member) Term(x *Extractor, n syntax.Node) graph.TermID {
	return Access{Of: "0", Name: "$"}.Term(x, n)
}

// Access is a member, where the rule Member does not fit.
type Access struct{ Of, Name syntax.Selector }

// Term implements Termer.
func (r Access) Term(x *Extractor, n syntax.Node) graph.TermID {
	of, name := n.Get(r.Of), n.Get(r.Name)
	if of == name {
		return graph.ExprTerm(x.Expr(n))
	}
	return x.memberTerm(x.Term(of), name.Text(), x.Expr(n))
}

// Subscript is an element under a key.
type Subscript struct{ Of, Key syntax.Selector }

// Term implements Termer.
func (r Subscript) Term(x *Extractor, n syntax.Node) graph.TermID {
	id := x.pairTerm(graph.TermIndex, x.Term(n.Get(r.Of)), x.Term(n.Get(r.Key)))
	x.terms.Table[id].Expr = x.Expr(n)
	return id
}

// Term implements Termer.
func (r Same) Term(x *Extractor, n syntax.Node) graph.TermID { return x.Term(n.Get(r.Of)) }

// Term implements Termer.
func (r Cast) Term(x *Extractor, n syntax.Node) graph.TermID {
	return x.listTerm(graph.TermChoice, x.Expr(n), x.Term(n.Get(r.Of)))
}

// Term implements Termer.
func (r Apply) Term(x *Extractor, n syntax.Node) graph.TermID {
	if r.Op == graph.OpAwait {
		return x.Term(n.Get(r.Of))
	}
	return graph.ExprTerm(x.Expr(n))
}

// Term implements Termer.
func (r Either) Term(x *Extractor, n syntax.Node) graph.TermID {
	return x.anyTerm(x.termsOf(n.All(r.Of))...)
}

// Term implements Termer.
func (r If) Term(x *Extractor, n syntax.Node) graph.TermID {
	return x.anyTerm(x.Term(n.Get(r.Then)), x.Term(n.Get(r.Else)))
}

// Term implements Termer.
func (Null) Term(*Extractor, syntax.Node) graph.TermID { return 0 }

// Term implements Termer.
func (Return) Term(x *Extractor, n syntax.Node) graph.TermID { return x.Term(n.First()) }

// Term implements Termer.
func (Binary) Term(x *Extractor, n syntax.Node) graph.TermID {
	left, right := n.First(), n.Last()
	switch left.Operator() {
	case "+", ".", "..", "<>", "++":
		return x.listTerm(graph.TermJoin, 0, x.Term(left), x.Term(right))
	case "/": // as paths are joined
		slash := left.End() + uint32(strings.IndexByte(x.Tree.Text[left.End():], '/'))
		return x.listTerm(graph.TermJoin, 0, x.Term(left), x.LiteralAt(slash, slash+1), x.Term(right))
	case "%":
		return x.pairTerm(graph.TermFormat, x.Term(left), x.Term(right))
	case "||", "or", "??", "?:":
		return x.anyTerm(x.Term(left), x.Term(right))
	}
	return 0
}

// Term implements Termer.
func (String) Term(x *Extractor, n syntax.Node) graph.TermID {
	if first := n.First(); x.rules(first).role == stringRole && first.Start() == n.Start() { // "a" "b"
		return x.listTerm(graph.TermJoin, 0, x.termsOf(n.All("*"))...)
	}
	at, end := unquoted(n)
	var parts []graph.TermID
	for i := n.Index() + 1; i < n.After(); i++ {
		inner := x.Tree.Node(i)
		if x.rules(inner).evaluator == nil || inner.Start() < at || inner.End() > end {
			continue
		}
		from, to := x.interpolationAround(inner, n)
		if from > at {
			parts = append(parts, x.LiteralAt(at, from))
		}
		parts, at, i = append(parts, x.Term(inner)), min(to, end), inner.After()-1
	}
	if len(parts) == 0 {
		return x.LiteralAt(at, end)
	}
	if at < end {
		parts = append(parts, x.LiteralAt(at, end))
	}
	return x.listTerm(graph.TermJoin, 0, parts...)
}

// unquoted is the span of a string without its prefix and quotes, or of a symbol without its colon.
func unquoted(n syntax.Node) (start, end uint32) {
	text := n.Text()
	if first, last := strings.IndexByte(text, '\n'), strings.LastIndexByte(text, '\n'); first < last &&
		strings.HasPrefix(text, "<<") {
		return n.Start() + uint32(first) + 1, n.Start() + uint32(last)
	}
	quoted := strings.TrimLeft(text, "rRbBfFuUsL$@#:")
	if quoted == "" || strings.IndexByte("\"'`", quoted[0]) < 0 {
		return n.End() - uint32(len(strings.TrimPrefix(text, ":"))), n.End()
	}
	width := 1
	if len(quoted) >= 6 && quoted[1] == quoted[0] && quoted[2] == quoted[0] {
		width = 3
	}
	start = n.End() - uint32(len(quoted)-width)
	return start, max(start, n.Start()+uint32(max(strings.LastIndexByte(text, quoted[0])+1-width, 0)))
}

// interpolationAround is the span of an expression in a string with its marks, which some grammars leave out.
func (x *Extractor) interpolationAround(inner, literal syntax.Node) (start, end uint32) {
	if outer := inner.Parent(); outer != literal &&
		(strings.Contains(outer.Kind(), "interpolat") || strings.Contains(outer.Kind(), "substitution")) {
		inner = outer
	}
	before, end := x.Tree.Text[:inner.Start()], inner.End()
	if strings.HasSuffix(before, "{") && strings.HasPrefix(x.Tree.Text[end:], "}") {
		before, end = before[:len(before)-1], end+1
	}
	return uint32(len(strings.TrimSuffix(before, "$"))), end
}

// Heredoc opens a string whose body the tree keeps among its comments.
type Heredoc struct{}

// Term implements Termer.
func (Heredoc) Term(x *Extractor, n syntax.Node) graph.TermID {
	for i := x.Tree.CommentsBefore(n.End()); i < x.Tree.CommentCount(); i++ {
		if body := x.Tree.Comment(i); !x.Tree.IsComment(i) {
			return x.LiteralAt(body.Start, body.Start+uint32(strings.LastIndexByte(body.Text, '\n')+1))
		}
	}
	return 0
}

// Group is a list or an object.
type Group struct{ Items syntax.Selector }

// Term implements Termer.
func (r Group) Term(x *Extractor, n syntax.Node) graph.TermID {
	// An object may be a table of paths, but a long list is data.
	const mostItems, mostPairs = 16, 400
	var items []graph.TermID
	for _, item := range n.All(r.Items) {
		term := x.Term(item)
		if op := x.terms.At(term).Op; len(items) == mostPairs || len(items) >= mostItems && op != graph.TermPair {
			break
		}
		items = append(items, term)
	}
	var typ graph.ExprID
	if n.Get("type|name").Exists() { // a literal of a named type
		typ = x.Expr(n)
	}
	return x.listTerm(graph.TermGroup, typ, items...)
}

// Term implements Termer.
func (Tuple) Term(x *Extractor, n syntax.Node) graph.TermID { return Group{Items: "*"}.Term(x, n) }

// Term implements Termer.
func (Rest) Term(x *Extractor, n syntax.Node) graph.TermID {
	return x.pairTerm(graph.TermSpread, x.Term(n.First()), 0)
}

// Term implements Termer. A node that lacks one of the two sides has the value of the other.
func (r Keyword) Term(x *Extractor, n syntax.Node) graph.TermID {
	key, value := n.Get(r.Name), n.Get(r.Value)
	if !key.Exists() || !value.Exists() || key == value {
		return x.Term(value.Or(key))
	}
	return x.Keyed(key, x.Term(value))
}

// Keyed is a value under the key that a node spells.
func (x *Extractor) Keyed(key syntax.Node, value graph.TermID) graph.TermID {
	literal := x.LiteralAt(unquoted(key))
	x.terms.Table[literal].Inputs = 0
	return x.pairTerm(graph.TermPair, literal, value)
}

// Assignment gives a value to a variable or a member. Among arguments or in an initializer it is a named value.
type Assignment struct{ Target, Value syntax.Selector }

// Term implements Termer.
func (r Assignment) Term(x *Extractor, n syntax.Node) graph.TermID {
	return Keyword{Name: r.Target, Value: r.Value}.Term(x, n)
}

// Term implements Termer.
func (Function) Term(x *Extractor, n syntax.Node) graph.TermID {
	switch d := x.definitions[n.Index()]; {
	case d == nil:
		return 0
	case d.IsNode():
		return graph.ExprTerm(x.Declared(d))
	default:
		return x.addTerm(graph.Term{Op: graph.TermLambda, A: uint32(x.resultTerm(d)), B: functionNumber(d)})
	}
}

// Term implements Termer.
func (r Call) Term(x *Extractor, n syntax.Node) graph.TermID {
	callee, name := r.callee(x, n)
	written := n.Get(r.Callee).Or(n.First())
	function := graph.ExprTerm(callee)
	switch receiver := n.Get(r.Receiver); {
	case receiver.Exists():
		function = x.memberTerm(x.Term(receiver), name.Text(), callee)
	case r.New:
	case x.terms.At(x.Term(written)).Op == graph.TermMember:
		member := x.terms.At(x.Term(written))
		function = x.memberTerm(graph.TermID(member.A), x.names[member.B], callee)
	case x.terms.At(x.Term(written)).Op != graph.TermExpr && !x.language.MethodsApart:
		function = x.Term(written)
	}
	// Arguments are left out of an expression that only this term needs.
	expr := x.places[n.Index()].expr
	if expr == 0 && callee != 0 {
		expr = r.build(x, n, callee, nil)
	}
	id := x.callTerm(function, x.termsOf(r.arguments(n)), expr)
	x.terms.Table[id].C = name.Or(written).Or(n).LastLine()
	return id
}

func (x *Extractor) callTerm(callee graph.TermID, args []graph.TermID, expr graph.ExprID) graph.TermID {
	t := graph.Term{Op: graph.TermCall, A: uint32(callee), B: x.termList(args), Expr: expr, Inputs: x.inputsOf(callee)}
	return x.addTerm(t, args...)
}

// Annotation is a decorator or an attribute. Name may also pick a whole call.
type Annotation struct{ Name, Args syntax.Selector }

// Term implements Termer.
func (r Annotation) Term(x *Extractor, n syntax.Node) graph.TermID {
	named := x.Term(n.Get(r.Name))
	if x.terms.At(named).Op == graph.TermCall {
		return named
	}
	return x.callTerm(named, x.termsOf(n.All(r.Args)), 0)
}
