package clike

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func isUnnamed(typ syntax.Node) bool { return typ.Get("body").Exists() && !typ.Get("name").Exists() }

// typedefName is the name that a typedef gives to the type with no name of its own at n.
func typedefName(n syntax.Node) syntax.Node {
	if !n.Parent().Is("type_definition") {
		return syntax.Node{}
	}
	return readDeclarator(n.Parent(), n.Get("../declarator")).name
}

func declareRecord(x *e.Extractor, n syntax.Node) {
	f, body := state(x), n.Get("body")
	if !body.Exists() {
		return
	}
	x.Consume(n)
	if isUnnamed(n) && typedefName(n).Text() == "" {
		if x.InClass() || n.Is("enum_specifier") {
			x.WalkChildren(body) // its members belong to what is around it
		}
		return
	}
	kind, private := graph.Struct, f.private
	switch n.Kind() {
	case "class_specifier":
		kind = graph.Class
	case "enum_specifier":
		kind = graph.Enum
	}
	e.Class{
		Kind: kind, Body: "body", Extends: ":base_class_clause/:type_identifier|:qualified_identifier|:template_type",
	}.Declare(x, n)
	f.private = private
}

func describeType(x *e.Extractor, d *e.Declaration) {
	f, n := state(x), d.Syntax
	name := n.Get("name").Or(typedefName(n))
	if d.Kind == graph.Type && !n.Is("alias_declaration") {
		name = f.pending.name
		d.Outer, d.Type = n.Parent(), f.pending.instance(x)
	} else if n.Parent().Is("type_definition", "field_declaration") {
		d.Outer = n.Parent()
	}
	qualify(x, d, name)
	adopt(x, d, d.Name)
	switch {
	case inFunction(x):
		f.localTypes[d.Name] = true
	case name != bare(name): // a specialization, which the template stands for
		d.Unbound = true
	case x.InClass() && f.plusPlus:
		d.Mark(graph.Exported, !f.private)
	default:
		publish(x, d, false)
	}
	if d.Kind == graph.Type {
		return
	}
	if isUnnamed(n) {
		d.Signature = "typedef " + n.Text()[:e.WordEnd(n.Text(), 0)] + " " + d.Name
	}
	if f.private = d.Kind == graph.Class; f.plusPlus {
		f.enter(d.Body, context{namespace: f.namespace, self: func() graph.ExprID { return x.SelfIn(d) }})
	}
}

func recordType(x *e.Extractor, n syntax.Node) graph.ExprID {
	if d := x.DefinitionAt(n); d != nil {
		return x.Declared(d)
	}
	return x.Expr(n.Get("name"))
}

// useRecord counts "struct x" as a use, unless it only announces the name.
func useRecord(x *e.Extractor, n syntax.Node) {
	if n.Field() == "type" && (n.Next().Exists() || !n.Parent().Is("field_declaration")) {
		x.Refer(graph.References, x.Expr(n), n)
	}
}

func declareEnumerator(x *e.Extractor, n syntax.Node) {
	name, enum := n.Get("name"), x.DefinitionAt(n.Get("../.."))
	if inFunction(x) {
		x.BindLocal(name, nil, nil, n.End())
		return
	}
	d := x.NewDeclaration(graph.Constant, n, name, n.Get("value"))
	if d.Name == "" {
		return
	}
	// The next member counts on from this one, unless it has a value. Past an #if, it is not known which is next.
	d.Mark(graph.Needed, n.Next().Exists() && !n.Next().Get("value").Exists() || !n.Parent().Is("enumerator_list"))
	scoped := false
	if enum != nil {
		d.Type = e.Known(x.Instance(x.Declared(enum)))
		keywords := enum.Syntax.TextBefore(enum.Syntax.First())
		scoped = e.HasWord(keywords, "class") || e.HasWord(keywords, "struct")
	}
	nested := state(x).plusPlus && (enum == nil && x.InClass() || enum != nil && enum.Parent != 0)
	if scoped || nested {
		d.Flags |= x.Enclosing().Flags & graph.Exported
	} else {
		publish(x, d, false)
	}
	x.Add(d)
	x.WalkFor(d, n.Get("value"))
}

func declareTypedef(x *e.Extractor, n syntax.Node) {
	typ := n.Get("type")
	if typ.Get("body").Exists() {
		x.Walk(typ)
	}
	for i, top := range n.All("declarator") {
		d := readDeclarator(n, top)
		// In "typedef struct x x" the two names are one.
		if name := d.name.Text(); name == "" || name == typ.Get("name").Text() && !typ.Is("qualified_identifier") ||
			i == 0 && isUnnamed(typ) {
			continue
		}
		d.function = syntax.Node{}
		state(x).pending = d
		e.Class{Kind: graph.Type, Flags: graph.Alias}.Declare(x, top)
		if !typ.Get("body").Exists() {
			x.WalkFor(x.DefinitionAt(top), typ)
		}
	}
}

func declareAlias(x *e.Extractor, n syntax.Node) {
	e.Class{Kind: graph.Type, Flags: graph.Alias, Definition: "type"}.Declare(x, n)
}
