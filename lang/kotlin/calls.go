package kotlin

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// head is the call itself, or the one to which it only adds a trailing lambda.
func head(n syntax.Node) syntax.Node {
	if inner := n.First(); inner.Is("call_expression") && n.Last().First().Is("annotated_lambda") {
		return inner
	}
	return n
}

// callOf is the whole call to which an argument or a trailing lambda belongs.
func callOf(argument syntax.Node) syntax.Node {
	site := argument.Get("../..")
	if site.Is("call_suffix") {
		site = site.Parent()
	}
	if outer := site.Parent(); outer.Is("call_expression") && head(outer) == site {
		return outer
	}
	return site
}

func calleeName(n syntax.Node) syntax.Node {
	function := head(n).First()
	if function.Is("simple_identifier") {
		return function
	}
	return function.Get(":navigation_suffix/:simple_identifier")
}

func arguments(n syntax.Node) []syntax.Node {
	return append(head(n).All(":call_suffix/:value_arguments/*"), n.All(":call_suffix/:annotated_lambda")...)
}

func callee(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	function, name := head(n).First(), calleeName(n)
	var target graph.ExprID
	switch {
	case !name.Exists():
		return x.Expr(function), name
	case name == function:
		target = onCastThis(x, graph.OpMethod, name, bareCallee(x, n, name))
	default:
		target = jvm.Callee(x, x.Expr(function.First()), e.NameText(name))
	}
	return x.With(graph.OpApply, target, x.Exprs(head(n).All(":call_suffix/:type_arguments/*"))...), name
}

// bareCallee passes over a local variable that is also an argument, as in delay(delay).
func bareCallee(x *e.Extractor, n, name syntax.Node) graph.ExprID {
	text := e.NameText(name)
	if !slices.ContainsFunc(arguments(n), func(argument syntax.Node) bool { return argument.Last().Text() == text }) {
		return x.LookupCallee(text, name)
	}
	var choices []graph.ExprID
	for _, d := range x.Receivers(name) {
		if receiver := x.Receiver(d); receiver != 0 {
			choices = append(choices, x.Named(graph.OpMethod, receiver, text))
		}
	}
	return x.FirstOf(append(choices, x.Lookup(text, x.Root()))...)
}

func useCall(x *e.Extractor, n syntax.Node) {
	if name := calleeName(n); name.Exists() {
		x.Consume(head(n))
		x.Consume(head(n).First())
		if !isScopeFunction(n) {
			x.Refer(graph.Calls, call.Expr(x, n), name)
		} else if name.Text() == "use" { // common code declares its own, for want of the JVM's
			own := x.FirstOf(x.Named(graph.OpMethod, scoped(x, n), "use"), x.Atom(graph.OpModule, "kotlin.io"))
			x.Refer(graph.Calls, x.With(graph.OpCall, own, x.Exprs(arguments(n))...), name)
		}
	}
}

// isScopeFunction reports whether a call is one of the library's that only hand an object to a lambda.
func isScopeFunction(n syntax.Node) bool {
	switch calleeName(n).Text() {
	case "let", "also", "takeIf", "takeUnless", "use", "apply", "run":
		return n.Get(":call_suffix/:annotated_lambda").Exists() && len(arguments(n)) == 1
	case "with":
		return n.Get(":call_suffix/:annotated_lambda").Exists() && len(arguments(n)) == 2 &&
			head(n).First().Is("simple_identifier")
	}
	return false
}

// built is the receiver that each of the standard library's builders gives its lambda.
var built = map[string]string{
	"buildList": "list", "buildSet": "list", "buildMap": "map", "buildString": "StringBuilder",
	"sequence": "SequenceScope", "iterator": "SequenceScope",
}

// takesNoParameter reports whether a call is known to pass nothing to its lambda, where "it" is then an outer one's.
func takesNoParameter(n syntax.Node) bool {
	callee := calleeName(n).Text()
	return e.OneOf(callee, "apply", "run", "with") && isScopeFunction(n) || built[callee] != "" ||
		e.OneOf(callee, "lazy", "launch", "async", "withContext", "synchronized", "runCatching", "post",
			"runOnUiThread", "getOrPut", "require", "check", "remember")
}

