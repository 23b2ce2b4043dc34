// Package elm is the extractor's table for Elm.
package elm

import (
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/elm"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Elm.
var Reader = &e.Language{
	Grammar: elm.GetLanguage, Rules: rules,
	Traits: e.TestPaths([]string{"tests"}),
	Begin:  begin, Finish: finish,
}

// typePrefix keeps types apart from the constructors that share their names.
const typePrefix = "type "

func rules() e.Table {
	return e.Table{
		"import_clause":                           e.DeclareFunc(declareImport),
		"value_declaration port_annotation":       e.DeclareFunc(declareValue),
		"type_declaration type_alias_declaration": e.DeclareFunc(declareType),
		"type_annotation":                         e.DeclareFunc(declareAnnotation),
		"lower_pattern function_declaration_left": e.DeclareFunc(declareLocal),
		"value_qid upper_case_qid":                e.UseFunc(useName),
		"module_declaration":                      e.Skip{},
	}
}

// module is what is kept while one file is read.
type module struct {
	// names holds what the file declares or imports by name, and qualified the modules under each prefix.
	names     map[string]graph.ExprID
	qualified map[string][]graph.ExprID
	// open modules give all their names, and constructors only those.
	open, constructors []graph.ExprID
	// locals are the variables of each top-level declaration, by the index of its node.
	locals     map[local]bool
	annotation syntax.Node
}

type local struct {
	declaration int
	name        string
}

func localAt(n syntax.Node, name string) local {
	for n.Parent().Parent().Exists() {
		n = n.Parent()
	}
	return local{n.Index(), name}
}

func state(x *e.Extractor) *module { return e.StateOf[module](x) }

func begin(x *e.Extractor) {
	x.State = &module{
		names: map[string]graph.ExprID{}, qualified: map[string][]graph.ExprID{}, locals: map[local]bool{},
	}
	header := x.Root().Get(":module_declaration")
	x.ExportFile(moduleSpace, header.Get("name").Text())
	if i := x.Tree.CommentsBefore(header.End()); i < x.Tree.CommentCount() &&
		x.Tree.Comment(i).Line <= header.LastLine()+2 {
		x.File().Doc = e.Summary(x.Tree.Comment(i).Text)
	}
}

func finish(x *e.Extractor) {
	list := x.Root().Get(":module_declaration/exposing")
	exposed := map[string]bool{}
	for item := range list.Children() {
		exposed[item.First().Or(item).Text()], exposed[item.Text()] = true, true
	}
	for _, d := range x.Declarations()[1:] {
		if parent := x.Declarations()[d.Parent]; exposed[".."] || d.Parent == 0 && exposed[d.Name] ||
			exposed[parent.Name+"(..)"] {
			d.Flags |= graph.Exported
			for _, key := range keysOf(d) {
				x.Export("", key, x.Declared(d))
			}
		}
	}
}

// keysOf lists the names of a declaration. The alias of a record is also its constructor.
func keysOf(d *e.Declaration) []string {
	switch d.Kind {
	case graph.Struct:
		return []string{typePrefix + d.Name, d.Name}
	case graph.Type, graph.Enum:
		return []string{typePrefix + d.Name}
	}
	return []string{d.Name}
}

func add(x *e.Extractor, d *e.Declaration) {
	x.Add(d)
	for _, key := range keysOf(d) {
		state(x).names[key] = x.Declared(d)
	}
}

func declareImport(x *e.Extractor, n syntax.Node) {
	m, name := state(x), n.Get("moduleName")
	imported, prefix := x.Atom(graph.OpModule, name.Text()), n.Get("asClause/name").Or(name).Text()
	x.Refer(graph.Imports, imported, n)
	m.qualified[prefix] = append(m.qualified[prefix], imported)
	for item := range n.Get("exposing").Children() {
		switch own := item.First().Text(); item.Kind() {
		case "double_dot":
			m.open = append(m.open, imported)
		case "exposed_value":
			m.names[own] = x.Member(imported, own)
		case "exposed_type":
			m.names[typePrefix+own], m.constructors = x.Member(imported, typePrefix+own),
				append(m.constructors, imported)
		}
	}
}

// declareAnnotation leaves a top-level annotation to the declaration that follows it.
func declareAnnotation(x *e.Extractor, n syntax.Node) {
	if n.Parent() == x.Root() {
		state(x).annotation = n
	} else {
		x.WalkChildren(n)
	}
}

func declareValue(x *e.Extractor, n syntax.Node) {
	name, annotation := n.Get("functionDeclarationLeft/0").Or(n.Get("name")), state(x).annotation
	if n.Parent() != x.Root() || !name.Exists() {
		x.WalkChildren(n)
		return
	}
	if annotation.Next() != n {
		annotation = syntax.Node{}
	}
	typ := annotation.Or(n).Get("typeExpression")
	d := x.NewDeclaration(graph.Function, annotation.Or(n), name, n.Get("body"))
	if annotation.Exists() {
		d.Body, d.Through = syntax.Node{}, n
	}
	d.Mark(graph.Entry, d.Name == "main")
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && (typ.Text() == "Test" || typ.Text() == "Test.Test"))
	if d.Flags == 0 && !name.Next().Exists() && !typ.Get(":arrow").Exists() {
		d.Kind = graph.Constant
	}
	add(x, d)
	x.WalkAs(d, annotation)
	x.WalkAs(d, n)
}

func declareType(x *e.Extractor, n syntax.Node) {
	kind := graph.Type
	if n.Is("type_declaration") {
		kind = graph.Enum
	} else if n.Get("typeExpression/:record_type").Exists() && !n.Get("typeExpression/:arrow").Exists() {
		kind = graph.Struct
	}
	d := x.NewDeclaration(kind, n, n.Get("name"), n.Get(":eq"))
	add(x, d)
	x.WalkAs(d, n)
	x.Within(d, func() {
		for _, variant := range n.All(":union_variant") {
			add(x, x.NewDeclaration(graph.Constant, variant, variant.First(), syntax.Node{}))
		}
	})
}

func declareLocal(x *e.Extractor, n syntax.Node) {
	if n.Parent().Parent() != x.Root() {
		state(x).locals[localAt(n, n.First().Text())] = true
	}
	x.WalkChildren(n)
}

func useName(x *e.Extractor, n syntax.Node) {
	m, name := state(x), n.Last().Text()
	prefix, key := strings.TrimSuffix(n.TextBefore(n.Last()), "."), name
	if n.Parent().Is("type_ref") {
		key = typePrefix + name
	}
	found, modules := graph.ExprID(0), m.qualified[prefix]
	switch {
	case prefix != "":
	case m.locals[localAt(n, name)]:
		return
	case m.names[key] != 0:
		found = m.names[key]
	case key == name && e.IsCapitalized(name):
		modules = slices.Concat(m.open, m.constructors)
	default:
		modules = m.open
	}
	if found == 0 {
		found = x.Atom(graph.OpName, name)
		for _, imported := range modules {
			found = x.FirstOf(x.Member(imported, key), found)
		}
	}
	if n.Is("value_qid") && isApplied(x, n.Parent()) {
		x.Refer(graph.Calls, x.With(graph.OpCall, found), n)
	} else {
		x.Refer(graph.References, found, n)
	}
}

// isApplied reports whether a value is given arguments, perhaps through a pipe.
func isApplied(x *e.Extractor, value syntax.Node) bool {
	return value.Parent().Is("function_call_expr") && value.Field() == "target" ||
		value.Next().Text() == "<|" || x.Tree.Node(value.Index()-1).Text() == "|>"
}
