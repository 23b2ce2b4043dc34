package rust

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// impl is an impl block, which is no node: its items are members of the type.
type impl struct {
	e.Extension
	trait syntax.Node
	flags graph.Flags
}

// lastName is the name in a type such as &a::B<C>.
func lastName(x *e.Extractor, typ syntax.Node) syntax.Node {
	typ = x.Unwrap(typ)
	return typ.Get("name").Or(typ)
}

// originalNames maps the names that a file imports with "as" to the original ones, under which impls are found.
func originalNames(x *e.Extractor) map[string]string {
	f := state(x)
	if f.originalNames == nil {
		f.originalNames = map[string]string{}
		listed := x.Root().All(":use_declaration/argument/list/:use_as_clause")
		for _, n := range append(listed, x.Root().All(":use_declaration/:use_as_clause")...) {
			f.originalNames[identifier(n.Get("alias"))] = identifier(n.Get("path/name").Or(n.Get("path")))
		}
	}
	return f.originalNames
}

func declareImpl(x *e.Extractor, n syntax.Node) {
	f, typ, trait := state(x), n.Get("type"), n.Get("trait")
	name := lastName(x, typ)
	block := &impl{Extension: e.Extension{Space: implSpace, Name: identifier(name), Type: x.ValueOf(typ)}, trait: trait}
	switch name.Kind() {
	case "array_type":
		block.Name = "list"
	case "type_identifier", "primitive_type":
		block.Name = cmp.Or(originalNames(x)[block.Name], block.Name)
	default:
		block.Name = strings.TrimSuffix(name.Kind(), "_type")
	}
	if onlyInTests(attributesOf(x, n)) {
		block.flags = graph.TestSupport
	}
	if trait.Exists() && !isMarker(trait) && !strings.HasSuffix(strings.TrimSpace(n.TextBefore(trait)), "!") {
		block.addTrait(x, n)
	}
	outer := f.impl
	f.impl = block
	x.InScope(n, func() {
		bindTypeParams(x, n, func(param string) (string, bool) {
			at := slices.IndexFunc(typeArguments(x.Unwrap(typ).Parent()), func(arg syntax.Node) bool {
				return arg.Text() == param
			})
			if at < 0 {
				return block.Name + "<>" + param, false
			}
			return e.NthTypeParam(block.Name, at), true
		})
		x.Consume(x.Unwrap(typ))
		x.Consume(x.Unwrap(trait))
		x.WalkChildren(n)
	})
	f.impl = outer
}

func (block *impl) addTrait(x *e.Extractor, n syntax.Node) {
	typ := n.Get("type")
	if !slices.ContainsFunc(typeParams(n), func(p typeParam) bool { return p.name == typ.Text() }) {
		block.AddBase(x, e.Base{Type: x.ValueOf(block.trait), Relation: graph.Implements, Line: n.Line()})
		return
	}
	x.Later(func() {
		x.Export(blanketSpace, identifier(lastName(x, block.trait)),
			x.Binary(graph.OpPair, x.Expr(typ), x.Expr(block.trait)))
	})
}

func (block *impl) adopt(x *e.Extractor, d *e.Declaration) {
	block.Adopt(x, d)
	if d.Flags |= block.flags; d.Kind.IsCallable() {
		d.Kind = graph.Method
	}
	if !block.trait.Exists() {
		return
	}
	// Generic code and the language call these, with no call that names them.
	d.Flags |= graph.Virtual | graph.Decorated | graph.Exported
	if d.Kind == graph.Method {
		d.Value = x.ValueOf(block.trait)
		if block.passesOn(d) {
			x.Later(func() { x.Export(inherentSpace+block.Name, d.Name, x.Declared(d)) })
		}
		x.Later(func() {
			x.ReferFrom(d, graph.Overrides, x.Named(graph.OpMethod, x.Expr(block.trait), d.Name), d.NameAt.Line())
		})
	}
}

// passesOn reports whether all that a method does is to call one of its own name on its own type.
// That would never end, unless the type itself has such a method, which comes before a trait's.
func (block *impl) passesOn(d *e.Declaration) bool {
	only := d.Body.First()
	if only.Next().Exists() {
		return false
	}
	callee := only.Get("function").Or(only.Get(":call_expression/function")).Text()
	return callee == "self."+d.Name || callee == block.Name+"::"+d.Name
}
