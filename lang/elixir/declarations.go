package elixir

import (
	"cmp"
	"path"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

type moduleState struct {
	*e.Declaration
	name string
	// protocol is what the module implements, if it is a defimpl.
	protocol string
	// doc and callback come from attributes, and await the next function.
	doc      string
	callback bool
	// last is the latest function, whose further clauses may follow.
	last    *e.Declaration
	lastKey string
}

func declareModule(x *e.Extractor, n syntax.Node) {
	c, subject := state(x), n.Get(":arguments/0")
	m := &moduleState{name: c.moduleName(subject)}
	written := m.name
	switch {
	case m.name == "":
		within(x, func(inner *context) {
			inner.module = nil
			x.Walk(n.Last())
		})
		return
	case n.First().Text() == "defimpl":
		m.protocol = m.name
		x.Walk(n.Get(":arguments"))
		if implementer := option(n, "for"); implementer.Exists() || c.module == nil {
			m.name += "." + cmp.Or(c.moduleName(implementer), "Any")
		} else {
			m.name += "." + c.module.name
		}
		written = m.name
	case c.module != nil && subject.Is("alias"):
		written = subject.Text()
		first, _, _ := strings.Cut(written, ".")
		m.name = c.module.name + "." + written
		c.alias(first, c.module.name+"."+first)
	}
	d := x.NewDeclaration(graph.Namespace, n, subject, n.Get(":do_block"))
	dot := strings.LastIndexByte(written, '.')
	d.Name, d.Qualifier, d.Flags, m.Declaration = written[dot+1:], written[:max(dot, 0)], graph.Exported, d
	x.Add(d)
	x.Export(spacePrefix+m.name, itself, x.Declared(d))
	x.ExportFile(moduleSpace, m.name)
	if top, _, _ := strings.Cut(m.name, "."); m.protocol == "" && top != "Mix" {
		x.ExportFile(moduleSpace, top+".")
	}
	within(x, func(inner *context) {
		inner.module = m
		x.WalkAs(d, d.Body)
	})
}

func declareAttribute(x *e.Extractor, n, attribute syntax.Node) {
	m, value := state(x).module, attribute.Get(":arguments/0")
	if m == nil || !value.Exists() {
		return
	}
	switch text := value.Get(":quoted_content").Text(); attribute.First().Text() {
	case "moduledoc":
		m.Comment = text
	case "doc":
		m.doc = cmp.Or(text, m.doc)
	case "impl":
		m.callback = true
	case "spec", "type", "typep", "opaque", "callback", "macrocallback", "typedoc": // types look like calls
	default:
		x.Walk(n.Get("0/:arguments"))
	}
}

func declareFunction(x *e.Extractor, n syntax.Node) {
	m, keyword, head := state(x).module, n.First().Text(), n.Get(":arguments/0")
	guard := syntax.Node{}
	for head.Is("binary_operator") && head.First().Operator() == "when" {
		head, guard = head.First(), head.Last()
	}
	name, params := head.Get("target").Or(head), head.All(":arguments/*")
	body := n.Get(":do_block").Or(n.Get(":arguments/:keywords"))
	if m == nil || !name.Is("identifier") || name.Text() == "unquote" {
		x.Walk(body)
		return
	}
	if wanted := key(name.Text(), len(params)); m.lastKey == wanted && m.last.Syntax.Parent() == n.Parent() {
		m.last.Through = n
	} else {
		m.last, m.lastKey = m.addFunction(x, x.NewDeclaration(graph.Function, n, name, body), params), wanted
	}
	d := m.last
	m.doc, m.callback = "", false
	if body.Exists() || guard.Exists() {
		d.Flags &^= graph.Abstract
	}
	if target := state(x).moduleName(option(n, "to")); keyword == "defdelegate" {
		delegate := cmp.Or(strings.TrimPrefix(option(n, "as").Text(), ":"), d.Name)
		x.ReferFrom(d, graph.Calls, x.With(graph.OpCall, x.FirstOf(x.InSpace(spacePrefix+target,
			key(delegate, len(params))), x.Atom(graph.OpName, delegate))), n.Line())
		return
	}
	x.Within(d, func() {
		x.Walk(head.Get(":arguments"))
		x.Walk(guard)
		x.Walk(body)
	})
	m.last, m.lastKey = d, key(d.Name, len(params))
	if d.Name == "deps" && x.Traits == graph.Manifest {
		x.Join(graph.AllProjects)
		x.ExportFile(graph.AllProjects, graph.FolderPrefix+path.Dir(x.Path))
		for _, dependency := range append(body.All(":list/:tuple/0"), body.All(":pair/:list/:tuple/0")...) {
			x.Refer(graph.Imports, x.Atom(graph.OpModule, strings.TrimPrefix(dependency.Text(), ":")), dependency)
		}
	}
}

func (m *moduleState) addFunction(x *e.Extractor, d *e.Declaration, params []syntax.Node) *e.Declaration {
	keyword := d.Syntax.First().Text()
	if strings.HasPrefix(keyword, "defmacro") || strings.HasPrefix(keyword, "defguard") {
		d.Kind = graph.Macro
	}
	d.Comment, d.Flags = cmp.Or(m.doc, d.Comment), graph.Abstract
	d.Mark(graph.Exported, !strings.HasSuffix(keyword, "p"))
	d.Mark(graph.Entry, d.Name == "main" || d.Name == "start" && len(params) == 2 || strings.HasPrefix(d.Name, "__"))
	d.Mark(graph.Decorated, m.callback || d.Name == "init" || d.Name == "start_link" ||
		strings.HasPrefix(d.Name, "handle_"))
	x.Add(d)
	prefix, required := "", len(params)
	if d.Flags.Has(graph.Local) { // it is quoted in a macro
		prefix = injected
	}
	for _, param := range params {
		if param.Is("binary_operator") && strings.HasPrefix(x.Tree.Text[param.First().End():], ` \\`) {
			required--
		}
	}
	for arity := required; arity <= len(params); arity++ {
		x.Export(spacePrefix+m.name, prefix+key(d.Name, arity), x.Declared(d))
	}
	if m.protocol != "" {
		x.ReferFrom(d, graph.Overrides, x.InSpace(spacePrefix+m.protocol, key(d.Name, len(params))), d.NameAt.Line())
	}
	return d
}

// declareTest reads ExUnit's blocks, and reports whether n is one.
func declareTest(x *e.Extractor, n syntax.Node) bool {
	keyword, title, body := n.First().Text(), n.Get(":arguments/:string"), n.Get(":do_block")
	if !e.OneOf(keyword, "test", "describe", "property") || !title.Exists() || !body.Exists() {
		return false
	}
	d := x.NewDeclaration(graph.TestBlock, n, title, body)
	d.Flags = graph.Test
	x.Add(d)
	x.Within(d, func() { x.Walk(body) })
	return true
}
