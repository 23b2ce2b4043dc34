package extract

import (
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// Literal is a value of a built-in type.
type Literal struct{ Type string }

// Expr implements Evaluator.
func (r Literal) Expr(x *Extractor, _ syntax.Node) graph.ExprID { return x.Instance(x.Builtin(r.Type)) }

// Number is a numeric literal whose suffix gives its type, as in Java and C#.
type Number struct{}

// Expr implements Evaluator.
func (Number) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	text, typ := strings.ToLower(n.Text()), "int"
	switch {
	case strings.HasSuffix(text, "l"):
		typ = "long"
	case strings.HasPrefix(text, "0x") && !strings.Contains(text, "p"):
	case strings.HasSuffix(text, "f"):
		typ = "float"
	case strings.HasSuffix(text, "m"):
		typ = "decimal"
	case strings.ContainsAny(text, ".edp"):
		typ = "double"
	}
	return x.Instance(x.Builtin(typ))
}

// String is a literal whose text no signature shows.
type String struct{}

func (String) role() role { return stringRole }

// Expr implements Evaluator.
func (String) Expr(x *Extractor, _ syntax.Node) graph.ExprID { return x.Instance(x.Builtin("string")) }

// Null is the literal for no value.
type Null struct{}

func (Null) role() role { return nullRole }

// Expr implements Evaluator.
func (Null) Expr(x *Extractor, _ syntax.Node) graph.ExprID { return x.Null() }

// Tuple is a fixed number of values, or as a pattern takes them apart.
type Tuple struct {
	// List says that as a value it is a list of any length.
	List bool
}

// maxItems bounds how much of a literal is looked at.
const maxItems = 8

// Expr implements Evaluator.
func (r Tuple) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	var items []graph.ExprID
	for child := n.First(); child.Exists() && len(items) < maxItems; child = child.Next() {
		items = append(items, x.Expr(child))
	}
	if r.List {
		return x.Collection("list", x.Union(items...))
	}
	return x.Collection("tuple", items...)
}

// Expect implements Expecter.
func (Tuple) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	return x.Unary(graph.OpElement, x.Expected(n))
}

// Destructure implements Pattern.
func (Tuple) Destructure(x *Extractor, n syntax.Node, value Lazy, bind Binder) {
	position, end := 0, n.Start()
	for child := range n.Children() {
		position += strings.Count(x.Tree.Text[end:child.Start()], ",") // a pattern may leave holes
		i := position
		item := value.Then(func(all graph.ExprID) graph.ExprID { return x.Nth(graph.OpPick, all, i) })
		x.Destructure(child, item, bind)
		end = child.End()
	}
}

// Rest spreads a collection among arguments, or as a pattern or parameter gathers one.
type Rest struct{}

// Expr implements Evaluator.
func (Rest) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	return x.Unary(graph.OpRest, x.Unary(graph.OpElement, x.Expr(n.First())))
}

// Destructure implements Pattern.
func (Rest) Destructure(x *Extractor, n syntax.Node, _ Lazy, bind Binder) {
	x.Destructure(n.First(), func() graph.ExprID { return 0 }, bind)
}

// Parameters implements ParameterRule.
func (Rest) Parameters(_ *Extractor, n syntax.Node) []Parameter {
	return []Parameter{{Pattern: n.First(), Variadic: true}}
}
