package outline

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"

	"graph/graph"
	"graph/parse/extract"
)

// finish turns the scopes and uses of a file into its facts.
func (r *reader) finish(filePath string) *graph.Facts {
	r.out.ExportFile(graph.FilesByName, path.Base(filePath))
	scopes := slices.DeleteFunc(r.scopes, func(s *scope) bool { return s.replaced })
	for _, s := range scopes[1:] {
		s.node = r.out.Add(r.nodeOf(s))
	}
	decls := make([]graph.Decl, len(scopes))
	for _, s := range scopes {
		r.export(s)
		decls[s.node] = r.declOf(s)
	}
	for _, u := range r.uses {
		r.refer(u)
	}
	folders := append(words{"test", "tests", "testdata"}, r.table.TestFolders...)
	facts := r.out.Finish("", extract.TestPaths(folders, r.table.TestFiles...)(filePath))
	facts.Decls = decls
	return facts
}

func (r *reader) exportModule(name string, node uint32) {
	key := r.table.key(name)
	r.out.Export(r.table.moduleSpace, key, r.out.Declared(node))
	r.out.Export("", modulePrefix+key, r.out.Declared(node))
}

// export offers a scope, and what the linker must know to look into it.
func (r *reader) export(s *scope) {
	t, self := r.table, r.out.Declared(s.node)
	if key := t.key(s.name); s.outer != nil {
		r.out.Export("", memberKey(&r.out.Nodes[s.outer.node], key), self)
		isTop := s.outer.parent == nil || s.outer.kind == graph.Namespace && s.outer.includes
		if isTop && t.Globals.has(s.rule.Kind) && s.outer.bindings[key] == nil && !s.rule.Prototype {
			r.out.Export(t.globalSpace, key, self)
		}
	}
	if s.match.captures[theModule].exists() {
		r.exportModule(s.name, s.node)
	}
	add := func(name string, values ...graph.ExprID) {
		for _, value := range values {
			r.out.Export("", memberKey(&r.out.Nodes[s.node], name), value)
		}
	}
	add(openedName, s.opened...)
	add(offeredName, s.offered...)
	for _, key := range slices.Sorted(maps.Keys(s.listed)) {
		add(listedPrefix+key, self)
	}
	for _, key := range slices.Sorted(maps.Keys(s.bindings)) {
		if b := s.bindings[key]; !b.isVariable && !s.kind.IsCallable() {
			add(boundPrefix+key, r.valueOf(s, b, 0))
			if t.GenericFunctions && s.includes { // the files that it includes may add methods to what it imports
				r.out.Export(t.globalSpace, key, b.imported)
			}
		}
	}
}

// declOf gives a function its number of parameters, a method its owner and a type its bases.
func (r *reader) declOf(s *scope) (decl graph.Decl) {
	if params := s.match.captures[theParams]; params.exists() && s.kind.IsCallable() {
		decl.Type = r.out.Func(r.placeholders(params.from), 0)
	} else if s.kind.IsCallable() && r.table.Reads != nil {
		decl.Type = r.out.Func(nil, 0)
	}
	if s.outer != nil && s.match.captures[theOwner].exists() {
		r.out.Refer(s.node, graph.HasMethod, r.out.Declared(s.outer.node), r.out.Nodes[s.node].Start)
		decl.Owner = r.out.Declared(s.outer.node)
	}
	var bases []graph.ExprID
	for _, base := range s.bases {
		named := []graph.ExprID{r.resolve(s.parent, base, 0)}
		if !r.items[base.from].isName {
			named = nil
			for _, name := range r.modulesAt(base) {
				named = append(named, r.lookUp(s.parent, name, 0))
			}
		}
		for _, expr := range named {
			r.out.Refer(s.node, graph.Inherits, expr, r.Tokens[base.from].Start)
			bases = append(bases, expr)
		}
	}
	if r.table.LastBaseFirst {
		slices.Reverse(bases)
	}
	decl.Bases = r.out.List(bases)
	return decl
}

// argumentsAfter passes the braces that may lie between a callee and its arguments.
func (r *reader) argumentsAfter(i int) int {
	if r.key(i) == "{" {
		return r.after(i)
	}
	return i
}

// placeholders has an operand for each entry of the list that a bracket opens, or as many as name/2 says.
func (r *reader) placeholders(bracket int) []graph.ExprID {
	if count, err := strconv.ParseUint(r.key(bracket+1), 10, 8); r.key(bracket) == "/" && err == nil {
		return slices.Repeat([]graph.ExprID{r.out.Null()}, int(count))
	}
	if r.key(bracket) != "(" || r.items[bracket].closer <= bracket+1 {
		return nil
	}
	count := r.items[bracket].commas
	if r.key(r.items[bracket].closer-1) != "," {
		count++
	}
	return slices.Repeat([]graph.ExprID{r.out.Null()}, count)
}

func (r *reader) refer(u use) {
	from := u.from
	for from.replaced {
		from = from.parent
	}
	var expr graph.ExprID
	switch {
	case u.owner.exists():
		expr = r.members(r.lookUp(from, r.textOf(u.owner), 0), u.path)
	case r.followsSeparator(u.path.from): // of a value that is no name
		expr = r.members(0, u.path)
	default:
		expr = r.resolve(from, u.path, 0)
	}
	if expr == 0 {
		return
	}
	if u.from.rule.Types && r.table.StrictArity {
		expr = r.out.Member(expr, typeName)
	}
	if u.isCall {
		expr = r.out.With(graph.OpCall, expr, r.placeholders(r.argumentsAfter(u.path.to))...)
	}
	r.out.Refer(from.node, u.relation, expr, r.Tokens[u.path.to-1].Start)
}

// enclosing is the scope in which a name is sought next.
func (s *scope) enclosing() *scope { return cmp.Or(s.outer, s.parent) }
