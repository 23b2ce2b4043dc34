package csharp

import (
	"cmp"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// isTypePlace reports whether a name must be a type's: in "Color Color" the property does not hide its type.
func isTypePlace(n syntax.Node) bool {
	if field := n.Field(); e.OneOf(field, "type", "returns", "qualifier") {
		return true
	}
	switch n.Parent().Kind() {
	case "type_argument_list", "base_list", "using_directive", "explicit_interface_specifier":
		return true
	case "as_expression", "is_expression":
		return n.Field() == "right"
	}
	return false
}

func identifier(x *e.Extractor, n syntax.Node) graph.ExprID {
	if isTypePlace(n) {
		return namedType(x, n)
	}
	if n.Field() == "left" && n.Get("../..").Is("initializer_expression") { // new Foo { Name = ... }
		return x.Member(x.Expr(n.Get("../../..")), n.Text())
	}
	return x.Lookup(n.Text(), n)
}

func useIdentifier(x *e.Extractor, n syntax.Node) {
	if field := n.Field(); field != "name" && field != "alias" && (isTypePlace(n) || field == "left" || !x.IsLocal(n)) {
		e.Reference{}.Use(x, n)
	}
}

func useAttribute(x *e.Extractor, n syntax.Node) {
	name := n.Get("name")
	if name.Is("identifier") {
		x.Refer(graph.References, x.FirstOf(x.LookupType(name.Text()+"Attribute", n), x.LookupType(name.Text(), n)), n)
	}
}

func declareGeneric(x *e.Extractor, n syntax.Node) {
	x.Consume(n.First())
	x.WalkChildren(n)
}

func typeArguments(x *e.Extractor, name syntax.Node) []graph.ExprID {
	return x.Exprs(name.All(":type_argument_list/*"))
}

func genericName(x *e.Extractor, n syntax.Node) graph.ExprID {
	name, args := n.First().Text(), typeArguments(x, n)
	arity := cmp.Or(len(args), strings.Count(n.Last().Text(), ",")+1) // typeof(Map<,>) has only commas
	generic := x.Atom(graph.OpName, withArity(name, arity))
	return x.With(graph.OpApply, x.FirstOf(generic, x.LookupType(name, n)), args...)
}

// nameOf is the name, perhaps generic, that ends an access.
func nameOf(n syntax.Node) syntax.Node {
	return n.Get("name").Or(n.Get(":member_binding_expression/name"))
}

func declareAccess(x *e.Extractor, n syntax.Node) {
	x.Consume(nameOf(n))
	x.WalkChildren(n)
}

// parts takes an access apart. The grammar gives this and base no nodes.
func parts(x *e.Extractor, n syntax.Node) (receiver graph.ExprID, name syntax.Node) {
	switch name = nameOf(n); {
	case n.Is("alias_qualified_name"):
		return x.Atom(graph.OpSpace, rootSpace), name
	case n.First() != name && n.First().Start() == n.Start():
		return x.Expr(n.First()), name
	case strings.HasPrefix(n.Text(), "base"):
		return x.Unary(graph.OpSuper, x.SelfAt(n)), name
	}
	return x.SelfAt(n), name
}

func access(x *e.Extractor, n syntax.Node) graph.ExprID {
	receiver, name := parts(x, n)
	switch args := typeArguments(x, name); {
	case receiver == 0:
		return 0
	case !name.Exists(): // a?[i]
		return x.With(graph.OpIndex, receiver)
	case n.Is("alias_qualified_name"):
		return x.FirstOf(x.Member(receiver, name.Text()), x.Atom(graph.OpModule, name.Text()))
	case len(args) > 0:
		bare := name.First().Text()
		generic := x.FirstOf(x.Member(receiver, withArity(bare, len(args))), x.Member(receiver, bare))
		return x.With(graph.OpApply, generic, args...)
	}
	return x.Member(receiver, name.Text())
}

func useAccess(x *e.Extractor, n syntax.Node) {
	if name := nameOf(n); name.Exists() {
		x.Refer(graph.References, x.Expr(n), name)
	}
}

func callee(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	function := n.Get("function")
	var target graph.ExprID
	name := function
	switch kind := function.Kind(); {
	case function.Text() == "nameof":
		return x.Atom(graph.OpName, "nameof"), syntax.Node{}
	case kind == "identifier" || kind == "generic_name":
		target = x.LookupCallee(name.First().Or(name).Text(), name)
	case nameOf(function).Exists():
		var receiver graph.ExprID
		receiver, name = parts(x, function)
		bare := name.First().Or(name).Text()
		target = x.FirstOf(x.Named(graph.OpMethod, receiver, bare), x.Member(receiver, bare))
		x.Consume(function)
	default:
		return x.Expr(function), syntax.Node{}
	}
	return x.With(graph.OpApply, target, typeArguments(x, name)...), name
}

// callValue knows the library's functions that return their type argument.
func callValue(x *e.Extractor, n syntax.Node) graph.ExprID {
	function, value := n.Get("function"), call.Expr(x, n)
	if function.Text() == "nameof" {
		return e.String{}.Expr(x, n)
	}
	name := nameOf(function)
	if args := typeArguments(x, name); len(args) == 1 {
		switch method := name.First().Text(); {
		case isFactory(method):
			return x.Instance(args[0])
		case method == "OfType", method == "Cast":
			return x.Instance(x.Builtin("list", args[0]))
		}
	}
	return value
}

func useCall(x *e.Extractor, n syntax.Node) {
	if _, name := callee(x, n); name.Exists() {
		x.Consume(name)
		x.Refer(graph.Calls, call.Expr(x, n), name)
	}
}

// constructed is the type of "new T()", of "new()" and of ": this()" or ": base()".
func constructed(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	switch typ := n.Get("type"); {
	case typ.Exists():
		return x.Expr(typ), typ
	case !n.Is("constructor_initializer"):
		return x.Unary(graph.OpTypeOf, x.Expected(n)), n
	case e.HasWord(n.TextBefore(n.First()), "base"):
		return x.Unary(graph.OpSuper, x.SelfAt(n)), n
	}
	return x.Unary(graph.OpTypeOf, x.SelfAt(n)), n
}

// expectElement is the type of an item in the initializer of an array or a collection: what Add takes, or it holds.
func expectElement(x *e.Extractor, n, item syntax.Node) graph.ExprID {
	var collection graph.ExprID
	switch creation := n.Parent(); {
	case creation.Is("initializer_expression"): // { key, value }
		if item.Position() == 1 && strings.HasSuffix(creation.Parent().Kind(), "object_creation_expression") {
			return x.With(graph.OpIndex, x.Expr(creation.Parent()))
		}
		return 0
	case creation.Is("implicit_array_creation_expression"): // its type follows from its items
		return 0
	case strings.HasSuffix(creation.Kind(), "creation_expression"):
		collection = x.Expr(creation)
	default:
		collection = x.Expected(n)
	}
	add := x.With(graph.OpCall, x.Named(graph.OpMethod, collection, "Add"), 0)
	added, held := x.Nth(graph.OpArgument, add, 0), x.Unary(graph.OpElement, collection)
	if item.Is("lambda_expression") && n.Get("../type/0").Text() != "List" && !n.Get("../type").Is("array_type") {
		return x.FirstOf(added, held)
	}
	return x.FirstOf(held, added)
}

func argument(x *e.Extractor, n syntax.Node) graph.ExprID {
	value := x.Expr(n.Last())
	if n.Text() == "this" {
		return x.SelfAt(n)
	}
	if name := n.Get("name"); name.Exists() && n.Parent().Is("argument_list") {
		return x.Named(graph.OpNamed, value, name.Text())
	}
	return value
}

func indexed(x *e.Extractor, n syntax.Node) graph.ExprID {
	if of := n.Get("expression"); of.Exists() {
		return x.Expr(of)
	}
	receiver, _ := parts(x, n)
	return receiver
}

func element(x *e.Extractor, n syntax.Node) graph.ExprID {
	if of := indexed(x, n); of != 0 {
		return x.With(graph.OpIndex, of)
	}
	return 0
}

func useElement(x *e.Extractor, n syntax.Node) {
	if of := indexed(x, n); of != 0 {
		x.Refer(graph.Calls, x.Named(graph.OpMethod, of, indexer), n)
	}
}

func implicitArray(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Collection("array", x.Expr(n.Get("0/0")))
}

func predefined(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch n.Text() {
	case "bool":
		return x.Builtin("boolean")
	case "object":
		return x.Builtin("Object")
	}
	return x.Builtin(n.Text())
}
