package rust

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// namesType reports whether a name or path stands where a module or type does.
func namesType(n syntax.Node) bool {
	return n.Field() == "path" || strings.HasSuffix(n.Kind(), "type_identifier") ||
		strings.HasPrefix(n.Parent().Kind(), "generic_type")
}

func name(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch {
	case !namesType(n) && n.Is("self"):
		return x.SelfAt(n)
	case !namesType(n):
		return x.Lookup(strings.TrimSuffix(n.Text(), macroMark), n)
	}
	return typeNamed(x, n)
}

// typeNamed is a type parameter or else an item, whatever local has the name.
func typeNamed(x *e.Extractor, n syntax.Node) graph.ExprID {
	if e.IsCapitalized(n.Text()) && x.IsBound(n.Text(), n) {
		return x.Lookup(n.Text(), n)
	}
	if isNumber(n.Text()) {
		return x.Builtin(n.Text())
	}
	return pathStart(x, identifier(n), n)
}

func useName(x *e.Extractor, n syntax.Node) {
	if n.Text() != "Self" && (n.First().Exists() || !x.IsLocal(n) || namesType(n)) {
		x.Refer(graph.References, x.Expr(n), n.Get("field").Or(n))
	}
}

func declarePath(x *e.Extractor, n syntax.Node) { x.Walk(n.Get("path")) }

func scoped(x *e.Extractor, n syntax.Node) graph.ExprID {
	name, op := n.Get("name"), graph.OpMethod
	if namesType(n) {
		op = graph.OpMember
	}
	if !n.Get("path").Exists() {
		return x.Atom(graph.OpModule, identifier(name))
	}
	owner := x.Expr(n.Get("path"))
	if n.Text() == "Default::default" && isCallee(n) {
		owner = cmp.Or(expectedType(x, n.Parent()), owner)
	}
	return x.Named(op, asPath(x, owner), identifier(name))
}

// asPath keeps T::f apart from t.f where T is a type parameter, which stands for the type and its values alike.
func asPath(x *e.Extractor, typ graph.ExprID) graph.ExprID {
	if x.OpOf(typ) == graph.OpTypeParam {
		return x.Unary(graph.OpTypeOf, typ)
	}
	return typ
}

func isCallee(n syntax.Node) bool { return n.Field() == "function" }

func field(x *e.Extractor, n syntax.Node) graph.ExprID {
	object, name := x.Expr(n.Get("value")), identifier(n.Get("field"))
	if isCallee(n) {
		return x.Named(graph.OpMethod, object, name)
	}
	return part(x, object, name)
}

// part reads a field. The linker gives an Option, a Result and a Poll the field "0" for what they hold.
func part(x *e.Extractor, of graph.ExprID, name string) graph.ExprID {
	if of == 0 {
		return 0
	}
	return x.Member(of, name)
}

// send is the result of an implicit method call, such as into_iter in a for loop.
func send(x *e.Extractor, to graph.ExprID, method string) graph.ExprID {
	if to == 0 {
		return 0
	}
	return x.With(graph.OpCall, x.Named(graph.OpMethod, to, method))
}

func operation(x *e.Extractor, n syntax.Node) graph.ExprID {
	operand := x.Expr(n.First())
	switch {
	case n.Is("try_expression"):
		return part(x, operand, "0")
	case n.Is("await_expression"):
		return send(x, operand, "await")
	case n.Is("index_expression") && n.Last().Is("range_expression"):
		return send(x, operand, "[..]")
	case n.Is("index_expression"):
		return send(x, operand, "index")
	case n.Is("unary_expression") && n.Text()[0] == '*':
		return send(x, operand, "*")
	}
	return operand
}

// arithmetic takes an operator to give the type of its left operand, as all but "-" nearly always do.
func arithmetic(x *e.Extractor, n syntax.Node) graph.ExprID {
	if e.OneOf(n.First().Operator(), "+", "*", "/", "&", "|", "^") {
		return x.Unary(graph.OpInferred, x.Expr(n.First()))
	}
	return 0
}