// scoped is the object that a scope function is about.
func scoped(x *e.Extractor, n syntax.Node) graph.ExprID {
	if function := head(n).First(); function.Is("navigation_expression") {
		return x.Expr(function.First())
	}
	return x.Expr(head(n).Get(":call_suffix/:value_arguments/0"))
}

func callValue(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch name := calleeName(n).Text(); {
	case e.OneOf(name, "toInt", "toLong", "toFloat", "toDouble", "toString"):
		return x.Instance(x.Builtin(strings.ToLower(strings.TrimPrefix(name, "to"))))
	case e.OneOf(name, "apply", "also") && !isScopeFunction(n) && len(arguments(n)) == 1: // with a function's name
		return x.FirstOf(call.Expr(x, n), x.Expr(head(n).Get(":navigation_expression/0")))
	case !isScopeFunction(n):
		return call.Expr(x, n)
	case e.OneOf(name, "let", "run", "with", "use"):
		return x.Expr(n.Get(":call_suffix/:annotated_lambda/$/:statements"))
	}
	return scoped(x, n)
}

func isNamed(argument syntax.Node) bool {
	return argument.First().Is("simple_identifier") && hasDefault(argument.First())
}

func argumentName(n syntax.Node) string {
	if !isNamed(n) {
		return ""
	}
	return e.NameText(n.First())
}

func rangeOf(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Collection("list", x.Expr(n.First()))
}

func argument(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch {
	case isNamed(n):
		return x.Named(graph.OpNamed, x.Expr(n.First().Next()), argumentName(n))
	case n.Text() == "null":
		return x.Null()
	}
	return x.Expr(n.Last())
}

func expectOfArgument(x *e.Extractor, n, _ syntax.Node) graph.ExprID {
	site := callOf(n)
	switch {
	case !site.Is("call_expression"):
		return constructor.Expect(x, site, n)
	case built[head(site).First().Text()] != "" && n.Is("annotated_lambda"):
		builder := x.Instance(x.Builtin(built[head(site).First().Text()]))
		return x.Func([]graph.ExprID{x.Named(graph.OpNamed, builder, "this")}, 0)
	case !isScopeFunction(site):
		return call.Expect(x, site, n)
	case !n.Is("annotated_lambda"):
		return 0
	case takesNoParameter(site):
		return x.Func([]graph.ExprID{x.Named(graph.OpNamed, scoped(x, site), "this")}, 0)
	}
	return x.Func([]graph.ExprID{scoped(x, site)}, 0)
}

func infixCall(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.With(graph.OpCall, x.Named(graph.OpMethod, x.Expr(n.First()), n.Get("1").Text()), x.Expr(n.Last()))
}

func infix(x *e.Extractor, n syntax.Node) graph.ExprID {
	if n.Get("1").Text() == "to" {
		return x.Collection("tuple", x.Expr(n.First()), x.Expr(n.Last()))
	}
	return infixCall(x, n)
}

func useInfix(x *e.Extractor, n syntax.Node) {
	x.Consume(n.Get("1"))
	if n.Get("1").Text() != "to" {
		x.Refer(graph.Calls, infixCall(x, n), n.Get("1"))
	}
}

// constructed is the type in ": Base(...)", ": this(...)" or ": super(...)".
func constructed(x *e.Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	switch {
	case n.Is("constructor_invocation"):
		return x.Expr(n.First()), n
	case strings.HasPrefix(n.Text(), "super"):
		return x.Unary(graph.OpSuper, x.SelfAt(n)), n
	}
	return x.Unary(graph.OpTypeOf, x.SelfAt(n)), n
}

// useInvocation gives the call of a base's constructor with arguments; without any, inheriting says it all.
func useInvocation(x *e.Extractor, n syntax.Node) {
	if n.Parent().Is("delegation_specifier") {
		x.Consume(n.First())
		if n.Get(":value_arguments/0").Exists() {
			x.Refer(graph.Calls, constructor.Expr(x, n), n)
		}
	}
}
