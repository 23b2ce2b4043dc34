package outline

import (
	"path"
	"strings"

	"graph/graph"
	"graph/parse/token"
	"graph/source/lazy"
)

// binding is a name that no node declares: a variable, an alias or what an import brings.
type binding struct {
	// imported is what an import gave it. Otherwise it stands for a path, is of a type, or is the scope itself.
	imported    graph.ExprID
	path, typed extent
	isScope     bool
	isVariable  bool
}

// readBindings reads what a token says of the scope around it: its variables, aliases, exports and bases.
func (r *reader) readBindings(i int, m *match) {
	t, s := r.table, r.top().scope
	if r.first(t.Aliases, i, m) && !r.items[m.captures[theName].from].taken {
		target := m.captures[thePath]
		put(&s.bindings, r.key(m.captures[theName].from), &binding{path: target, isScope: !target.exists()})
		r.take(m.captures[theName])
	}
	if r.first(t.Locals, i, m) {
		r.bindVariables(s, m)
	}
	if r.first(t.Exports, i, m) {
		s.list("")
		for _, name := range r.namesIn(m.captures[theNames], true) {
			s.list(t.key(name.local))
		}
		r.take(m.captures[theNames])
	}
	if s.kind.IsType() && r.first(t.Bases, i, m) {
		s.bases = append(s.bases, r.pathsIn(m.captures[theModule])...)
		r.take(m.captures[theModule])
	}
}

func (r *reader) bindVariables(s *scope, m *match) {
	bind := func(name string, typed extent) {
		key := r.table.key(name)
		if before := s.bindings[key]; before != nil && r.textOf(before.typed) != r.textOf(typed) {
			typed = extent{} // as in two blocks of one function
		}
		put(&s.bindings, key, &binding{typed: typed, isVariable: true})
	}
	if name := m.captures[theName]; name.exists() && !r.items[name.from].taken {
		typed := m.captures[theType]
		if typed.exists() {
			typed.to = r.afterPath(typed.from)
		}
		bind(r.textOf(name), typed)
	}
	for _, name := range r.namesIn(m.captures[theNames], false) {
		bind(name.local, extent{})
	}
}

// listedName is an entry of a list of names, which may rename it.
type listedName struct{ local, original string }

// namesIn gives the first name of each entry in a list. With deep, the lists within it count too.
func (r *reader) namesIn(list extent, deep bool) (names []listedName) {
	if list.exists() && r.items[list.from].closer == list.to-1 && list.to-list.from > 1 {
		list = extent{list.from + 1, list.to - 1}
	}
	for i := list.from; i < list.to; i++ {
		switch text, before := r.Tokens[i].Text, r.key(i-1); {
		case r.is(i, token.String) && deep:
			for _, word := range wordsOf(text) {
				names = append(names, listedName{word, word})
			}
		case r.items[i].closer > 0 && !deep:
			i = r.items[i].closer
		case !r.items[i].isName:
		case before == "as" && names != nil:
			names[len(names)-1].local = text
		case before == "=>" && names != nil && deep:
			names[len(names)-1].original = text
		case i == list.from || before == "," || before == "(" || before == "[":
			names = append(names, listedName{text, text})
		}
	}
	return names
}

var (
	wordInString = lazy.Regexp(`[\w:][\w:.-]*`)
	// A script's path may start with a variable, and be put together by a call.
	variableInPath = lazy.Regexp(`\$\{?\w+\}?[/\\]?`)
	pathInLine     = lazy.Regexp(`[\w./\\-]+\.\w+`)
)

// wordsOf lists the words in a string, without the letters that come before its opening quote.
func wordsOf(literal string) []string {
	return wordInString().FindAllString(literal[token.WordLength(literal):], -1)
}

// pathsIn divides a list of paths. A string counts as one.
func (r *reader) pathsIn(list extent) (paths []extent) {
	for i := list.from; i < list.to; i = r.after(i) {
		if i == list.from || r.key(i-1) == "," {
			paths = append(paths, extent{i, max(r.afterPath(i), i+1)})
			i = max(r.afterType(i)-1, i)
		}
	}
	return paths
}

// modulesAt lists the modules that a path or a string names.
func (r *reader) modulesAt(e extent) []string {
	if r.is(e.from, token.String) {
		return wordsOf(r.Tokens[e.from].Text)
	}
	return []string{r.textOf(e)}
}

func (r *reader) readImport(i int, m *match) bool {
	for _, rule := range r.table.Imports {
		if !r.matches(rule.Match, i, m) {
			continue
		}
		specs := r.specifiers(m)
		for _, spec := range specs {
			r.addImport(rule, spec, m)
		}
		if specs != nil {
			r.take(m.extent)
			r.nextDeclaration = m.to
			return true
		}
	}
	return false
}

// specifiers lists what an import names.
func (r *reader) specifiers(m *match) (specs []string) {
	for _, module := range r.pathsIn(m.captures[theModule]) {
		if !r.table.isVariable(r.textOf(module)) {
			specs = append(specs, r.modulesAt(module)...)
		}
	}
	if file := r.textOf(m.captures[theFile]); file != "" {
		specs = append(specs, file)
	}
	if line := m.captures[theScript]; line.exists() {
		text := variableInPath().ReplaceAllString(r.text[r.Tokens[line.from].Start:r.Tokens[line.to-1].End()], "")
		for _, file := range pathInLine().FindAllString(text, -1) {
			if r.table.isSourcePath(file) {
				return []string{strings.TrimLeft(strings.ReplaceAll(file, `\`, "/"), "/")}
			}
		}
	}
	return specs
}

func (t *table) isSourcePath(spec string) bool {
	return words(t.language.Extensions).has(strings.ToLower(path.Ext(spec)))
}

func (r *reader) addImport(rule *importRule, spec string, m *match) {
	s, module := r.top().scope, r.out.Atom(graph.OpModule, spec)
	r.out.Import(0, spec, r.Tokens[m.from].Start)
	bind := func(name string, value graph.ExprID) {
		key := r.table.key(name)
		if before := s.bindings[key]; before != nil { // several modules may share an alias
			value = r.out.Union(before.imported, value)
		}
		put(&s.bindings, key, &binding{imported: value})
	}
	if alias := m.captures[theAlias]; alias.exists() {
		bind(r.textOf(alias), r.members(module, m.captures[thePath]))
	}
	for _, name := range r.namesIn(m.captures[theNames], true) {
		bind(name.local, r.out.Member(module, name.original))
	}
	if rule.Opens {
		s.opened, s.includes = append(s.opened, module), s.includes || r.table.isSourcePath(spec)
	}
	if rule.Reexports {
		s.offered = append(s.offered, module)
	}
}
