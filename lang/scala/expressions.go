package scala

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func identifier(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch n.Text() {
	case "this":
		return x.SelfAt(n)
	case "super":
		return x.Unary(graph.OpSuper, x.SelfAt(n))
	case "???", "None", "Nil":
		return x.Null()
	}
	return x.Lookup(e.NameText(n), n)
}

// useIdentifier and useField record a read, which the linker takes for a call if it names a method.
func useIdentifier(x *e.Extractor, n syntax.Node) {
	isLabel := n.Field() == "name" ||
		n.Field() == "left" && n.Parent().Is("assignment_expression") && n.Get("../..").Is("arguments")
	if !isLabel && !x.IsLocal(n) && n.Text() != "this" && n.Text() != "super" {
		x.Refer(graph.Calls, x.Expr(n), n)
	}
}

func useField(x *e.Extractor, n syntax.Node) {
	if of := x.Expr(n.First()); of != 0 {
		x.Refer(graph.Calls, x.Member(of, n.Last().Text()), n.Last())
	}
}

func field(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch of, name := x.Expr(n.First()), n.Last().Text(); {
	case of == 0:
		return 0
	case name == "this":
		return x.Unary(graph.OpSelf, of)
	case len(name) == 2 && name[0] == '_' && name[1] >= '1' && name[1] <= '9':
		return x.Nth(graph.OpPick, of, int(name[1]-'1'))
	default:
		return x.Member(of, name)
	}
}

func typeName(x *e.Extractor, n syntax.Node) graph.ExprID { return x.LookupType(n.Text(), n) }

func singletonType(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Unary(graph.OpTypeOf, x.Expr(n.First()))
}

func functionType(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Func(x.Instances(n.All("parameter_types/*")), x.Instance(x.Expr(n.Get("return_type"))))
}

func genericFunction(x *e.Extractor, n syntax.Node) graph.ExprID {
	function, args := n.Get("function"), x.Exprs(n.All("type_arguments/*"))
	if name := function.Last().Or(function).Text(); len(args) == 1 &&
		(e.OneOf(name, "asInstanceOf", "implicitly", "summon", "mock")) {
		return x.Instance(args[0])
	}
	return x.With(graph.OpApply, x.Expr(function), args...)
}

func assignment(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Named(graph.OpNamed, x.Expr(n.Get("right")), n.Get(":identifier").Text())
}

func ascription(x *e.Extractor, n syntax.Node) graph.ExprID {
	if n.Last().Is("repeated_parameter_type") { // xs: _*
		return x.Unary(graph.OpRest, x.Unary(graph.OpElement, x.Expr(n.First())))
	}
	return x.Instance(x.Expr(n.Last()))
}

func arguments(n syntax.Node) []syntax.Node {
	given := n.Get("arguments")
	if n.Is("infix_expression") {
		if given = n.Last(); isRightBound(n) {
			given = n.First()
		}
	}
	switch given.Kind() {
	case "":
		return nil
	case "arguments", "tuple_expression", "unit":
		return given.All("*")
	}
	return []syntax.Node{given}
}

func isRightBound(infix syntax.Node) bool {
	return strings.HasSuffix(infix.Get("operator").Text(), ":")
}

func callee(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	switch n.Kind() {
	case "instance_expression", "extends_clause":
		return x.Expr(n.First()), n.First()
	case "infix_expression":
		receiver, operator := n.First(), n.Get("operator")
		if isRightBound(n) {
			receiver = n.Last()
		}
		return jvm.Callee(x, x.Expr(receiver), operator.Text()), operator
	}
	function := n.Get("function")
	typeArgs := x.Exprs(function.All("type_arguments/*"))
	if function.Is("generic_function") {
		function = function.First()
	}
	switch kind := function.Kind(); {
	case function.Text() == "this":
		return x.Unary(graph.OpTypeOf, x.SelfAt(n)), function
	case kind == "identifier" || kind == "operator_identifier":
		return x.With(graph.OpApply, x.Expr(function), typeArgs...), function
	case kind == "field_expression":
		return x.With(graph.OpApply, jvm.Callee(x, x.Expr(function.First()), function.Last().Text()), typeArgs...),
			function
	}
	return x.Expr(function), syntax.Node{}
}

// isShorthand reports whether an argument is a function that is written with a placeholder, as _.name is.
func isShorthand(argument syntax.Node) bool {
	start := argument.First()
	for start.First().Exists() {
		start = start.First()
	}
	return start.Is("wildcard")
}

func placeholder(x *e.Extractor, n syntax.Node) graph.ExprID {
	for n.Parent().First() == n && !n.Parent().Is("arguments") {
		n = n.Parent()
	}
	return x.Nth(graph.OpParam, x.Expected(n), 0)
}

func partialFunction(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Func([]graph.ExprID{x.Unary(graph.OpRest, 0)}, x.Union(x.Exprs(n.All("*/$"))...))
}

func apply(x *e.Extractor, n syntax.Node, op graph.Op) graph.ExprID {
	target, _ := callee(x, n)
	if target == 0 {
		return 0
	}
	nodes := arguments(n)
	args := x.Exprs(nodes)
	for i, argument := range nodes {
		if isShorthand(argument) {
			args[i] = x.Func([]graph.ExprID{x.Unary(graph.OpRest, 0)}, args[i])
		}
	}
	return x.With(op, target, args...)
}

func isTest(operator string) bool {
	return e.OneOf(operator, "==", "!=", "&&", "||", "eq", "ne")
}

func startsWithText(sum syntax.Node) bool {
	for sum.Get("operator").Text() == "+" {
		sum = sum.First()
	}
	return sum.Is("string", "interpolated_string_expression")
}

func callValue(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch operator := n.Get("operator").Text(); {
	case isTest(operator):
		return x.Instance(x.Builtin("boolean"))
	case operator == "+" && startsWithText(n):
		return e.String{}.Expr(x, n)
	case operator == "with": // of new A with B
		return x.Expr(n.First())
	case operator == "->":
		return x.Collection("tuple", x.Expr(n.First()), x.Expr(n.Last()))
	case n.Get("function").Text() == "this":
		return apply(x, n, graph.OpNew)
	}
	return apply(x, n, graph.OpCall)
}

// useInfix leaves out the operators of unknown operands, which are nearly all the library's.
func useInfix(x *e.Extractor, n syntax.Node) {
	operator := n.Get("operator")
	x.Consume(operator)
	if !isTest(operator.Text()) && operator.Text() != "with" && (operator.Is("identifier") || x.Expr(n.First()) != 0) {
		x.Refer(graph.Calls, apply(x, n, graph.OpCall), operator)
	}
}

func instance(x *e.Extractor, n syntax.Node) graph.ExprID {
	if anonymous := x.DefinitionAt(n); anonymous != nil {
		return x.Instance(x.Declared(anonymous))
	}
	return apply(x, n, graph.OpNew)
}

func useInstance(x *e.Extractor, n syntax.Node) {
	if x.DefinitionAt(n) == nil || n.Get("arguments").Exists() {
		x.Consume(x.Unwrap(n.First()))
		x.Refer(graph.Calls, apply(x, n, graph.OpNew), n)
	}
}

func useBaseConstructor(x *e.Extractor, n syntax.Node) {
	if n.Get("arguments/0").Exists() {
		x.Refer(graph.Calls, apply(x, n, graph.OpNew), n)
	}
}
