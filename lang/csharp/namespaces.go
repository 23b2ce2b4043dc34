package csharp

import (
	"slices"
	"strconv"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

type fileState struct {
	// spaces are the namespaces that the file declares and those around them, inner ones first.
	spaces []string
	usings []graph.ExprID
	// partial holds the space of each partial type.
	partial map[*e.Declaration]string
}

func state(x *e.Extractor) *fileState { return e.StateOf[fileState](x) }

func begin(x *e.Extractor) {
	x.State, x.Space = &fileState{spaces: []string{rootSpace}, partial: map[*e.Declaration]string{}}, rootSpace
}

func declareNamespace(x *e.Extractor, n syntax.Node) {
	outer, file := x.Space, state(x)
	for name := range strings.SplitSeq(n.Get("name").Text(), ".") {
		if x.Space = x.JoinNested(x.Space, name); !slices.Contains(file.spaces, x.Space) {
			file.spaces = slices.Insert(file.spaces, 0, x.Space)
		}
	}
	x.Join(x.Space)
	x.Set(graph.SpaceSetting, x.Space)
	if body := n.Get("body"); body.Exists() {
		x.WalkChildren(body)
		x.Space = outer
	}
}

func declareUsing(x *e.Extractor, n syntax.Node) {
	target, alias := n.Last(), n.Get("name")
	keywords, name := n.TextBefore(n.First()), strings.TrimPrefix(target.Text(), "global::")
	if alias.Exists() && alias != target {
		meaning := x.ValueOf(target)
		if x.Define(alias.Text(), meaning); e.HasWord(keywords, "global") {
			x.Later(func() { x.Export(usingSpace, alias.Text(), meaning.Get()) })
		}
		return
	}
	opened := x.Atom(graph.OpModule, name)
	if cut := strings.LastIndex(name, "."); e.HasWord(keywords, "static") && cut > 0 {
		opened = x.Member(x.Atom(graph.OpModule, name[:cut]), name[cut+1:])
	}
	x.Refer(graph.Imports, opened, n)
	for _, space := range state(x).spaces {
		x.Set(graph.SeesSetting, space+"."+name)
	}
	if x.Space != rootSpace {
		x.Set(graph.ImportModeSetting, x.Space)
	}
	state(x).usings = append(state(x).usings, opened)
	if e.HasWord(keywords, "global") {
		x.Export(usingSpace, graph.SpaceMarker, opened)
	}
}

func finish(x *e.Extractor) {
	file, all := state(x), x.Declarations()
	x.Set(graph.SpaceSetting, rootSpace) // it counts only if no namespace came before
	for _, space := range file.spaces {
		x.Open(x.Atom(graph.OpSpace, space))
		x.Set(graph.SeesSetting, space)
	}
	for _, using := range file.usings {
		x.Open(using)
	}
	for _, d := range all[1:] {
		if space := file.partial[all[d.Parent]]; space != "" {
			x.Export(space, d.Name, x.Declared(d))
		}
	}
}

// withArity keeps Foo, Foo<T> and Foo<T, U> apart, as the runtime does.
func withArity(name string, arity int) string {
	if arity == 0 {
		return name
	}
	return name + "`" + strconv.Itoa(arity)
}

func exportType(x *e.Extractor, d *e.Declaration, partial bool) {
	name, space := withArity(d.Name, len(d.TypeParams)), x.Space
	if isRazor(x.Path) {
		space = componentSpace
	}
	if !x.InClass() {
		d.Unbound = true
		x.Later(func() { x.Export(space, name, x.Declared(d)) })
	}
	if !partial {
		return
	}
	outer, _, _ := strings.Cut(x.Enclosing().Qualified, "#")
	parts := space + " " + outer + " " + name
	if !x.InClass() && d.Name == componentName(x.Path) {
		parts = componentSpace + " " + strings.TrimSuffix(x.Path, ".cs")
	}
	state(x).partial[d], d.Value = parts, e.Known(x.Atom(graph.OpSpace, parts))
	x.Later(func() {
		for _, base := range d.Bases {
			x.Export(parts, graph.BaseMember, base.Type())
		}
	})
}
