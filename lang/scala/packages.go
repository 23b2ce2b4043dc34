package scala

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

type fileState struct {
	// packages are those of its clauses, each of which it opens.
	packages []graph.ExprID
	// spaces holds the package of each top-level type.
	spaces map[*e.Declaration]string
	// operands are those of infix chains, by node, and placeholders those of each expression that has any.
	operands     map[int]*operand
	placeholders map[int][]syntax.Node
}

func state(x *e.Extractor) *fileState { return e.StateOf[fileState](x) }

func begin(x *e.Extractor) {
	x.Space, x.State = jvm.PackageSpace, &fileState{
		spaces: map[*e.Declaration]string{}, operands: map[int]*operand{}, placeholders: map[int][]syntax.Node{},
	}
}

func declarePackage(x *e.Extractor, n syntax.Node) {
	outer := x.Space
	name := strings.TrimPrefix(strings.TrimPrefix(outer, jvm.PackageSpace)+"."+n.Get("name").Text(), ".")
	jvm.Enter(x, name)
	state(x).packages = append(state(x).packages, x.Atom(graph.OpModule, name))
	if body := n.Get("body"); body.Exists() {
		x.Set(graph.SpaceSetting, x.Space)
		x.WalkChildren(body)
		x.Space = outer
	}
}

func finish(x *e.Extractor) {
	file := state(x)
	x.Set(graph.SpaceSetting, x.Space)
	if len(file.packages) == 0 {
		jvm.Enter(x, "")
		x.Open(x.Atom(graph.OpSpace, x.Space))
	}
	for _, opened := range slices.Backward(file.packages) {
		x.Open(opened)
	}
	pairCompanions(x)
}

// pairCompanions lets a class speak for the object of its name, so that a name means one thing.
func pairCompanions(x *e.Extractor) {
	type place struct {
		parent uint32
		name   string
	}
	classes := map[place]*e.Declaration{}
	for _, d := range x.Declarations() {
		if d.Kind.IsType() && !d.Flags.Has(graph.Static) {
			classes[place{d.Parent, d.Name}] = d
		}
	}
	for _, d := range x.Declarations() {
		if class := classes[place{d.Parent, d.Name}]; class != nil && d.Kind.IsType() && d.Flags.Has(graph.Static) &&
			class.Kind != graph.Type {
			class.Value, d.Owner = e.Known(x.Instance(x.Declared(d))), e.Known(x.Instance(x.Declared(class)))
		} else if space, atTop := state(x).spaces[d]; atTop {
			x.Export(space, d.Name, x.Declared(d))
		}
	}
}

func declareImport(x *e.Extractor, n syntax.Node) {
	var path []syntax.Node
	for part := range n.Children() {
		switch {
		case part.Field() == "path" && part.Operator() != "" && part.Operator()[0] == '.':
			path = append(path, part)
			continue
		case part.Is("namespace_selectors"):
			for selector := range part.Children() {
				importSelector(x, path, selector)
			}
		default:
			importSelector(x, path, part)
		}
		path = nil
	}
}

// importSelector takes a name, or all, from a path that may start at anything in scope.
func importSelector(x *e.Extractor, path []syntax.Node, selector syntax.Node) {
	if len(path) == 0 {
		return
	}
	wildcard, alias := selector.Is("namespace_wildcard"), selector.Get("alias").Or(selector).Text()
	if !wildcard {
		path = append(slices.Clone(path), selector.Get("name").Or(selector))
	}
	var parts []string
	for _, part := range path {
		parts = append(parts, e.NameText(part))
	}
	imported := func() graph.ExprID {
		expr := x.Lookup(parts[0], selector.Parent())
		for _, part := range parts[1:] {
			expr = x.Member(expr, part)
		}
		return expr
	}
	if parts[0] == "_root_" && len(parts) > 1 {
		parts = parts[1:]
	}
	if x.AtTopLevel() && !e.IsCapitalized(parts[0]) {
		jvm.Import(x, parts, wildcard, selector)
	}
	switch {
	case wildcard:
		x.Later(func() { x.Open(imported()) })
	case alias != "_":
		x.Define(alias, imported)
	}
}
