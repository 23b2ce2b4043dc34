package clike

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// operate applies an operator that a class may overload. The linker handles those of pointers.
func operate(x *e.Extractor, operand graph.ExprID, operator string) graph.ExprID {
	if !state(x).plusPlus || operand == 0 {
		return operand
	}
	return x.With(graph.OpCall, x.Member(operand, operator), make([]graph.ExprID, strings.Count(operator, "["))...)
}

func pointerTo(x *e.Extractor, value graph.ExprID) graph.ExprID {
	if !state(x).plusPlus {
		return value
	}
	return x.Instance(x.Unary(graph.OpPointer, x.Unary(graph.OpTypeOf, value)))
}

func this(x *e.Extractor, n syntax.Node) graph.ExprID { return pointerTo(x, x.SelfAt(n)) }

func field(x *e.Extractor, n syntax.Node) graph.ExprID {
	object, name := n.Get("argument"), n.Get("field")
	of := x.Expr(object)
	switch {
	case name.Is("qualified_identifier"):
		return x.Expr(name)
	case object.Is("this"):
		of = x.SelfAt(n)
	case state(x).plusPlus && strings.HasPrefix(object.Operator(), "->"):
		of = operate(x, of, "operator->")
	}
	if of == 0 && n.Field() != "function" {
		return 0
	}
	return memberOf(x, of, name)
}

func dereference(x *e.Extractor, n syntax.Node) graph.ExprID {
	if strings.HasPrefix(n.Text(), "&") {
		return pointerTo(x, x.Expr(n.Last()))
	}
	return operate(x, x.Expr(n.Last()), "operator*")
}

func subscript(x *e.Extractor, n syntax.Node) graph.ExprID {
	return operate(x, x.Expr(n.First()), "operator[]")
}

func binary(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch operator := n.First().Operator(); operator {
	case "==", "!=", "<", ">", "<=", ">=", "&&", "||":
		return x.Instance(x.Builtin("boolean"))
	case "+", "-":
		return x.Expr(n.First())
	}
	return 0
}

func text(x *e.Extractor, n syntax.Node) graph.ExprID {
	if strings.HasPrefix(n.Text(), "L") {
		return pointerTo(x, x.Instance(x.Builtin("wchar_t")))
	}
	return pointerTo(x, x.Instance(x.Builtin("char")))
}

func number(x *e.Extractor, n syntax.Node) graph.ExprID {
	if strings.Contains(n.Text(), ".") {
		return x.Instance(x.Builtin("double"))
	}
	return x.Instance(x.Builtin("int"))
}

type call struct{}

// calledName is the node that names a callee, if one does.
func calledName(callee syntax.Node) syntax.Node {
	switch callee.Kind() {
	case "field_expression":
		return calledName(callee.Get("field"))
	case "qualified_identifier", "template_function", "template_method":
		return calledName(callee.Get("name"))
	case "parenthesized_expression", "pointer_expression", "dependent_name":
		return calledName(callee.Last())
	case "identifier", "field_identifier", "operator_name", "destructor_name":
		return callee
	}
	return syntax.Node{}
}

func (call) Expr(x *e.Extractor, n syntax.Node) graph.ExprID {
	function := n.Get("function")
	if function.Is("template_function") && strings.HasSuffix(bare(function).Text(), "_cast") {
		return x.Instance(x.Expr(function.Get("arguments/0")))
	}
	callee := x.Expr(function)
	switch {
	case callee == 0:
		return 0
	case !state(x).plusPlus:
		return x.With(graph.OpCall, callee)
	}
	return x.With(graph.OpCall, callee, x.Exprs(n.All("arguments/*"))...)
}

