package python

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func calleeName(n syntax.Node) string {
	callee := n.Get("function")
	return callee.Last().Or(callee).Text()
}

func callExpr(x *e.Extractor, n syntax.Node) graph.ExprID {
	args := n.Get("arguments")
	switch calleeName(n) {
	case "super":
		if args.First().Exists() {
			return x.Unary(graph.OpSuper, x.Unary(graph.OpSelf, x.Expr(args.First())))
		}
		if class := x.ClassAt(n); class != nil {
			return x.Unary(graph.OpSuper, x.SelfIn(class))
		}
	case "__new__":
		return x.Instance(x.Expr(args.First()))
	case "TypeVar":
		var bound graph.ExprID
		for _, option := range args.All(":keyword_argument") {
			if option.Get("name").Text() == "bound" {
				bound = x.Instance(x.Expr(option.Get("value")))
			}
		}
		return x.TypeParam(n.Get("../left").Text(), bound)
	}
	if args.Is("generator_expression") {
		return x.With(graph.OpCall, x.Expr(n.Get("function")), x.Expr(args))
	}
	return call.Expr(x, n)
}

var operatorMethods = map[string]string{
	"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__", "%": "__mod__", "@": "__matmul__",
	"|": "__or__", "&": "__and__", "^": "__xor__",
}

// arithmetic is, for an object of the tree, the result of the operator's method.
func arithmetic(x *e.Extractor, n syntax.Node) graph.ExprID {
	value, left := e.Binary{}.Expr(x, n), x.Expr(n.First())
	if method := operatorMethods[n.First().Operator()]; method != "" && left != 0 && !inType(n) {
		return x.FirstOf(value, x.With(graph.OpCall, x.Member(left, method), x.Expr(n.Last())))
	}
	return value
}

func testInstance(x *e.Extractor, n syntax.Node, outcome bool, prove e.Proof) {
	if outcome && calleeName(n) == "isinstance" {
		prove(n.Get("arguments/0"), instanceOfAny(x, n.Get("arguments/1")))
	}
}

func subscript(x *e.Extractor, n syntax.Node) graph.ExprID {
	of, index := x.Expr(n.Get("value")), n.Get("subscript")
	if index.Is("slice") {
		return of
	}
	if digit := index.Text(); len(digit) == 1 && index.Is("integer") {
		return x.Nth(graph.OpPick, of, int(digit[0]-'0'))
	}
	return e.Generic{Of: "value", Args: "subscript", Index: true}.Expr(x, n)
}

// list keeps the parameters of Callable[[A, B], C] apart.
func list(x *e.Extractor, n syntax.Node) graph.ExprID {
	if inType(n) {
		return x.Builtin("tuple", x.Exprs(n.All("*"))...)
	}
	return e.Tuple{List: true}.Expr(x, n)
}

func comprehension(x *e.Extractor, n syntax.Node) graph.ExprID {
	body := n.Get("body")
	if body.Is("pair") {
		return x.Collection("map", x.Expr(body.First()), x.Expr(body.Last()))
	}
	return x.Collection("list", x.Expr(body))
}

func dictionary(x *e.Extractor, n syntax.Node) graph.ExprID {
	const enough = 8
	values := n.All(":pair/value")
	return x.Collection("map", x.Expr(n.Get(":pair/key")), x.Union(x.Exprs(values[:min(len(values), enough)])...))
}

// inType reports whether a node stands where a type is written.
func inType(n syntax.Node) bool {
	switch parent := n.Parent(); parent.Kind() {
	case "type":
		return !e.OneOf(parent.Get("../../0").Text(), "Literal", "Annotated")
	case "list", "binary_operator":
		return inType(parent)
	case "subscript":
		of := parent.Get("value")
		name := of.Last().Or(of).Text()
		isGeneric := e.IsCapitalized(name) && !e.IsConstantName(name) || inType(parent)
		return isGeneric && name != "Literal" && name != "Annotated"
	case "argument_list":
		return parent.First() == n && calleeName(parent.Parent()) == "cast"
	case "keyword_argument":
		return calleeName(parent.Parent().Parent()) == "TypeVar"
	}
	return false
}

func stringExpr(x *e.Extractor, n syntax.Node) graph.ExprID {
	if inType(n) {
		return x.TypeText(n.Get(":string_content").Text(), n)
	}
	if namesModel(n) {
		return namedModel(x, n)
	}
	return e.String{}.Expr(x, n)
}

// useString reads a quoted annotation even if nothing else needs its type, for the names that it uses.
func useString(x *e.Extractor, n syntax.Node) {
	if n.Parent().Is("type") {
		x.Expr(n)
	} else if namesModel(n) {
		x.Refer(graph.References, x.Expr(n), n)
	}
}
