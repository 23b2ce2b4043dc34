package kotlin

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// expectedSpace holds what common code declares with "expect", and the members of such classes, by their identity.
const expectedSpace = "kotlin expected"

// pairPlatforms leads from an actual declaration to the expected one, so that a call of that reaches each platform's.
func pairPlatforms(x *e.Extractor, d *e.Declaration) {
	n, relation := d.Syntax, graph.Overrides
	if d.Kind.IsType() {
		relation = graph.Implements
		d.Mark(graph.PerPlatform, hasModifier(n, "actual") || hasModifier(n, "expect"))
	}
	if hasModifier(n, "actual") {
		expected := identity(x, d)
		x.Later(func() { x.ReferFrom(d, relation, x.InSpace(expectedSpace, expected), d.NameAt.Or(n).Line()) })
	} else if hasModifier(n, "expect") || x.InClass() && hasModifier(x.Enclosing().Syntax, "expect") {
		own := identity(x, d)
		x.Later(func() { x.Export(expectedSpace, own, x.Declared(d)) })
	}
}

// identity is a declaration's qualified name with the types of its receiver and parameters, which both sides repeat.
func identity(x *e.Extractor, d *e.Declaration) string {
	name := d.Name
	if x.InClass() {
		name = x.Enclosing().Name + "." + name
	}
	if params := d.Syntax.Get(":function_value_parameters"); params.Exists() {
		var types []string
		for _, typ := range append([]syntax.Node{typeBefore(params)}, params.All(":parameter/"+anyType)...) {
			types = append(types, strings.Join(strings.Fields(typ.Text()), ""))
		}
		name += "(" + strings.TrimPrefix(strings.Join(types, ", "), ", ") + ")"
	}
	return strings.TrimPrefix(x.Space, jvm.PackageSpace) + "." + name
}