func (call) Use(x *e.Extractor, n syntax.Node) {
	function := n.Get("function")
	name := calledName(function)
	if function.Is("parenthesized_expression") && function.First().Is("identifier") {
		return // more likely a cast
	}
	if wrapped := function.Get("arguments/:identifier"); function.Is("call_expression") && !state(x).plusPlus &&
		len(function.All("arguments/*")) == 1 && wrapped.Exists() && !x.IsLocal(wrapped) &&
		!hasLowerCase(function.First().Text()) { // as in PREFIX(scan)(text)
		x.Refer(graph.Calls, x.With(graph.OpCall, x.Unary(graph.OpGuess, x.Expr(wrapped))), wrapped)
	}
	if !name.Exists() || n.Parent().Parent().Index() == 0 && n.Parent().Is("expression_statement") &&
		function == name {
		return // at the top level it is a macro that declares things
	}
	for _, part := range [...]syntax.Node{function, name, function.Get(":pointer_expression/0")} {
		x.Consume(part)
	}
	expr := x.Expr(n)
	if made := name.Parent().Get(":template_argument_list/0"); made.Exists() &&
		(name.Text() == "make_unique" || name.Text() == "make_shared") {
		expr = x.With(graph.OpNew, x.Expr(made), x.Exprs(n.All("arguments/*"))...)
	}
	x.Refer(graph.Calls, expr, name)
}

func (call) Expect(x *e.Extractor, n, argument syntax.Node) graph.ExprID {
	return e.Call{Callee: "function", Args: "arguments/*"}.Expect(x, n, argument)
}

func newObject(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Instance(x.Unary(graph.OpPointer, x.Expr(n.Get("type"))))
}

func build(x *e.Extractor, typ syntax.Node, args []syntax.Node) {
	if !typ.Is("primitive_type", "sized_type_specifier") && typ.Exists() {
		x.Refer(graph.Calls, x.With(graph.OpNew, x.Expr(typ), x.Exprs(args)...), typ)
	}
}

func useNew(x *e.Extractor, n syntax.Node) {
	if size := n.Get("declarator"); !size.Exists() || !strings.HasSuffix(strings.TrimSpace(n.TextBefore(size)), "*") {
		build(x, n.Get("type"), n.All("arguments/*"))
	}
}

func useLiteral(x *e.Extractor, n syntax.Node) {
	if typ := n.Get("type"); !typ.Is("type_descriptor") {
		build(x, typ, n.All("value/*"))
	}
}

// useInitializer reads "name(arguments)" before the body of a constructor: a base is built, or a field is set.
func useInitializer(x *e.Extractor, n syntax.Node) {
	name := n.First()
	named := x.Expr(name)
	if !name.Is("qualified_identifier") {
		named = freeValue(x, spelling(name), n)
	}
	if e.IsCapitalized(spelling(calledName(name))) && !strings.HasSuffix(name.Text(), "_") {
		x.Refer(graph.Calls, x.With(graph.OpNew, named, x.Exprs(n.Last().All("*"))...), n)
	} else {
		x.Refer(graph.References, named, n)
	}
}

// filled is the object that a list of values, or a designator in one, gives its values to.
func filled(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch parent := n.Parent(); n.Kind() {
	case "initializer_pair":
		object := filled(x, parent)
		for _, name := range n.All(":field_designator/0") {
			if object != 0 {
				object = x.Member(object, name.Text())
			}
		}
		return object
	case "initializer_list":
		if parent.Is("initializer_list") && state(x).plusPlus {
			return x.Unary(graph.OpElement, filled(x, parent))
		}
		return filled(x, parent)
	case "init_declarator":
		return readDeclarator(parent, n).instance(x).Get()
	case "compound_literal_expression":
		return x.Expr(n)
	}
	return 0
}

func useDesignator(x *e.Extractor, n syntax.Node) {
	if n.Get(":field_designator").Exists() {
		store(x, n.Get("value"), func() graph.ExprID { return filled(x, n) })
	}
}

func useAssignment(x *e.Extractor, n syntax.Node) {
	if left := n.First(); left.Is("field_expression") {
		store(x, n.Last(), x.ValueOf(left))
	}
}

// store notes a function that is assigned to a field, so that calls through the field reach it.
func store(x *e.Extractor, value syntax.Node, field e.Lazy) {
	if value.Is("pointer_expression") {
		value = value.Last()
	}
	if !value.Is("identifier") || !hasLowerCase(value.Text()) || x.IsBound(value.Text(), value) {
		return
	}
	if target := field(); target != 0 {
		x.Refer(graph.Overrides, x.Binary(graph.OpPair, x.Unary(graph.OpInferred, x.Expr(value)), target), value)
	}
}
