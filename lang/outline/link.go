package outline

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

// A file exports what each of its scopes holds under memberKey. These are the names that no declaration has.
const (
	openedName  = "<opened>"
	offeredName = "<offered>"
	// These two are no exports. Asked of a type, they give an object of it, and itself.
	objectName, typeName = "<object>", "<type>"
	// listedPrefix comes before each name in a list of exports, and alone says that there is such a list.
	listedPrefix = "<listed>"
	// boundPrefix comes before an alias or an imported name.
	boundPrefix = "<bound>"
	// modulePrefix, with no scope, comes before the name of a module.
	modulePrefix = "<module>"
)

func memberKey(scope *graph.Node, name string) string { return scope.Qualified + " " + name }

func linkRules(table func() *table) *eval.Rules {
	return &eval.Rules{
		Names: eval.NameRules{
			Find: func(t modules.Tree, folder, spec string) modules.Module { return table().find(t, folder, spec) },
		},
		Members: eval.MemberRules{Lookup: func(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
			return (&search{Session: s, table: table(), request: r, key: table().key(r.Name)}).member(of)
		}},
		Calls: eval.CallRules{Callee: func(s *eval.Session, c eval.Call) *eval.Value { return table().callee(s, c) }},
	}
}

// find resolves the name of a module, or the path of a file from a folder around the importer or by its end.
func (t *table) find(tree modules.Tree, folder, spec string) modules.Module {
	if !t.isSourcePath(spec) && !strings.Contains(spec, "/") {
		if file := modules.Closest(folder, tree.Declaring(t.moduleSpace, t.key(spec))); file != "" {
			return modules.Module{File: file}
		}
		return modules.Module{Package: spec}
	}
	if found := modules.Artifact(tree, folder, spec); found.InTree() {
		return found
	}
	if files := modules.EndingIn(tree, strings.TrimLeft(spec, "./")); len(files) == 1 {
		return modules.Module{File: files[0]}
	}
	if top, _, nested := strings.Cut(spec, "/"); nested && !modules.IsRelative(spec) {
		return modules.Module{Package: top}
	}
	return modules.Module{}
}

// callee picks among the declarations of one name by the number of arguments. If several remain, none is proved.
func (t *table) callee(s *eval.Session, c eval.Call) *eval.Value {
	choices := c.Callee.Choices()
	if len(choices) < 2 && !t.StrictArity {
		return c.Callee
	}
	fitting := eval.Without(choices, func(v *eval.Value) bool {
		return t.StrictArity && eval.IsType(v) ||
			v.IsCallable() && v.Decl().Type != 0 && eval.Arity(s.SignatureOf(v)) != len(c.Args)
	})
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

// search is the lookup of one name. A request for a method is one from within the scope that it asks.
type search struct {
	*eval.Session
	table   *table
	request eval.Request
	key     string
	visited map[graph.NodeID]bool
}

func (s *search) member(of *eval.Value) *eval.Value {
	switch of.Kind {
	case eval.External:
		return s.request.External(nil)
	case eval.Super:
		if of.Of.Is(eval.Instance) {
			return s.inherited(s.Lineage(of.Of)[1:])
		}
	case eval.Module:
		if scope := s.scopeOf(of); scope != nil {
			return s.member(scope)
		}
		return s.request.External(nil)
	case eval.Symbol, eval.Instance:
		if s.request.Name == objectName {
			return of.With(func(v *eval.Value) { v.Kind = eval.Instance })
		}
		if s.request.Name == typeName && eval.IsType(of) {
			return of
		}
		found := s.held(of, s.request.Method)
		if found == nil && s.request.Method && of.Index == 0 {
			found = s.global(of.Unit)
		} else if found != nil && s.table.GenericFunctions {
			found = s.withOtherMethods(found)
		}
		if !s.table.StrictArity { // a type hides its constructors
			found = eval.TypesAmong(found)
		}
		return found.InferredIf(of.Inferred)
	}
	return nil
}

// scopeOf is the declaration or file that a module stands for, or nil if it lies outside the tree.
func (s *search) scopeOf(module *eval.Value) *eval.Value {
	if !module.Is(eval.Module) {
		return nil
	}
	u := s.FindModule(module).Unit
	if u == nil {
		return nil
	}
	if declared := s.OwnExport(u, modulePrefix+s.table.key(module.Name)).Choices(); len(declared) > 0 {
		return declared[0]
	}
	return s.SymbolAt(u, 0)
}

func (s *search) exported(scope *eval.Value, name string) []*eval.Value {
	key := memberKey(scope.Node(), name)
	s.DependOn(scope.Unit, key)
	return s.AppendExported(nil, scope.Unit, "", key)
}

// held looks in a scope, its bases, and the modules that it passes on or, from inside, has opened.
func (s *search) held(scope *eval.Value, inside bool) *eval.Value {
	if own := s.exported(scope, s.key); own != nil {
		return eval.UnionOf(own...)
	}
	if bound := s.exported(scope, boundPrefix+s.key); bound != nil {
		return eval.UnionOf(bound...)
	}
	if scope.Node().Kind.IsType() && (!inside || !s.table.BasesNeedSelf) {
		object := &eval.Value{Kind: eval.Instance, Unit: scope.Unit, Index: scope.Index}
		if found := s.inherited(s.Lineage(object)[1:]); found != nil {
			return found
		}
	}
	if inside || s.exported(scope, listedPrefix+s.key) != nil {
		if found := s.wildcard(s.exported(scope, openedName)); found != nil {
			return found
		}
	}
	return s.wildcard(s.exported(scope, offeredName))
}

func (s *search) inherited(ancestors []*eval.Value) *eval.Value {
	for _, ancestor := range ancestors {
		if ancestor.Is(eval.Instance) {
			if own := s.exported(ancestor, s.key); own != nil {
				return eval.UnionOf(own...)
			}
		}
	}
	return nil
}

// wildcard looks in what some modules export. The last that was imported hides the others.
func (s *search) wildcard(imported []*eval.Value) *eval.Value {
	for _, module := range slices.Backward(imported) {
		scope := s.scopeOf(module)
		if scope == nil || s.visited[scope.ID()] {
			continue
		}
		if s.visited == nil {
			s.visited = map[graph.NodeID]bool{}
		}
		s.visited[scope.ID()] = true
		s.Spend(1)
		hasList := s.table.ListedOnly || s.exported(scope, listedPrefix) != nil
		var found *eval.Value
		if !hasList || s.table.isSourcePath(module.Name) || s.exported(scope, listedPrefix+s.key) != nil {
			found = s.held(scope, false)
		} else {
			found = s.wildcard(s.exported(scope, offeredName))
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// withOtherMethods adds to a global function those of its name in other files.
func (s *search) withOtherMethods(found *eval.Value) *eval.Value {
	all, first := s.VisibleIn(s.table.globalSpace, s.key, s.request.From), found.Choices()[0]
	if first.IsCallable() && slices.ContainsFunc(all, first.SameNode) {
		return eval.UnionOf(all...)
	}
	return found
}

// global finds the one nearest declaration that needs no import.
func (s *search) global(from *eval.Unit) *eval.Value {
	if s.table.Globals == nil {
		return nil
	}
	found := s.VisibleIn(s.table.globalSpace, s.key, from)
	if len(found) > 1 && !s.table.GenericFunctions {
		s.DependOn(from, "")
		found = eval.ChooseUnambiguous(from, found)
	}
	return eval.UnionOf(found...).InferredIf(s.table.LoadedTogether)
}
