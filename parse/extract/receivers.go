package extract

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// Receiver is what a class, or a function with an implicit receiver, lets bare names be members of.
func (x *Extractor) Receiver(d *Declaration) graph.ExprID {
	if d.Implicit != nil {
		return d.Implicit()
	}
	return x.Unary(graph.OpSelf, x.Declared(d))
}

// Receivers lists the implicit receivers at a node, the innermost first.
func (x *Extractor) Receivers(at syntax.Node) []*Declaration {
	var found []*Declaration
	for s := x.placeOf(at).scope; s != nil; s = s.parent {
		if s.kind == classScope || s.kind == functionScope && s.declaration.Implicit != nil {
			found = append(found, s.declaration)
		}
	}
	return found
}

// LookupType is Lookup for a name that stands where a type does, which no variable or field hides.
func (x *Extractor) LookupType(name string, at syntax.Node) graph.ExprID {
	var classes []*Declaration
	found := x.Atom(graph.OpName, name)
	for s := x.placeOf(at).scope; s != nil && name != ""; s = s.parent {
		if b := s.names.get(name); b != nil && b.variable == nil && (b.typeParam != nil || len(b.symbols) > 0) {
			found = x.read(b, s, at.Start())
			break
		}
		if s.kind == classScope {
			classes = append(classes, s.declaration)
		}
	}
	return x.asMemberOf(classes, graph.OpNested, name, found)
}

// LookupCallee is Lookup for a name that is called, where a method comes before a variable that is no function.
func (x *Extractor) LookupCallee(name string, at syntax.Node) graph.ExprID {
	b, receivers := x.lookup(x.placeOf(at).scope, name, at.Start())
	value := x.Lookup(name, at)
	if b != nil && len(b.symbols) == 0 {
		if expr := x.exprs[value]; expr.Op == graph.OpInstance && x.OpOf(graph.ExprID(expr.A)) == graph.OpFunc {
			return value
		}
		receivers = x.Receivers(at)
	}
	return x.asMemberOf(receivers, graph.OpMethod, name, value)
}

// IsLocal reports whether a name is a parameter or local variable, after the walk.
func (x *Extractor) IsLocal(name syntax.Node) bool { return x.isLocal(name) }

// withoutFunctions drops the implicit receivers of functions, which hide no local variable.
func withoutFunctions(receivers []*Declaration) []*Declaration {
	return slices.DeleteFunc(receivers, func(d *Declaration) bool { return d.Implicit != nil })
}

// Returns adds to what a function is seen to return.
func (d *Declaration) Returns(value Lazy) {
	if value != nil {
		d.results = append(d.results, value)
	}
}

// AssignLocals gives the statement n's value to the names of a pattern, and declares those that are new.
func (x *Extractor) AssignLocals(pattern, n syntax.Node, value Lazy) {
	x.Destructure(pattern, value, func(name syntax.Node, part Lazy) { x.AssignLocal(name, n, part) })
}

// AssignLocal is AssignLocals for one name. A closure shares the variables around it; a named function does not.
func (x *Extractor) AssignLocal(name, n syntax.Node, value Lazy) {
	if name.Text() == "" {
		return
	}
	b, _ := x.lookup(x.scope, name.Text(), name.Start())
	if b == nil || len(b.symbols) > 0 || x.Enclosing().Kind.IsCallable() && b.scope.end > x.Enclosing().Syntax.End() {
		b = x.bind(x.scope, name.Text(), x.scope.body)
	}
	if value != nil {
		b.addWrite(x.writeHere(value, n.End()))
	}
}

// Narrow notes that an expression has a type between two offsets.
func (x *Extractor) Narrow(subject syntax.Node, typ Lazy, start, end uint32) {
	tests := x.narrowed[subject.Text()]
	for i := len(tests) - 1; i >= 0 && tests[i].floor > start; i-- {
		tests[i].floor = start
	}
	x.narrowed[subject.Text()] = append(tests, narrowing{start: start, end: end, floor: start, typ: typ})
}

// Narrowed is the value of a node, with what tests have shown of it.
func (x *Extractor) Narrowed(n syntax.Node, value graph.ExprID) graph.ExprID {
	return x.narrow(n, value)
}

// JoinNested makes a namespace, and those around it, known to the space that holds each. It returns the namespace's own space.
func (x *Extractor) JoinNested(root, dotted string) string {
	for name := range strings.SplitSeq(dotted, ".") {
		if name != "" {
			x.ExportFile(root, name+graph.InnerSpaceSuffix)
			root += "." + name
		}
	}
	return root
}

// DeclareAnonymous adds a class that has no name of its own, and walks its body.
func (x *Extractor) DeclareAnonymous(n, body syntax.Node, name string, bases []Base) *Declaration {
	d := &Declaration{Syntax: n, Outer: n, Bases: bases}
	d.Kind, d.Flags, d.Name, d.Signature = graph.Class, graph.Local, OneLine(name, maxName), OneLine(name, maxName)
	x.definitions[n.Index()] = d
	x.Add(d)
	if body.Exists() {
		x.WalkMembers(d, body)
	}
	return d
}

// DeclarePrimary adds the constructor that the header of the class being walked declares.
// Its parameters are visible in all of the class, and those that pass a test are fields too.
func (x *Extractor) DeclarePrimary(n syntax.Node, params []Parameter, isField func(syntax.Node) bool) {
	class := x.Enclosing()
	constructor := &Declaration{Syntax: n, Outer: n, Params: params}
	constructor.Kind, constructor.Name, constructor.Flags = graph.Constructor, class.Name, class.Flags&graph.Exported
	x.Add(constructor)
	x.Later(func() { constructor.Signature = class.Name + x.header(constructor) })
	for _, param := range params {
		constructor.Mark(graph.Variadic, param.Variadic)
		x.BindParameter(param, nil)
		if name := param.Pattern; name.Exists() && isField(name.Parent()) {
			field := x.NewDeclaration(graph.Field, name.Parent(), name, param.Default)
			if field.Type = param.Type; param.Variadic {
				field.Type = func() graph.ExprID { return x.Collection("list", param.Type.Get()) }
			}
			x.Describe(field)
			x.Add(field)
		}
	}
}
