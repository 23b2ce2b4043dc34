// Package component reads single-file components: their scripts, and the names that their templates use.
package component

import (
	"bytes"
	"path"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/lang/ecma"
	"graph/parse/extract"
)

// kind is a kind of single-file component. The file's own node is the
// component: it is the default export, and what its template uses starts there.
type kind int

const (
	vue kind = iota
	svelte
	astro
)

// Extract reads the facts of a component.
func (c kind) Extract(filePath string, text []byte) (*graph.Facts, error) {
	m := readMarkup(c, string(text))
	code := bytes.Clone(text)
	extract.Blank(code)
	for _, script := range m.scripts {
		copy(code[script.Start:], text[script.Start:script.End])
	}
	facts, err := m.language().ExtractAnd(filePath, code, m.finish)
	if err != nil {
		return nil, err
	}
	// An edit of the template is an edit of the file.
	for i := range facts.Nodes {
		facts.Nodes[i].Digest = 0
	}
	extract.Seal(facts.Nodes, m.Text)
	return facts, nil
}

func (m *template) language() *extract.Language {
	switch {
	case m.dialect == "tsx":
		return ecma.TSXReader
	case m.dialect == "ts", m.dialect == "typescript", m.kind == astro:
		return ecma.TypeScriptReader
	}
	return ecma.JavaScriptReader
}

// finish adds what the template says to the facts of the scripts.
func (m *template) finish(x *extract.Extractor) {
	x.Export("", graph.DefaultExport, x.Declared(x.File()))
	if m.kind == vue {
		for _, name := range globalNames(x.Path) {
			x.ExportFile(ecma.VueComponents, name)
		}
		defineOptions(x)
	}
	for _, source := range m.sources {
		x.ReferFrom(x.File(), graph.Imports, x.Atom(graph.OpModule, source.name), m.lines.At(uint32(source.at)))
	}
	for _, key := range m.translations {
		x.Cross(graph.Crossing[graph.ExprID]{
			Kind: crossings.Translation, Key: key.name, Node: x.Declared(x.File()), Line: m.lines.At(uint32(key.at)),
			Quiet: true,
		})
	}
	x.Later(func() {
		m.linkEvents(x)
		for _, u := range m.uses {
			if expr := m.meaning(x, u); expr != 0 && u.called {
				x.ReferFrom(x.File(), graph.Calls, x.With(graph.OpCall, expr), m.lines.At(uint32(u.at)))
			} else {
				x.ReferFrom(x.File(), graph.References, expr, m.lines.At(uint32(u.at)))
			}
		}
	})
}

// globalNames are the tags that a file may go by: its own name and, as Nuxt has it, that after its folders'.
func globalNames(filePath string) []string {
	name := extract.PascalCase(graph.Stem(filePath), "-")
	_, below, found := strings.Cut("/"+path.Dir(filePath), "/components/")
	folders := extract.PascalCase(strings.ReplaceAll(below, "/", "-"), "-")
	if !found || strings.HasPrefix(name, folders) {
		return []string{name}
	}
	return []string{name, folders + strings.TrimSuffix(name, "Index")}
}

func (m *template) meaning(x *extract.Extractor, u use) graph.ExprID {
	parts := strings.Split(u.name, ".")
	if m.kind == svelte && !x.IsBound(parts[0], x.Root()) {
		parts[0] = strings.TrimPrefix(parts[0], "$") // the value of a store
	}
	switch name := parts[0]; {
	case m.locals[name]:
		return 0
	case x.IsBound(name, x.Root()):
		expr := x.Lookup(name, x.Root())
		for _, part := range parts[1:] {
			x.ReferFrom(x.File(), graph.References, expr, m.lines.At(uint32(u.at)))
			expr = x.Member(expr, part)
		}
		return expr
	case u.isTag && m.kind == vue:
		return x.FirstOf(x.Unary(graph.OpGuess, x.InSpace(ecma.VueComponents, name)), x.Atom(graph.OpName, name))
	}
	return 0
}

// defineOptions lets the template name the methods and computed values of Vue's options API, and what setup returns.
func defineOptions(x *extract.Extractor) {
	for _, d := range x.Declarations()[1:] {
		option := d.Outer.Get("../../key").Text()
		if (option == "methods" || option == "computed") && !x.IsBound(d.Name, x.Root()) {
			x.Define(d.Name, extract.Known(x.Declared(d)))
		}
		if d.Name != "setup" {
			continue
		}
		for _, item := range d.Body.All(":return_statement/:object/:pair|:shorthand_property_identifier") {
			if name := item.Get("key").Or(item).Text(); !x.IsBound(name, x.Root()) {
				x.Define(name, x.ValueOf(item.Get("value").Or(item)))
			}
		}
	}
}