// tupleType also reads a type in parentheses, which the grammar takes for a tuple.
func tupleType(x *e.Extractor, n syntax.Node) graph.ExprID {
	if n.First().Exists() && !n.First().Next().Exists() && n.First().End()+1 == n.End() {
		return x.Expr(n.First())
	}
	return x.Builtin("tuple", x.Exprs(n.All("*"))...)
}

func useCall(x *e.Extractor, n syntax.Node) {
	callee := x.Unwrap(n.Get("function"))
	if kind := callee.Kind(); !e.OneOf(kind, "identifier", "scoped_identifier", "field_expression") ||
		callee.Parent().Is("parenthesized_expression") {
		return
	}
	x.Consume(callee)
	switch {
	case isMacro(callee):
		referToMacro(x, callee, n)
	case callee.Is("identifier") && x.IsLocal(callee):
		x.Refer(graph.Calls, x.With(graph.OpCall, 0), callee)
	default:
		x.Refer(graph.Calls, x.Expr(n), callee.Get("field|name").Or(callee))
	}
}

func useLiteral(x *e.Extractor, n syntax.Node) {
	name := n.Get("name")
	x.Consume(x.Unwrap(name))
	x.Refer(graph.Instantiates, x.Expr(name), name)
	for _, field := range n.All("body/*") {
		if name := field.Get("field").Or(field.First()); field.Is("field_initializer", "shorthand_field_initializer") {
			x.Refer(graph.References, part(x, x.Expr(n), identifier(name)), name)
		}
	}
}

func blockValue(x *e.Extractor, n syntax.Node) graph.ExprID {
	last := n.Last()
	if !last.Is("expression_statement") {
		return x.Expr(last)
	}
	if strings.HasSuffix(last.Text(), ";") {
		return x.Null()
	}
	return x.Expr(last.First())
}

func asyncBlock(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Collection("promise", x.Expr(n.Last()))
}

func typeArguments(generic syntax.Node) []syntax.Node {
	return slices.DeleteFunc(generic.All("type_arguments/*"), func(n syntax.Node) bool { return n.Is("lifetime") })
}

func generic(x *e.Extractor, n syntax.Node) graph.ExprID {
	args := x.Exprs(typeArguments(n))
	for i, arg := range typeArguments(n) {
		if arg.Text() == "_" {
			args[i] = 0
		}
	}
	return x.With(graph.OpApply, x.Expr(n.First()), args...)
}

// qualifiedType reads <T as Trait> as the type if that is of any help, and else as the trait.
func qualifiedType(x *e.Extractor, n syntax.Node) graph.ExprID {
	if typ := x.Expr(n.Get("type")); typ != 0 && x.OpOf(typ) != graph.OpTypeParam {
		return typ
	}
	return x.Expr(n.Get("alias"))
}

// isMarker reports whether a bound says nothing about the methods that are called on a value.
func isMarker(bound syntax.Node) bool {
	return isMarkerTrait(bound.Get("name").Or(bound).Text()) || bound.Is("lifetime", "removed_trait_bound")
}

func allOf(x *e.Extractor, bounds []syntax.Node) graph.ExprID {
	return x.Union(x.Exprs(slices.DeleteFunc(slices.Clone(bounds), isMarker))...)
}

func bounds(x *e.Extractor, n syntax.Node) graph.ExprID { return allOf(x, n.All("*")) }

func functionType(x *e.Extractor, n syntax.Node) graph.ExprID {
	var params []graph.ExprID
	for _, param := range n.All("parameters/*") {
		if param.Is("parameter") {
			param = param.Get("type")
		}
		params = append(params, x.Instance(x.Expr(param)))
	}
	return x.Func(params, x.Instance(x.Expr(n.Get("return_type"))))
}
