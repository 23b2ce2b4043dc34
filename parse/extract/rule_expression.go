package extract

import (
	"slices"

	"graph/graph"
	"graph/parse/syntax"
)

// Name is an identifier.
type Name struct{}

func (Name) role() role { return nameRole }

// Expr implements Evaluator.
func (Name) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	return x.Narrowed(n, x.Lookup(n.Text(), n))
}

// Use implements User.
func (Name) Use(x *Extractor, n syntax.Node) {
	if !slices.Contains(x.language.Labels, n.Field()) && !x.IsLocal(n) {
		x.Refer(graph.References, x.Lookup(n.Text(), n), n)
	}
}

// Destructure implements Pattern.
func (Name) Destructure(x *Extractor, n syntax.Node, value Lazy, bind Binder) {
	if n.Text() != "" {
		x.Consume(n)
		bind(n, value)
	}
}

// Member is the member that the last child names of the first child.
type Member struct{}

func (Member) role() role { return memberRole }

func (x *Extractor) member(n syntax.Node) graph.ExprID {
	return x.Member(x.Expr(n.First()), n.Last().Text())
}

// Expr implements Evaluator.
func (Member) Expr(x *Extractor, n syntax.Node) graph.ExprID { return x.Narrowed(n, x.member(n)) }

// Declare implements Declarer.
func (Member) Declare(x *Extractor, n syntax.Node) {
	x.Consume(n.Last())
	x.WalkChildren(n)
}

// Use implements User.
func (Member) Use(x *Extractor, n syntax.Node) {
	if x.Expr(n.First()) != 0 {
		x.Refer(graph.References, x.member(n), n.Last())
	}
}

// Self is the receiver, as a keyword.
type Self struct{}

func (Self) role() role { return selfRole }

// Expr implements Evaluator.
func (Self) Expr(x *Extractor, n syntax.Node) graph.ExprID { return x.SelfAt(n) }

// Super is the receiver seen as its base types, as a keyword.
type Super struct{}

// Expr implements Evaluator.
func (Super) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	return x.Unary(graph.OpSuper, x.SelfAt(n))
}

// Same has the value of one of its children, as parentheses do.
type Same struct{ Of syntax.Selector }

func (r Same) wrapped(n syntax.Node) syntax.Node { return n.Get(r.Of) }

// Expr implements Evaluator.
func (r Same) Expr(x *Extractor, n syntax.Node) graph.ExprID { return x.Expr(n.Get(r.Of)) }

// Expect implements Expecter.
func (Same) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID { return x.Expected(n) }

// Test implements Tester.
func (r Same) Test(x *Extractor, n syntax.Node, outcome bool, prove Proof) {
	x.Test(n.Get(r.Of), outcome, prove)
}

// Destructure implements Pattern.
func (r Same) Destructure(x *Extractor, n syntax.Node, value Lazy, bind Binder) {
	x.Destructure(n.Get(r.Of), value, bind)
}

// Cast is a value that is said to have a type.
type Cast struct{ Of, Type syntax.Selector }

func (r Cast) wrapped(n syntax.Node) syntax.Node { return n.Get(r.Of) }

// Expr implements Evaluator.
func (r Cast) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	if typ := n.Get(r.Type); typ.Exists() {
		return x.Instance(x.Expr(typ))
	}
	return x.Expr(n.Get(r.Of))
}

// Expect implements Expecter.
func (r Cast) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	return x.TypeOf(n.Get(r.Type)).Get()
}

// Generic gives type arguments to a type or function, or with Index may also be a subscript.
type Generic struct {
	Of, Args syntax.Selector
	Index    bool
}

func (r Generic) wrapped(n syntax.Node) syntax.Node { return n.Get(r.Of) }

// Expr implements Evaluator.
func (r Generic) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	of, op := x.Expr(n.Get(r.Of)), graph.OpApply
	if of == 0 {
		return 0
	}
	if r.Index {
		op = graph.OpIndex
	}
	return x.With(op, of, x.Exprs(n.All(r.Args))...)
}

// Apply is an operation on one child, such as OpAwait.
type Apply struct {
	Op graph.Op
	Of syntax.Selector
}

// Expr implements Evaluator.
func (r Apply) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	return x.Unary(r.Op, x.Expr(n.Get(r.Of)))
}

// Either is any of some children.
type Either struct{ Of syntax.Selector }

// Expr implements Evaluator.
func (r Either) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	return x.Union(x.Exprs(n.All(r.Of))...)
}

// BuiltinType is a type of the language's own. The linker knows "list", "map",
// "tuple" and "promise" in every language. With no Name it is named by its text.
type BuiltinType struct {
	Name string
	Args syntax.Selector
}

// Expr implements Evaluator.
func (r BuiltinType) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	if r.Name == "" {
		return x.Builtin(n.Text())
	}
	return x.Builtin(r.Name, x.Exprs(n.All(r.Args))...)
}

// FuncType is the type of a function.
type FuncType struct{ Params, Result, TypeParams, TypeParamName, TypeBounds syntax.Selector }

// Declare implements Declarer.
func (r FuncType) Declare(x *Extractor, n syntax.Node) {
	params := x.typeParameters(n.All(r.TypeParams), r.TypeParamName, r.TypeBounds)
	if len(params) == 0 {
		x.WalkChildren(n)
		return
	}
	x.InScope(n, func() {
		x.bindTypeParams(&Declaration{Node: graph.Node{Qualified: x.Enclosing().Qualified + "()"}, TypeParams: params})
		x.WalkChildren(n)
	})
}

// Expr implements Evaluator.
func (r FuncType) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	d := Declaration{Type: x.TypeOf(n.Get(r.Result))}
	for _, param := range n.All(r.Params) {
		d.Params = append(d.Params, x.ParametersOf(param)...)
	}
	return x.signature(&d)
}

// Skip keeps the walk out of a node.
type Skip struct{}

// Declare implements Declarer.
func (Skip) Declare(*Extractor, syntax.Node) {}

// Parameters implements ParameterRule.
func (Skip) Parameters(*Extractor, syntax.Node) []Parameter { return nil }

// Reference counts a node as a use of what it stands for.
type Reference struct{}

// Use implements User.
func (Reference) Use(x *Extractor, n syntax.Node) { x.Refer(graph.References, x.Expr(n), n) }

// ExpectOuter expects of a node's children what is expected of the node.
type ExpectOuter struct{}

// Expect implements Expecter.
func (ExpectOuter) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID { return x.Expected(n) }

// ExpectLike expects what one child is, such as the target of an assignment.
type ExpectLike struct{ Of syntax.Selector }

// Expect implements Expecter.
func (r ExpectLike) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID { return x.Expr(n.Get(r.Of)) }

// ExpectType expects a value of the type that a declaration spells.
type ExpectType struct{ Of syntax.Selector }

// Expect implements Expecter.
func (r ExpectType) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	return x.Instance(x.Expr(n.Get(r.Of)))
}
