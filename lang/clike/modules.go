package clike

import (
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// The grammar has no C++20 modules. An import is read as a "using", and linked as an include of the module's interface.

// moduleStatement rewrites a statement that starts with export, import or module, and returns what follows, or 0.
func (p *preparer) moduleStatement(i, end int) int {
	last := p.until(i, min(i+32, end), ';', '(')
	switch word, next := p.spelling(i), p.kind(i+1); {
	case word == "export" && next == '{':
		last = p.closer(i + 1)
		p.blank(i, i+1)
		p.statements(i+2, last, place{})
		p.blank(last, last)
		return last + 1
	case word == "export":
		p.blank(i, i)
		p.startAt(i)
		return i + 1
	case p.kind(last) != ';':
		return 0
	case word == "module" && (next == ';' || next == ':'):
		p.blank(i, last)
	case next == wordToken || word == "import" && (next == ':' || next == '<' || next == literalToken):
		p.write(i, "using ")
		p.fuse(i+1, last-1)
	default:
		return 0
	}
	return last + 1
}

// startAt makes the declaration that follows a blanked "export" start there, next to its comment.
func (p *preparer) startAt(i int) {
	switch next, word := p.at(i+1), p.spelling(i+1); {
	case next.opensLine || next.kind != wordToken || e.OneOf(word, "import", "module", "inline", "extern", "typedef"):
	case p.classOf(i+1) == tag || word == "template":
		p.blankText(int(next.start), int(next.end))
		p.write(i, word)
	case p.classOf(i+1) != keyword:
		p.write(i, "const")
	}
}

// declareModule reads "module name;" or "import name;".
func declareModule(x *e.Extractor, n syntax.Node) {
	f, name := state(x), strings.Join(strings.Fields(n.Last().Text()), "")
	if strings.HasPrefix(n.Text(), "module") {
		f.module, _, _ = strings.Cut(name, ":")
		if name != f.module || strings.HasSuffix(strings.TrimSpace(x.Tree.Text[:n.Start()]), "export") {
			x.ExportFile(moduleSpace, name)
			return
		} // an implementation imports its interface
	}
	switch {
	case name == "":
	case name == "std" || name == "std.compat":
		include(x, "<std", n.Line())
	case name[0] == '<' || name[0] == '"':
		include(x, name[:max(len(name)-1, 1)], n.Line())
	case name[0] == ':':
		include(x, moduleSpec+f.module+name, n.Line())
	default:
		include(x, moduleSpec+name, n.Line())
	}
}

// findImport finds the interface of a module, or else an included file.
func findImport(t modules.Tree, folder, spec string) modules.Module {
	name, isModule := strings.CutPrefix(spec, moduleSpec)
	if !isModule {
		return findInclude(t, folder, spec)
	}
	if interfaces := t.Declaring(moduleSpace, name); len(interfaces) > 0 {
		return modules.Module{File: modules.Closest(folder, interfaces)}
	}
	return modules.Module{Package: name[:strings.IndexAny(name+".", ".:")]}
}

// include records an include or import by its specifier.
func include(x *e.Extractor, spec string, line uint32) {
	module := x.Atom(graph.OpModule, spec)
	x.ReferFrom(x.File(), graph.Imports, module, line)
	x.Set(includeSetting, spec)
	state(x).includes = append(state(x).includes, module)
}
