package dart

import (
	"cmp"
	"slices"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// firstItems lists an argument or element with those after it, as many as a type is learned from.
func firstItems(item syntax.Node) (items []syntax.Node) {
	const most = 32
	for ; item.Exists() && len(items) < most; item = item.Next() {
		items = append(items, item)
	}
	return items
}

func typeName(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch name := n.Text(); {
	case name == "dynamic" || name == "void":
		return 0
	case x.IsBound(name, n):
		return x.LookupType(name, n)
	default:
		return x.Atom(graph.OpName, name)
	}
}

// this is, in an extension, the object that is extended.
func this(x *e.Extractor, n syntax.Node) graph.ExprID {
	if class := x.ClassAt(n); class != nil && class.Syntax.Is("extension") {
		return class.Type.Get()
	}
	return x.SelfAt(n)
}

func cascadeTarget(x *e.Extractor, n syntax.Node) graph.ExprID {
	for n.Exists() && !n.Is("cascade") {
		n = n.Parent()
	}
	return x.Expr(n.First())
}

// shorthand is the type that is left out before the dot of ".center": the one that its place expects.
func shorthand(x *e.Extractor, n syntax.Node) graph.ExprID {
	for n.Parent().Is("member", "call", "generic") && n.Parent().First() == n {
		n = n.Parent()
	}
	return x.Unary(graph.OpTypeOf, x.Expected(n))
}

// declareCall names the function that a test or a group of tests is given.
func declareCall(x *e.Extractor, n syntax.Node) {
	if x.Traits&graph.TestFile != 0 && e.OneOf(n.First().Text(), "test", "testWidgets", "group") &&
		n.Get("1").Is("string") {
		x.NameValue(n.Get(":lambda"), e.Naming{NameAt: n.Get("1"), Outer: n, Kind: graph.TestBlock, Flags: graph.Test})
	}
	x.WalkChildren(n)
}

// callee is what a call or a constructor's call of another runs.
func callee(x *e.Extractor, n syntax.Node) graph.ExprID {
	if n.Is("constructor_call") {
		constructor, _ := constructorCalled(x, n)
		return constructor
	}
	return x.Expr(n.First())
}

func constructorCalled(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	class, name := x.ClassAt(n), n.Get("name")
	if class == nil || !name.Exists() && n.Parent().Is("enum_constant") {
		return 0, syntax.Node{}
	}
	typ := x.Declared(class)
	if n.First().Is("super") {
		typ = x.Expr(class.Syntax.Get("extends"))
	}
	if name.Exists() {
		return x.Member(typ, name.Text()), name
	}
	return typ, n.First()
}

// withArguments is a call, in which each argument has the value that a function gives it.
func withArguments(x *e.Extractor, n syntax.Node, valueOf func(syntax.Node) graph.ExprID) graph.ExprID {
	function := callee(x, n)
	if function == 0 {
		return 0
	}
	var args []graph.ExprID
	for _, argument := range firstItems(n.Get("argument")) {
		// A named parameter that is passed on must lose its own label.
		if value := valueOf(argument); argument.Is("argument") {
			args = append(args, x.Named(graph.OpLabel, value, argument.First().Text()))
		} else if x.OpOf(value) == graph.OpLabel {
			args = append(args, x.Named(graph.OpLabel, value, ""))
		} else {
			args = append(args, value)
		}
	}
	return x.With(graph.OpCall, function, args...)
}

func callValue(x *e.Extractor, n syntax.Node) graph.ExprID { return withArguments(x, n, x.Expr) }

// useCall takes the call of a variable for that of its method "call".
func useCall(x *e.Extractor, n syntax.Node) {
	if name := n.First(); name.Is("identifier") && x.IsLocal(name) && x.Expr(name) != 0 {
		x.Refer(graph.Calls, x.With(graph.OpCall, x.Member(x.Expr(name), callMethod)), name)
		return
	}
	call.Use(x, n)
}

// expectOfArgument leaves out the arguments that themselves depend on what is expected of them.
func expectOfArgument(x *e.Extractor, n, argument syntax.Node) graph.ExprID {
	position := slices.Index(firstItems(n.Get("argument")), argument)
	if position < 0 {
		return 0
	}
	return x.Nth(graph.OpArgument, withArguments(x, n, func(other syntax.Node) graph.ExprID {
		if other == argument || other.Is("lambda") || other.Get("value").Is("lambda") {
			return 0
		}
		return x.Expr(other)
	}), position)
}

// useSetter leads a write to the setter, where a read leads to the getter.
func useSetter(x *e.Extractor, n syntax.Node) {
	target, class := n.First(), x.ClassAt(n)
	var object graph.ExprID
	if target.Is("member") {
		object = x.Expr(target.First())
	} else if class != nil && target.Is("identifier") && class.Member(target.Text()) != nil && !x.IsLocal(target) {
		object = x.SelfIn(class)
	}
	if object == 0 {
		return
	}
	name := target.Last().Or(target)
	x.Refer(graph.References, x.Named(graph.OpMethod, object, name.Text()), name)
	if target.Operator() == "=" {
		x.Consume(target)
	}
}

// declareBinary lets the left side of && and || prove types to the right side.
func declareBinary(x *e.Extractor, n syntax.Node) {
	if operator := n.First().Operator(); operator == "&&" || operator == "||" {
		x.Assume(n.First(), operator == "&&", n.First().End(), n.End())
	}
	x.WalkChildren(n)
}

func expectOfOperand(x *e.Extractor, n, operand syntax.Node) graph.ExprID {
	if operand != n.First() {
		return x.Expr(n.First())
	}
	return x.Expected(n)
}

// testType proves nothing of a public member of another object, which Dart does not promote.
func testType(x *e.Extractor, n syntax.Node, outcome bool, prove e.Proof) {
	subject := n.First()
	if (subject.Operator() == "is") == outcome && (subject.Is("identifier") || isPrivate(subject.Last().Text())) {
		prove(subject, x.TypeOf(n.Get("type")))
	}
}

// collection is a list, set or map, of the types that it names or else of what it holds.
func collection(x *e.Extractor, n syntax.Node) graph.ExprID {
	if types := n.All("argument"); len(types) > 0 {
		return x.Instance(x.Builtin(n.Kind(), x.Exprs(types)...))
	}
	held := x.Union(x.Exprs(firstItems(n.First()))...)
	if n.Is("map") {
		return x.Collection("map", x.Expr(n.Get(":entry/0")), held)
	}
	return x.Collection("list", held)
}

func expectOfElement(x *e.Extractor, n, _ syntax.Node) graph.ExprID {
	if first := n.First(); first.Field() == "argument" {
		return x.Instance(x.Expr(first))
	}
	return x.Unary(graph.OpElement, x.Expected(n))
}

// record is a record or its type.
func record(x *e.Extractor, n syntax.Node) graph.ExprID {
	var members []graph.ExprID
	position := 0
	for field := range n.Children() {
		name := field.Get(":label").Text()
		if name == "" {
			position++
		}
		value := x.Expr(field)
		if n.Is("record_type") {
			value = x.Instance(x.Expr(field.Get("type")))
		}
		members = append(members, x.Named(graph.OpNamed, value, cmp.Or(name, positional(position))))
	}
	return x.Record(members)
}
