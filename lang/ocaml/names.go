package ocaml

import (
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// typePrefix keeps types apart from values, and modulePrefix modules apart from constructors.
const typePrefix, modulePrefix = "type ", "module "

// names is what is in scope at a point of the walk. A later binding or open hides an earlier one.
type names struct {
	// entries are in the order of their declaration; an open has no name.
	entries []entry
	latest  map[string]int
	opens   []int
	// offered is what the module being read has declared so far.
	offered map[string]graph.ExprID
}

type entry struct {
	name string
	// value is 0 for a local variable.
	value graph.ExprID
	// hides is one more than the index of the entry of the same name before it.
	hides int
}

func state(x *e.Extractor) *names { return e.StateOf[names](x) }

func (s *names) bind(name string, value graph.ExprID) {
	s.entries = append(s.entries, entry{name, value, s.latest[name]})
	s.latest[name] = len(s.entries)
}

func (s *names) offer(name string, value graph.ExprID) {
	s.bind(name, value)
	s.offered[name] = value
}

func (s *names) open(module graph.ExprID) {
	s.bind("", module)
	s.opens = append(s.opens, len(s.entries))
}

// scoped forgets what a step binds.
func (s *names) scoped(step func()) {
	entries, opens := len(s.entries), len(s.opens)
	step()
	for _, dropped := range slices.Backward(s.entries[entries:]) {
		s.latest[dropped.name] = dropped.hides
	}
	s.entries, s.opens = s.entries[:entries], s.opens[:opens]
}

// inModule exports what a step declares, in the shared space of an inner module.
func inModule(x *e.Extractor, space string, step func()) {
	s := state(x)
	outer := s.offered
	s.offered = map[string]graph.ExprID{}
	s.scoped(step)
	exportOffered(x, space)
	s.offered = outer
}

func exportOffered(x *e.Extractor, space string) {
	offered := state(x).offered
	for _, name := range slices.Sorted(maps.Keys(offered)) {
		x.Export(space, name, offered[name])
	}
}

// lookup is the meaning of a name, which is free if nothing in the file binds it. It is 0 for a local variable.
func lookup(x *e.Extractor, name string, free graph.ExprID) graph.ExprID {
	s := state(x)
	at := s.latest[name]
	if at > 0 {
		if free = s.entries[at-1].value; free == 0 {
			return 0
		}
	}
	for _, open := range s.opens {
		if module := s.entries[open-1].value; open > at && module != 0 {
			free = x.FirstOf(x.Member(module, name), free)
		}
	}
	return free
}

// moduleAt is the module that an expression stands for. A functor's result has the members of its body.
func moduleAt(x *e.Extractor, n syntax.Node) graph.ExprID {
	name := n.Last().Text()
	switch kind := n.Kind(); {
	case e.OneOf(kind, "module_application", "parenthesized_module_expression", "typed_module_expression"):
		return moduleAt(x, n.First())
	case kind != "module_path" && kind != "extended_module_path":
		return 0
	case n.First() != n.Last():
		// The outer name may be that of a library, which is a folder.
		return x.FirstOf(x.Member(moduleAt(x, n.First()), modulePrefix+name),
			x.Atom(graph.OpModule, n.First().Last().Text()+"/"+name))
	case strings.EqualFold(name+".ml", path.Base(x.Path)): // a file cannot name itself
		return lookup(x, modulePrefix+name, x.Atom(graph.OpName, name))
	}
	file := x.Atom(graph.OpModule, name)
	if state(x).latest[modulePrefix+name] == 0 {
		x.Refer(graph.Imports, file, n)
	}
	return lookup(x, modulePrefix+name, file)
}

// pathAt is the meaning of a name that a module may qualify.
func pathAt(x *e.Extractor, n syntax.Node, prefix string) graph.ExprID {
	name := n.Last().Text()
	if n.First() == n.Last() {
		return lookup(x, prefix+name, x.Atom(graph.OpName, name))
	}
	return x.Member(moduleAt(x, n.First()), prefix+name)
}

func useValue(x *e.Extractor, n syntax.Node) {
	operator := n.Parent().Get("operator").Text()
	applied := n.Field() == "function" || n.Field() == "right" && operator == "|>" ||
		n.Field() == "left" && operator == "@@"
	if value := pathAt(x, n, ""); applied && value != 0 {
		x.Refer(graph.Calls, x.With(graph.OpCall, value), n)
	} else {
		x.Refer(graph.References, value, n)
	}
}

func useType(x *e.Extractor, n syntax.Node) { x.Refer(graph.References, pathAt(x, n, typePrefix), n) }
