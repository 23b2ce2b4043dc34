package scala

import (
	"slices"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

var colonLambda = e.Function{Params: "lambda_start", Body: "$", Expression: true}

// colonArgument is an indented argument after a colon, which is a function if it starts with parameters.
type colonArgument struct{}

// Declare implements extract.Declarer.
func (colonArgument) Declare(x *e.Extractor, n syntax.Node) {
	if n.Get(colonLambda.Params).Exists() {
		colonLambda.Declare(x, n)
	} else {
		x.WalkChildren(n)
	}
}

// Expr implements extract.Evaluator.
func (colonArgument) Expr(x *e.Extractor, n syntax.Node) graph.ExprID {
	if x.DefinitionAt(n) != nil {
		return colonLambda.Expr(x, n)
	}
	return x.Expr(n.Last())
}

// Expect implements extract.Expecter.
func (colonArgument) Expect(x *e.Extractor, n, _ syntax.Node) graph.ExprID {
	if x.DefinitionAt(n) != nil {
		return 0
	}
	return x.Expected(n)
}

func arguments(n syntax.Node) []syntax.Node { return listed(n.Get("arguments")) }

// listed are the arguments that a node gives: several in brackets, or itself.
func listed(given syntax.Node) []syntax.Node {
	switch given.Kind() {
	case "":
		return nil
	case "arguments", "tuple_expression", "unit":
		return given.All("*")
	}
	return []syntax.Node{given}
}

// shorthandOf is the expression that a placeholder makes a function of, as in _.name or f(_), or else itself.
func shorthandOf(placeholder syntax.Node) syntax.Node {
	n := placeholder
	if n.Parent().Is("arguments") {
		n = n.Get("../..")
	}
	for n.Parent().Is("field_expression", "infix_expression", "prefix_expression", "postfix_expression") ||
		n.Field() == "function" {
		n = n.Parent()
	}
	return n
}

func declarePlaceholder(x *e.Extractor, n syntax.Node) {
	if function := shorthandOf(n); function != n {
		all := state(x).placeholders
		all[function.Index()] = append(all[function.Index()], n)
	}
}

func placeholder(x *e.Extractor, n syntax.Node) graph.ExprID {
	function := shorthandOf(n)
	if i := slices.Index(state(x).placeholders[function.Index()], n); i >= 0 {
		return x.Nth(graph.OpParam, x.Expected(function), i)
	}
	return 0
}

// named splits an argument into the name under which it is given, if any, and its value without brackets.
func named(x *e.Extractor, n syntax.Node) (name string, value syntax.Node) {
	if n.Is("assignment_expression") && n.Parent().Is("arguments") && n.First().Is("identifier") {
		name, n = e.NameText(n.First()), n.Last()
	}
	for n.Is("block", "indented_block", "parenthesized_expression", "colon_argument") && x.DefinitionAt(n) == nil {
		n = n.Last()
	}
	return name, n
}

func withName(x *e.Extractor, name string, value graph.ExprID) graph.ExprID {
	if name == "" {
		return value
	}
	return x.Named(graph.OpNamed, value, name)
}

func argumentValues(x *e.Extractor, nodes []syntax.Node) []graph.ExprID {
	values := make([]graph.ExprID, len(nodes))
	for i, argument := range nodes {
		name, n := named(x, argument)
		value := x.Expr(n)
		if count := len(state(x).placeholders[n.Index()]); count > 0 {
			value = x.Func(make([]graph.ExprID, count), value)
		}
		values[i] = withName(x, name, value)
	}
	return values
}

// expectedAmong is what a call expects of one of its arguments. Functions are left blank, as they depend on that.
func expectedAmong(
	x *e.Extractor, op graph.Op, target graph.ExprID, nodes []syntax.Node, asking syntax.Node,
) graph.ExprID {
	position := slices.Index(nodes, asking)
	if position < 0 || target == 0 {
		return 0
	}
	values := make([]graph.ExprID, len(nodes))
	for i, argument := range nodes {
		name, n := named(x, argument)
		switch d, count := x.DefinitionAt(n), len(state(x).placeholders[n.Index()]); {
		case d != nil && !d.Kind.IsType():
			values[i] = x.Func(make([]graph.ExprID, len(d.Params)), 0)
		case count > 0:
			values[i] = x.Func(make([]graph.ExprID, count), 0)
		case n.Is("case_block", "indented_cases"):
			values[i] = x.Func([]graph.ExprID{x.Unary(graph.OpRest, 0)}, 0)
		case i != position:
			values[i] = x.Expr(n)
		}
		values[i] = withName(x, name, values[i])
	}
	return x.Nth(graph.OpArgument, x.With(op, target, values...), position)
}

func expectOfArgument(x *e.Extractor, n, argument syntax.Node) graph.ExprID {
	if argument.Field() == "function" {
		return 0
	}
	op := graph.OpNew
	if n.Is("call_expression") {
		op = graph.OpCall
	}
	target, _ := callee(x, n)
	return expectedAmong(x, op, target, arguments(n), argument)
}

// expectOfAssigned is what a call expects of an argument that is given by name, or else the type of the variable.
func expectOfAssigned(x *e.Extractor, n, child syntax.Node) graph.ExprID {
	switch {
	case child == n.First():
		return 0
	case n.Parent().Is("arguments"):
		return x.Expected(n)
	}
	return x.Expr(n.First())
}
