package rust

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// maxLookAhead bounds the syntax nodes that are searched for the use which gives a variable its type.
const maxLookAhead = 2000

// typedByUse is the value of "let x;" by its first assignment, or of an empty list by what is first pushed to it.
// For any other variable it is nil.
func typedByUse(x *e.Extractor, let syntax.Node) e.Lazy {
	name, value := let.Get("pattern"), let.Get("value")
	maker := value.Get("function")
	isList := value.Text() == "vec![]" || e.OneOf(maker.Get("path").Text(), "Vec", "VecDeque") &&
		e.OneOf(maker.Get("name").Text(), "new", "with_capacity")
	if !name.Is("identifier") || value.Exists() && !isList {
		return nil
	}
	for i := let.After(); i < min(let.Parent().After(), let.After()+maxLookAhead); i++ {
		n := x.Tree.Node(i)
		if n.Text() != name.Text() {
			continue
		}
		switch use := n.Parent(); {
		case use.Is("let_declaration") && n.Field() == "pattern":
			return nil
		case !isList && use.Is("assignment_expression") && n.Field() == "left":
			return x.ValueOf(use.Get("right"))
		case isList && use.Is("field_expression") && e.OneOf(use.Last().Text(), "push", "push_back", "push_front"):
			return func() graph.ExprID {
				return x.Collection("list", x.Unary(graph.OpInferred, x.Expr(use.Get("../arguments/0"))))
			}
		}
	}
	return nil
}

// expectedType is the type that a "let", a struct literal or a function's result asks of an expression.
func expectedType(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch parent := n.Parent(); parent.Kind() {
	case "let_declaration":
		return x.Expr(parent.Get("type"))
	case "base_field_initializer":
		return x.Expr(parent.Get("../../name"))
	case "field_initializer":
		return x.Unary(graph.OpTypeOf, part(x, x.Expr(parent.Get("../..")), identifier(parent.Get("field"))))
	case "block":
		if !n.Next().Exists() && parent.Parent().Is("function_item") {
			return x.Expr(parent.Get("../return_type"))
		}
	}
	return 0
}
