package lua

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// declare reads an assignment, with or without "local", which is also the shape of a function statement.
func declare(x *e.Extractor, n syntax.Node) {
	m, names, values := state(x), n.All("name"), n.All("value")
	target, value := n.Get("name"), n.Get("value")
	name, isLocal, single := target.Text(), n.Is("local"), len(names) == 1
	isGlobal := !isLocal && target.Is("name") && !m.locals[name] && (n.Parent() == x.Root() || x.IsDefinition(value))
	before := len(x.Declarations())
	switch {
	case single && isLocal && m.isImport(value) && !m.classes[name]:
		if x.Consume(target); value.Text() != name {
			x.Define(name, x.ValueOf(value))
			m.imports[name] = true
		}
		x.WalkChildren(n)
	case single && m.classes[name] && n.Parent() == x.Root() && value.Exists() && !m.isImport(value):
		declareClass(x, n, target, value)
	case isLocal || isGlobal:
		x.DeclareVariables(e.Var{Syntax: n, Hoisted: isGlobal}, names, values)
	default:
		assign(x, n, names, values)
	}
	for _, local := range names {
		m.locals[local.Text()] = m.locals[local.Text()] || isLocal
	}
	if added := x.Declarations()[before:]; isGlobal && len(added) > 0 && added[0].Name == name {
		x.Export(globals, name, x.Declared(added[0]))
	}
}

// isImport reports whether a value is a required module, the standard library or a member of either.
func (m *module) isImport(value syntax.Node) bool {
	if value.Is("either") { // table.unpack or unpack
		value = value.First()
	}
	isMember := value.Is("member")
	for value.Is("member") {
		value = value.First()
	}
	name := value.Text()
	return required(value) != "" && value.First().Text() == "require" || isMember && m.imports[name] ||
		value.Is("name") && inLibrary(name) && !m.locals[name]
}

func declareClass(x *e.Extractor, n, name, value syntax.Node) {
	d := x.NewDeclaration(graph.Class, n, name, value)
	switch callee := value.First(); {
	case value.Is("table"):
		d.Type = x.ValueOf(value)
	case !value.Is("call"):
	case callee.Text() == "setmetatable":
		x.AddBases(d, graph.Inherits, metatable(value).All("."))
	case isMethod(callee): // Base:extend() or Base:new()
		x.AddBases(d, graph.Inherits, callee.All("0"))
	}
	x.Describe(d)
	x.Add(d)
	x.Define(d.Name, e.Known(x.Declared(d)))
	state(x).declared[d.Name] = d
	x.WalkAs(d, n)
}

func assign(x *e.Extractor, n syntax.Node, targets, values []syntax.Node) {
	for i, target := range targets[:min(len(targets), len(values))] {
		owner, value := target.First(), values[i]
		switch {
		case target.Is("name"):
			if !x.NameValue(value, e.Naming{NameAt: target, Outer: n, Binds: true}) {
				x.AssignTo(target, n, value, nil)
			}
		case !target.Is("member"):
		case x.NameValue(value, e.Naming{
			NameAt: target.Last(), Outer: n, Owner: x.ValueOf(owner), Qualifier: qualifier(owner),
		}):
			x.Consume(target)
			x.Consume(owner)
		case n.Parent() == x.Root() && owner.Is("name") && target.Last().Text() != "__index":
			declareField(x, n, target, value)
			return
		case owner.Text() == "self" && x.Class() != nil:
			x.AssignField(x.Class(), target.Last().Text(), target, n, nil, x.ValueOf(value))
		}
	}
	x.WalkChildren(n)
}

// qualifier spells a table that is named by a path, and nothing that could hold a value.
func qualifier(owner syntax.Node) string {
	root := owner
	for root.Is("member") {
		root = root.First()
	}
	if !root.Is("name") {
		return ""
	}
	return owner.Text()
}

// declareField reads M.name = value at the top level.
func declareField(x *e.Extractor, n, target, value syntax.Node) {
	d := x.NewDeclaration(graph.Variable, n, target.Last(), value)
	d.Owner, d.Qualifier, d.Value = x.ValueOf(target.First()), target.First().Text(), x.ValueOf(value)
	x.Consume(target)
	x.Consume(target.First())
	x.Describe(d)
	x.Add(d)
	x.WalkAs(d, n)
}
