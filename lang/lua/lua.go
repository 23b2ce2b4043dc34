// Package lua is the parser and the extractor's table for Lua. A table that has methods is a class.
package lua

import (
	"path"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Lua.
var Reader = &e.Language{
	Handwritten: grammar, Rules: rules, Labels: []string{"name"}, Dynamic: true,
	Traits: e.TestPaths([]string{"spec", "test", "tests"}, "*_spec.lua", "*_test.lua", "test_*.lua"),
	Begin:  begin, Free: global, Describe: describe,
}

const globals = "lua globals"

var call = e.Call{Callee: "0", Args: "1/*"}

func rules() e.Table {
	return e.Table{
		"local assignment": e.DeclareFunc(declare),
		"function":         e.Function{Params: "parameter", Body: "body", Expression: true},
		"return":           e.DeclareFunc(declareReturn),
		"loop":             e.Scoped(declareLoop),
		"block":            e.Block{},
		"name":             e.Name{},
		"member":           e.Member{},
		"call":             e.Rules{e.DeclareFunc(declareCall), e.ExprFunc(callExpr), call},
		"table": e.ExprFunc(func(x *e.Extractor, n syntax.Node) graph.ExprID {
			return x.Record(x.Exprs(n.All(":pair")))
		}),
		"pair":        e.Rules{e.DeclareFunc(declarePair), e.Keyword{Name: "name", Value: "value"}},
		"parentheses": e.Same{Of: "0"},
		"either":      e.Either{Of: "*"},
		"string":      e.String{},
		"nil":         e.Null{},
	}
}

// module is what is kept while one file is read.
type module struct {
	// classes are the names that have methods, imports those that stand for something of another module, and locals
	// all that are declared.
	classes, imports, locals map[string]bool
	// declared holds the classes by name.
	declared map[string]*e.Declaration
}

func state(x *e.Extractor) *module { return e.StateOf[module](x) }

func begin(x *e.Extractor) {
	m := &module{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]*e.Declaration{}}
	for _, target := range x.Root().All(":assignment/:member") {
		if target.Field() == "name" && (isMethod(target) || target.Last().Text() == "__index") {
			m.classes[target.First().Text()] = true
		}
	}
	x.State = m
	x.ExportFile(graph.FilesByName, path.Base(x.Path))
}

func isMethod(member syntax.Node) bool {
	return member.Is("member") && strings.HasPrefix(member.First().Operator(), ":")
}

func global(x *e.Extractor, name string, at syntax.Node) graph.ExprID {
	if name == "self" {
		return x.SelfAt(at)
	}
	if inLibrary(name) {
		return x.Atom(graph.OpName, name)
	}
	return x.FirstOf(x.Unary(graph.OpGuess, x.InSpace(globals, name)), x.Atom(graph.OpName, name))
}

func describe(x *e.Extractor, d *e.Declaration) {
	d.Mark(graph.Exported, !d.Outer.Is("local"))
	d.Mark(graph.Entry, strings.HasPrefix(d.Name, "__"))
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && d.Kind.IsCallable() &&
		strings.HasPrefix(strings.ToLower(d.Name), "test"))
	if !d.Kind.IsCallable() || d.Owner == nil {
		return
	}
	explicit := len(d.Params) > 0 && d.Params[0].Pattern.Text() == "self"
	if explicit || isMethod(d.NameAt.Parent()) {
		d.Kind, d.Self, d.Class = graph.Method, x.Step(graph.OpSelf, d.Owner), state(x).declared[d.Qualifier]
	}
	if explicit {
		d.Receiver, d.Params = d.Params[0].Pattern, d.Params[1:]
	}
}

// declareReturn takes what a file returns for its module.
func declareReturn(x *e.Extractor, n syntax.Node) {
	if n.Parent() == x.Root() {
		x.Later(func() { x.Export("", graph.ExportWhole, x.Expr(n.First())) })
	}
	e.Return{}.Declare(x, n)
}

func declareLoop(x *e.Extractor, n syntax.Node) {
	for _, name := range n.All("name") {
		x.BindLocal(name, nil, e.Known(0), name.End())
	}
}

func declarePair(x *e.Extractor, n syntax.Node) {
	x.NameValue(n.Get("value"), e.Naming{NameAt: n.First(), Outer: n, Flags: graph.Callback})
	x.WalkChildren(n)
}

// required is the string in require("...") or pcall(require, "..."), if n is such a call.
func required(n syntax.Node) string {
	switch {
	case !n.Is("call"):
	case n.First().Text() == "require" && n.Get("1/0").Is("string"):
		return e.NameText(n.Get("1/0"))
	case n.First().Text() == "pcall" && n.Get("1/0").Text() == "require":
		return e.NameText(n.Get("1/:string"))
	}
	return ""
}

func declareCall(x *e.Extractor, n syntax.Node) {
	if spec := required(n); spec != "" {
		x.Refer(graph.Imports, x.Atom(graph.OpModule, spec), n)
		x.Consume(n)
		return
	}
	if title := n.Get("1/0"); x.Traits&graph.TestFile != 0 && title.Is("string") &&
		e.OneOf(n.First().Text(), "describe", "context", "it", "test") {
		x.NameValue(n.Get("1/$"), e.Naming{NameAt: title, Outer: n, Kind: graph.TestBlock, Flags: graph.Test})
	}
	x.WalkChildren(n)
}

func callExpr(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch spec, callee := required(n), n.First().Text(); {
	case spec != "" && callee == "pcall":
		return x.Collection("tuple", 0, x.Atom(graph.OpModule, spec))
	case spec != "":
		return x.Atom(graph.OpModule, spec)
	case callee == "setmetatable" && metatable(n).Text() == "self":
		return x.Expr(metatable(n))
	case callee == "setmetatable" && state(x).classes[metatable(n).Text()]:
		return x.Instance(x.Expr(metatable(n)))
	case callee == "setmetatable":
		return x.Expr(n.Get("1/0"))
	}
	return call.Expr(x, n)
}

// metatable is the T of setmetatable(a, T) or setmetatable(a, {__index = T}).
func metatable(call syntax.Node) syntax.Node {
	for _, pair := range call.All("1/1/:pair") {
		if pair.First().Text() == "__index" {
			return pair.Last()
		}
	}
	return call.Get("1/1")
}
