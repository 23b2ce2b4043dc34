package php

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// namespace is a stretch of a file with its imports. Full names are kept with dots, each after one: .App.Models.User.
type namespace struct {
	start   uint32
	name    string
	imports map[string]string
}

type fileState struct{ namespaces []*namespace }

func begin(x *e.Extractor) { x.State = &fileState{[]*namespace{{imports: map[string]string{}}}} }

func state(x *e.Extractor) *fileState { return e.StateOf[fileState](x) }

func namespaceAt(x *e.Extractor, n syntax.Node) *namespace {
	all := state(x).namespaces
	last := len(all) - 1
	for all[last].start > n.Start() {
		last--
	}
	return all[last]
}

func dotted(name string) string {
	if name == "" {
		return ""
	}
	return "." + strings.ReplaceAll(strings.TrimPrefix(name, `\`), `\`, ".")
}

func declareNamespace(x *e.Extractor, n syntax.Node) {
	opened := &namespace{start: n.Start(), name: dotted(n.Get("name").Text()), imports: map[string]string{}}
	state(x).namespaces = append(state(x).namespaces, opened)
	x.Join(rootSpace + opened.name)
	x.WalkChildren(n.Get("body"))
}

func declareImports(x *e.Extractor, n syntax.Node) {
	prefix := dotted(n.Get(":namespace_name").Text())
	for _, clause := range append(n.All(":namespace_use_clause"), n.All(":namespace_use_group/*")...) {
		full := prefix + dotted(clause.First().Text())
		cut := strings.LastIndex(full, ".")
		if cut < 0 {
			continue
		}
		alias := full[cut+1:]
		if named := clause.Get("alias"); named.Exists() {
			alias = named.Text()
		}
		namespaceAt(x, n).imports[alias] = full
		if cut > 0 {
			x.Refer(graph.Imports, x.Member(x.Atom(graph.OpModule, full[1:cut]), full[cut+1:]), clause)
		}
	}
}

// declareInclude follows the includes whose path is written out, alone or after __DIR__.
func declareInclude(x *e.Extractor, n syntax.Node) {
	file := x.Unwrap(n.First())
	if from := file.Get("left").Text(); from == "__DIR__" || from == "dirname(__FILE__)" {
		file = file.Get("right")
	}
	if parts := file.All("*"); len(parts) == 1 && parts[0].Is("string_content") {
		x.Refer(graph.Imports, x.Atom(graph.OpModule, "./"+parts[0].Text()), n)
	}
	x.WalkChildren(n)
}

// inTree is a full name, if the tree declares it.
func inTree(x *e.Extractor, full string) graph.ExprID {
	cut := strings.LastIndex(full, ".")
	return x.Member(x.Atom(graph.OpSpace, rootSpace+full[:max(cut, 0)]), full[cut+1:])
}

// resolve is what a name means at a node. Unlike a class, a function or constant may also be the global one.
func resolve(x *e.Extractor, name string, at syntax.Node, orGlobal bool) graph.ExprID {
	here := namespaceAt(x, at)
	first, rest, qualified := strings.Cut(name, `\`)
	full := here.name + dotted(name)
	switch imported := here.imports[first]; {
	case first == "":
		full = dotted(name)
	case imported != "":
		full, orGlobal = imported+dotted(rest), false
	case first == "namespace":
		full = here.name + dotted(rest)
	}
	var global graph.ExprID
	outside := strings.TrimPrefix(full, ".")
	if orGlobal && !qualified && here.name != "" {
		global, outside = inTree(x, dotted(name)), name
	}
	return x.FirstOf(inTree(x, full), global, x.Atom(graph.OpName, outside))
}

// Class is the class or type that a name means at a node, after the walk.
func Class(x *e.Extractor, name string, at syntax.Node) graph.ExprID {
	switch name {
	case "self", "static", "$this":
		return x.Unary(graph.OpTypeOf, x.SelfAt(at))
	case "parent":
		return x.Unary(graph.OpSuper, x.SelfAt(at))
	case "null", "void", "never", "false":
		return x.Null()
	case "", "mixed", "object", "callable":
		return 0
	case "array", "iterable", "list", "non-empty-array", "non-empty-list":
		return x.Atom(graph.OpName, "array")
	case "string", "int", "float", "bool", "true", "resource":
		return x.Builtin(name)
	}
	return resolve(x, name, at, false)
}

func name(x *e.Extractor, n syntax.Node) graph.ExprID {
	if e.IsConstantName(n.Text()) && !isClassPlace(n) {
		return resolve(x, n.Text(), n, true)
	}
	return Class(x, n.Text(), n)
}

func isClassPlace(n syntax.Node) bool {
	switch n.Parent().Kind() {
	case "named_type", "base_clause", "class_interface_clause", "object_creation_expression",
		"class_constant_access_expression":
		return true
	}
	return n.Field() == "scope"
}

func useName(x *e.Extractor, n syntax.Node) {
	if n.Field() != "name" && n.Text() != "self" && n.Text() != "static" {
		x.Refer(graph.References, x.Expr(n), n)
	}
}

// noUse is the rule for a variable, which is always local.
func noUse(*e.Extractor, syntax.Node) {}
