package python

import (
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// openConftests lets a test file see the fixtures of its folder and of those above it, as pytest does.
func openConftests(x *e.Extractor) {
	if x.Traits&graph.TestFile == 0 {
		return
	}
	for dots := range strings.Count(x.Path, "/") + 1 {
		x.Open(x.Atom(graph.OpModule, strings.Repeat(".", dots+1)+"conftest"))
	}
}

// injectFixtures makes each parameter of a test or fixture a use of the fixture that it names, and gives it
// that one's result.
func injectFixtures(x *e.Extractor, d *e.Declaration, decorators []syntax.Node) {
	isFixture := slices.ContainsFunc(decorators, func(n syntax.Node) bool { return decoratorName(x, n) == "fixture" })
	if !isFixture && !d.Flags.Has(graph.Test) {
		return
	}
	for i := range d.Params {
		param := &d.Params[i]
		name := param.Pattern.Text()
		// Decorators such as parametrize supply the parameters that they name.
		supplied := slices.ContainsFunc(decorators, func(n syntax.Node) bool { return e.HasWord(n.Text(), name) })
		if name == "" || name == d.Name || supplied || param.Variadic || param.Keywords || param.Default.Exists() {
			continue
		}
		fixture := func() graph.ExprID {
			if x.IsBound(name, d.Outer) && x.OpOf(x.Lookup(name, d.Outer)) != graph.OpDeclared {
				return x.Atom(graph.OpName, name) // a module or function that is only imported
			}
			return x.Lookup(name, d.Outer)
		}
		x.Later(func() { x.ReferFrom(d, graph.References, fixture(), param.Pattern.Line()) })
		if param.Type == nil {
			param.Type = func() graph.ExprID { return x.Unary(graph.OpInferred, x.With(graph.OpCall, fixture())) }
		}
	}
	if isFixture {
		x.Later(func() { d.Flags &^= graph.Generator }) // what a fixture yields is its value
	}
}
