package java

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// fieldAccess reads Outer.this as the outer receiver.
func fieldAccess(x *e.Extractor, n syntax.Node) graph.ExprID {
	if n.Last().Is("this") {
		return x.Unary(graph.OpSelf, x.Expr(n.First()))
	}
	return e.Member{}.Expr(x, n)
}

// useConstructor reads this(...) and super(...).
func useConstructor(x *e.Extractor, n syntax.Node) {
	class := x.Unary(graph.OpTypeOf, x.SelfAt(n))
	if n.Get("constructor|name").Text() == "super" {
		class = x.Unary(graph.OpSuper, x.SelfAt(n))
	}
	x.Refer(graph.Calls, x.With(graph.OpNew, class, x.Exprs(n.All("arguments/*"))...), n)
}

// useCall also meets this(...) and super(...), where they follow other statements.
func useCall(x *e.Extractor, n syntax.Node) {
	if name := n.Get("name"); e.OneOf(name.Text(), "this", "super") {
		x.Consume(name)
		useConstructor(x, n)
	} else {
		call.Use(x, n)
	}
}

func declareReference(x *e.Extractor, n syntax.Node) {
	if n.Last() != n.First() {
		x.Consume(n.Last())
	}
	x.WalkChildren(n)
}

func methodReference(x *e.Extractor, n syntax.Node) graph.ExprID {
	if strings.HasSuffix(n.Text(), "::new") {
		return x.Func([]graph.ExprID{x.Unary(graph.OpRest, 0)}, x.Instance(x.Expr(n.First())))
	}
	return x.Named(graph.OpMethod, x.Expr(n.First()), n.Last().Text())
}

func arrayOf(x *e.Extractor, element graph.ExprID, dimensions syntax.Node) graph.ExprID {
	for range strings.Count(dimensions.Text(), "[") {
		element = x.Builtin("array", element)
	}
	return element
}

func arrayType(x *e.Extractor, n syntax.Node) graph.ExprID {
	return arrayOf(x, x.Expr(n.Get("element")), n.Get("dimensions"))
}

func newArray(x *e.Extractor, n syntax.Node) graph.ExprID {
	typ := arrayOf(x, x.Expr(n.Get("type")), n.Get(":dimensions"))
	for range n.All(":dimensions_expr") {
		typ = x.Builtin("array", typ)
	}
	return x.Instance(typ)
}

func classLiteral(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Instance(x.With(graph.OpApply, jvm.Qualified(x, "java.lang.Class"), x.Expr(n.First())))
}
