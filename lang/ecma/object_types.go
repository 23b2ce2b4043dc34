package ecma

import (
	"slices"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// describeAlias takes the alias of an object type for an interface, so that its members are nodes. If it has
// methods, the object type may also be wrapped, as in Readonly<{ ... }>, or be a part of an intersection.
func describeAlias(x *e.Extractor, d *e.Declaration) {
	parts := intersected(d.Syntax.Get("value"))
	own := slices.IndexFunc(parts, func(part syntax.Node) bool {
		return part.Is("object_type") && (part.Parent() == d.Syntax || part.Get(":method_signature").Exists())
	})
	if own < 0 {
		return
	}
	d.Kind, d.Body, d.Type, d.Flags = graph.Interface, parts[own], nil, d.Flags&^graph.Alias
	describeCallSignature(x, d)
	if others := slices.Delete(parts, own, own+1); len(others) > 0 {
		signatures := d.Type
		d.Type = func() graph.ExprID { return x.Record(append(x.Instances(others), signatures.Get())) }
	}
}

// intersected lists the types whose members a type has.
func intersected(typ syntax.Node) []syntax.Node {
	switch {
	case typ.Is("intersection_type"):
		return append(intersected(typ.First()), intersected(typ.Last())...)
	case typ.Is("generic_type") && e.OneOf(typ.Get("name").Text(), "Readonly", "Partial", "Required"):
		return intersected(typ.Get("type_arguments/0"))
	}
	return []syntax.Node{typ}
}

// declareObjectType keeps the members of an object type from being those of the type around it, unless it is its body.
func declareObjectType(x *e.Extractor, n syntax.Node) {
	if d := x.Enclosing(); d.Body == n {
		x.WalkMembers(d, n)
	} else {
		e.Block{}.Declare(x, n)
	}
}

// implementDeclared lets a method of an object literal override the member of its variable's declared type.
// The literal may pass through a call, as in freeze({ ... }).
func implementDeclared(x *e.Extractor, d *e.Declaration, literal syntax.Node) {
	if literal.Parent().Is("arguments") && literal.Parent().First() == literal.Parent().Last() {
		literal = literal.Get("../..")
	}
	if typ := literal.Get("../type"); literal.Parent().Is("variable_declarator") && typ.Exists() && d.Name != "" {
		x.Later(func() {
			member := x.Member(x.TypeOf(typ).Get(), d.Name)
			x.Refer(graph.Overrides, x.Binary(graph.OpPair, x.Declared(d), member), d.Syntax)
		})
	}
}
