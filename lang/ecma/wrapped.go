package ecma

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// A call round a function, as in "get: auth(async () => {})", is this language's decorator. The function
// takes the name that the call's result is given.

// nameWrapped names the function that a value wraps, if there is one, before the walk reaches it.
func nameWrapped(x *e.Extractor, value syntax.Node, naming e.Naming) {
	function := wrappedFunction(x, value)
	if !function.Exists() || function.Get("name").Exists() {
		return
	}
	// Within a function, a callback is as a rule a step of that function.
	if x.FunctionAt(value.Parent()) != nil && !isProcedure(x.Unwrap(value)) {
		return
	}
	for outer := naming.Outer.Get("../.."); outer.Is("pair") && outer.Get("key").Is("property_identifier"); {
		if naming.Qualifier != "" {
			naming.Qualifier = "." + naming.Qualifier
		}
		naming.Qualifier, outer = outer.Get("key").Text()+naming.Qualifier, outer.Get("../..")
	}
	if naming.Flags |= graph.Callback; isProcedure(x.Unwrap(value)) {
		naming.Flags |= graph.Entry
	}
	x.NameValue(function, naming)
}

// memoized is the function in React's useCallback(function, dependencies), which gives that very function.
func memoized(value syntax.Node) syntax.Node {
	if e.OneOf(value.Get("function").Text(), "useCallback", "React.useCallback") {
		return value.Get("arguments/0")
	}
	return syntax.Node{}
}

// wrappedComponent is the name in React's memo(Name) or forwardRef(Name), or else the value itself.
func wrappedComponent(value syntax.Node) syntax.Node {
	wrapper, inner := strings.TrimPrefix(value.Get("function").Text(), "React."), value.Get("arguments/0")
	if e.OneOf(wrapper, "memo", "forwardRef") && inner.Is("identifier") {
		return inner
	}
	return value
}

// isProcedure reports whether a call ends the definition of a remote procedure, as tRPC writes one.
func isProcedure(call syntax.Node) bool {
	return e.OneOf(call.Get("function/property").Text(), "query", "mutation", "subscription") &&
		!call.Get("arguments/1").Exists()
}

// wrappedFunction finds the function that is the last argument of a call, or of calls within calls.
// A short callback, such as a sort key or a lazy import, is none.
func wrappedFunction(x *e.Extractor, value syntax.Node) syntax.Node {
	call := x.Unwrap(value)
	for call.Is("call_expression") {
		last, method := x.Unwrap(call.Get("arguments/$")), call.Get("function/property")
		if !last.Is("arrow_function", "function_expression") {
			call = last
			continue
		}
		hasParameters := last.Get("parameter").Or(last.Get("parameters/0")).Exists()
		if isProcedure(call) || !takesCallback(method.Text()) && (last.Get("body").Is("statement_block") ||
			e.HasWord(last.TextBefore(last.First()), "async") || hasParameters && !method.Exists()) {
			return last
		}
		break
	}
	return syntax.Node{}
}

// takesCallback reports whether a method is one of collections, promises or schemas, which yield no function.
func takesCallback(method string) bool {
	return e.OneOf(method, "map", "flatMap", "filter", "reduce", "find", "some", "every", "sort", "from", "replace",
		"then", "catch", "finally", "refine", "superRefine", "transform", "default", "lazy")
}

// wrappedBy is the function that nameWrapped has named in a value, or nil.
func wrappedBy(x *e.Extractor, value syntax.Node) *e.Declaration {
	function := wrappedFunction(x, value)
	if d := x.DefinitionAt(function); function.Exists() && d != nil && d.IsNode() && d.Outer.Index() < value.Index() {
		return d
	}
	return nil
}

// valueOrWrapped is a value together with the function that it wraps, which a call of it runs.
func valueOrWrapped(x *e.Extractor, value syntax.Node) e.Lazy {
	return func() graph.ExprID {
		if d := wrappedBy(x, value); d != nil {
			return x.Union(x.Declared(d), x.FirstOf(x.Expr(value), x.Null()))
		}
		return x.Expr(value)
	}
}
