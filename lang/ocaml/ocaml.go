// Package ocaml is the extractor's table for OCaml's implementation files.
// Their names are bound in order, and each inner module is a shared space.
package ocaml

import (
	"path"
	"strings"

	"github.com/smacker/go-tree-sitter/ocaml"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads OCaml.
var Reader = &e.Language{
	Grammar: ocaml.GetLanguage, Rules: rules,
	Wrappers: []string{"value_definition", "type_definition", "module_definition"},
	Traits:   e.TestPaths([]string{"test", "tests"}, "test_*.ml", "*_test.ml"),
	Begin:    begin, Finish: func(x *e.Extractor) { exportOffered(x, "") },
}

func rules() e.Table {
	return e.Table{
		"module_definition":             e.DeclareFunc(declareModules),
		"open_module include_module":    e.DeclareFunc(declareOpen),
		"value_definition":              e.DeclareFunc(declareValues),
		"external exception_definition": e.DeclareFunc(declareSingle),
		"type_definition":               e.DeclareFunc(declareTypes),
		"value_pattern field_pattern":   e.DeclareFunc(declareLocal),
		"parameter":                     e.DeclareFunc(declareParameter),
		"local_open_expression":         e.DeclareFunc(declareLocalOpen),
		"let_expression let_open_expression let_module_expression fun_expression match_case for_expression " +
			"method_definition class_binding structure": e.DeclareFunc(func(x *e.Extractor, n syntax.Node) {
			state(x).scoped(func() { x.WalkChildren(n) })
		}),

		"value_path constructor_path": e.DeclareFunc(useValue),
		"type_constructor_path":       e.DeclareFunc(useType),
		"module_path":                 e.DeclareFunc(func(x *e.Extractor, n syntax.Node) { moduleAt(x, n) }),

		"signature attribute item_attribute floating_attribute": e.Skip{},
		"string quoted_string": e.String{},
	}
}

func begin(x *e.Extractor) {
	x.State = &names{latest: map[string]int{}, offered: map[string]graph.ExprID{}}
	x.ExportFile(graph.FilesByName, strings.ToLower(path.Base(x.Path)))
}

// isItem reports whether a definition belongs to a module, and not to an expression.
func isItem(n syntax.Node) bool {
	parent := n.Parent()
	return parent.Index() == 0 || parent.Is("structure", "ERROR")
}

func declareModules(x *e.Extractor, n syntax.Node) {
	for _, binding := range n.All(":module_binding") {
		name, body := binding.Get("name"), binding.Get("body")
		for body.Is("functor") {
			body = body.Last()
		}
		module := moduleAt(x, body)
		if body.Is("structure") {
			module = declareStructure(x, binding, body)
		} else {
			x.Walk(body)
		}
		if isItem(n) {
			state(x).offer(modulePrefix+name.Text(), module)
		} else {
			state(x).bind(modulePrefix+name.Text(), module)
		}
	}
}

func declareStructure(x *e.Extractor, binding, body syntax.Node) graph.ExprID {
	d := x.NewDeclaration(graph.Namespace, binding, binding.Get("name").Or(binding.First()), body)
	d.Flags = graph.Exported
	x.Add(d)
	space := "ml:" + x.Path + ":" + d.Qualified
	inModule(x, space, func() {
		for _, parameter := range append(binding.All(":module_parameter/name"),
			binding.All("body/:module_parameter/name")...) {
			state(x).bind(modulePrefix+parameter.Text(), 0)
		}
		x.WalkAs(d, body)
	})
	return x.Atom(graph.OpSpace, space)
}

func declareOpen(x *e.Extractor, n syntax.Node) {
	subject := n.First()
	if subject.Is("structure") {
		x.WalkChildren(subject)
		return
	}
	module := moduleAt(x, subject)
	if state(x).open(module); n.Is("include_module") && n.Parent() == x.Root() {
		x.Export("", graph.ExportAll, module)
	}
}

func declareLocalOpen(x *e.Extractor, n syntax.Node) {
	state(x).scoped(func() {
		state(x).open(moduleAt(x, n.First()))
		x.Walk(n.First().Next())
	})
}

// declareValues reads let, whose names are in scope in their own bodies only after rec.
func declareValues(x *e.Extractor, n syntax.Node) {
	bindings := n.All(":let_binding")
	declared := make([]*e.Declaration, len(bindings))
	for i, binding := range bindings {
		if declared[i] = x.Enclosing(); isItem(n) {
			declared[i] = declareValue(x, binding)
		}
	}
	bindAll := func() {
		for i, binding := range bindings {
			bindPattern(x, binding.Get("pattern"), declared[i])
		}
	}
	isRecursive := e.HasWord(n.TextBefore(n.Get(":let_binding")), "rec")
	if isRecursive {
		bindAll()
	}
	for i, binding := range bindings {
		state(x).scoped(func() { x.WalkAs(declared[i], binding) })
	}
	if !isRecursive {
		bindAll()
	}
}

// declareValue adds a node for a binding of one name, or for a test. It returns the owner of the binding's code.
func declareValue(x *e.Extractor, binding syntax.Node) *e.Declaration {
	name, body := binding.Get("pattern"), binding.Get("body")
	isTest := strings.Contains(binding.Get("../:attribute_id").Text(), "test")
	if !name.Is("value_name", "parenthesized_operator") && !isTest {
		x.File().Mark(graph.Entry, name.Is("unit") && x.Enclosing() == x.File())
		return x.Enclosing()
	}
	d := x.NewDeclaration(graph.Constant, binding, name, body)
	switch d.Flags = graph.Exported; {
	case isTest:
		d.Kind, d.Flags = graph.TestBlock, graph.Test|graph.TestSupport
		if !name.Is("string") {
			d.Name = "test"
		}
	case binding.Get(":parameter").Exists() || body.Is("fun_expression", "function_expression"):
		d.Kind = graph.Function
	}
	x.Add(d)
	return d
}

func bindPattern(x *e.Extractor, pattern syntax.Node, d *e.Declaration) {
	if d.NameAt == pattern && pattern.Exists() {
		state(x).offer(pattern.Text(), x.Declared(d))
		return
	}
	for i := pattern.Index(); i < pattern.After(); i++ {
		if n := x.Tree.Node(i); n.Is("value_name", "value_pattern") || isPun(n) {
			state(x).bind(n.Get("0/$").Or(n).Text(), 0)
		}
	}
}

// isPun reports whether a node is the a of the pattern {a}.
func isPun(n syntax.Node) bool { return n.Is("field_pattern") && n.First() == n.Last() }

func declareLocal(x *e.Extractor, n syntax.Node) {
	if n.Is("value_pattern") || isPun(n) {
		state(x).bind(n.Get("0/$").Or(n).Text(), 0)
	}
	x.WalkChildren(n)
}

// declareParameter reads a default before the name that it may share.
func declareParameter(x *e.Extractor, n syntax.Node) {
	for child := range n.Children() {
		if child.Field() != "pattern" {
			x.Walk(child)
		}
	}
	x.Walk(n.Get("pattern"))
}

func declareSingle(x *e.Extractor, n syntax.Node) {
	kind, name := graph.Function, n.Get(":value_name|:parenthesized_operator")
	if !n.Is("external") {
		kind, name = graph.Type, n.Get(":constructor_declaration/0")
	}
	if name.Exists() && isItem(n) {
		x.WalkAs(offer(x, x.NewDeclaration(kind, n, name, n.Get(":string")), ""), n)
	}
}

func offer(x *e.Extractor, d *e.Declaration, prefix string) *e.Declaration {
	d.Flags = graph.Exported
	x.Add(d)
	state(x).offer(prefix+d.Name, x.Declared(d))
	return d
}

// declareTypes lets a constructor stand for its type.
func declareTypes(x *e.Extractor, n syntax.Node) {
	var declared []*e.Declaration
	for _, binding := range n.All(":type_binding") {
		name, kind := binding.Get(":type_constructor"), graph.Type
		if !name.Exists() {
			continue
		}
		switch binding.Get("body").Kind() {
		case "variant_declaration":
			kind = graph.Enum
		case "record_declaration":
			kind = graph.Struct
		}
		d := offer(x, x.NewDeclaration(kind, binding, name, binding.Get("body")), typePrefix)
		for _, constructor := range binding.All("body/:constructor_declaration/0") {
			state(x).offer(constructor.Text(), x.Declared(d))
		}
		declared = append(declared, d)
	}
	for _, d := range declared {
		x.WalkAs(d, d.Syntax)
	}
}
