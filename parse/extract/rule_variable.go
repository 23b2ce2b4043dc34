package extract

import (
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// Binder binds one name to a value.
type Binder func(name syntax.Node, value Lazy)

// Destructure hands the parts of a value to the names in a pattern.
func (x *Extractor) Destructure(pattern syntax.Node, value Lazy, bind Binder) {
	switch rules := x.rules(pattern); {
	case rules.pattern != nil:
		rules.pattern.Destructure(x, pattern, value, bind)
	case rules.role == memberRole:
		x.assignMember(pattern, pattern.Parent(), nil, value)
	}
}

// Variable declares variables, or in a type fields. Names and values pair up
// in order; several names may share the results of one call.
type Variable struct{ Name, Type, Value syntax.Selector }

// Declare implements Declarer.
func (r Variable) Declare(x *Extractor, n syntax.Node) {
	x.DeclareVariables(Var{Syntax: n, Type: x.TypeOf(n.Get(r.Type))}, n.All(r.Name), n.All(r.Value))
}

// Expect implements Expecter.
func (r Variable) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	return x.TypeOf(n.Get(r.Type)).Get()
}

// Expr implements Evaluator, for an assignment that is used as a value.
func (r Variable) Expr(x *Extractor, n syntax.Node) graph.ExprID { return x.Expr(n.Get(r.Value)) }

// DeclareVariables binds names as Variable does, and walks their declaration.
func (x *Extractor) DeclareVariables(v Var, names, values []syntax.Node) {
	n := v.Syntax
	var first *Declaration
	for i, pattern := range names {
		var source syntax.Node
		if len(values) == len(names) || len(values) > 0 && i == 0 {
			source = values[i]
		}
		if x.rules(pattern).role == nameRole && pattern.Text() != "_" &&
			x.NameValue(source, Naming{NameAt: pattern, Outer: n, Binds: true}) {
			continue
		}
		value := x.ValueOf(source)
		if len(values) == 1 && len(names) > 1 && x.rules(values[0]).role == callRole {
			value = func() graph.ExprID { return x.Nth(graph.OpPick, x.Expr(values[0]), i) }
		}
		v.Source, v.holdsPlace = source, len(values) == 1 && len(names) > 1
		if d := x.bindPattern(pattern, v, value); first == nil {
			first = d
		}
	}
	if first == nil {
		first = x.Enclosing()
	}
	x.WalkAs(first, n)
}

// Var describes a variable to DeclareVariable.
type Var struct {
	Kind graph.Kind
	// Syntax is the declaration, and Source the value within it.
	Syntax, Source syntax.Node
	Type, Value    Lazy
	// Hoisted variables belong to the whole function, whatever block declares them.
	Hoisted bool
	// holdsPlace says that deleting the name would change what the names beside it get.
	holdsPlace bool
}

// bindPattern returns the first node that it adds, if any.
func (x *Extractor) bindPattern(pattern syntax.Node, v Var, value Lazy) (first *Declaration) {
	if x.rules(pattern).role == memberRole {
		if x.rules(v.Source).role == nullRole {
			value = nil
		}
		x.assignMember(pattern, v.Syntax, v.Type, value)
		return nil
	}
	typed := v.Type != nil
	if typed && x.rules(pattern).role != nameRole {
		value = v.Type
	}
	byPlace := !strings.HasPrefix(pattern.Text(), "{") || strings.Contains(pattern.Text(), "...")
	x.Destructure(pattern, value, func(name syntax.Node, part Lazy) {
		v.Value, v.holdsPlace = part, v.holdsPlace || byPlace && name != pattern
		if typed && name != pattern {
			v.Type = part
		}
		if d := x.DeclareVariable(name, v); first == nil {
			first = d
		}
	})
	return first
}

// DeclareVariable binds one name. Outside functions it adds a node, and returns that.
func (x *Extractor) DeclareVariable(name syntax.Node, v Var) *Declaration {
	if text := name.Text(); text == "" || text == "_" && !x.language.Dynamic {
		return nil
	}
	if x.InClass() && !x.language.AssignmentDeclares {
		d := x.addVariable(name, v)
		d.Value = v.Value
		return d
	}
	in := x.scope
	if v.Hoisted {
		in = in.function
	}
	from := in.body
	if x.InClass() || !x.language.Dynamic && in.kind != fileScope {
		from = v.Syntax.End() // in "x = x", the right side is still the outer name
	}
	b := x.bind(in, name.Text(), from)
	if v.Source.Exists() {
		b.assignments = append(b.assignments, assignment{name: name, source: v.Source, statement: v.Syntax})
	}
	if !b.declaredIn.Exists() && !b.parameter.Exists() {
		b.declaredIn = v.Syntax
	}
	if v.Type != nil && !b.typed {
		b.typed, b.declared = true, memo{build: v.Type}
	}
	if v.Value != nil && x.rules(v.Source).role != nullRole {
		b.addWrite(x.writeHere(v.Value, v.Syntax.End()))
	}
	if b.scope == x.scope && b.scope.kind != functionScope && b.scope.kind != blockScope && b.variable == nil &&
		(len(b.symbols) == 0 || b.definition != nil && !x.language.AssignmentDeclares) {
		b.variable = x.addVariable(name, v)
		b.variable.binding = b
		b.symbols = append(b.symbols, memo{expr: x.Declared(b.variable)})
	}
	return b.variable
}

func (x *Extractor) addVariable(name syntax.Node, v Var) *Declaration {
	x.flushOverloads()
	d := x.NewDeclaration(x.kindOr(v.Kind, graph.Field, graph.Variable), v.Syntax, name, v.Source)
	d.Type = v.Type
	d.Mark(graph.Needed, v.holdsPlace)
	x.Describe(d)
	x.Add(d)
	return d
}

// BindLocal binds a name that is never a node, visible from an offset on.
func (x *Extractor) BindLocal(name syntax.Node, typ, value Lazy, from uint32) {
	if name.Text() == "" {
		return
	}
	x.Consume(name)
	visible := from
	if x.language.Dynamic {
		visible = x.scope.body
	}
	b := x.bind(x.scope, name.Text(), visible)
	if typ != nil {
		b.typed, b.declared = true, memo{build: typ}
	}
	b.addWrite(x.writeHere(value, from))
}

// BindLocals is BindLocal for each name of a pattern.
func (x *Extractor) BindLocals(pattern syntax.Node, value Lazy, from uint32) {
	x.Destructure(pattern, value, func(name syntax.Node, part Lazy) { x.BindLocal(name, nil, part, from) })
}

// AssignTo notes that the statement n gives source to target.
func (x *Extractor) AssignTo(target, n, source syntax.Node, typ Lazy) {
	value := x.ValueOf(source)
	if x.rules(source).role == nullRole {
		value = nil
	}
	if x.rules(target).role == memberRole {
		x.assignMember(target, n, typ, value)
		return
	}
	if value == nil {
		return
	}
	x.Destructure(target, value, func(name syntax.Node, part Lazy) {
		x.places[name.Index()].state &^= consumed
		w, where := x.writeHere(part, n.End()), x.scope
		x.Later(func() {
			if b, _ := x.lookup(where, name.Text(), name.Start()); b != nil {
				b.addWrite(w)
			}
		})
	})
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

// assignMember lets "self.name = value" declare a field, unless the class declares that name itself.
func (x *Extractor) assignMember(target, n syntax.Node, typ, value Lazy) {
	class, name := x.scope.class, target.Last()
	if class == nil || !x.language.Dynamic || !x.isSelf(target.First()) {
		return
	}
	x.AssignField(class, name.Text(), target, n, typ, value)
}

// AssignField notes that the statement n gives a value to a field, and declares that field if its class does not.
func (x *Extractor) AssignField(class *Declaration, name string, target, n syntax.Node, typ, value Lazy) {
	w := x.writeHere(value, n.End())
	x.Later(func() {
		field := class.Member(name)
		if field == nil {
			field = x.NewDeclaration(graph.Field, n, target.Last().Or(target), n.Last())
			field.Name, field.Signature = name, target.Text()
			x.Describe(field)
			x.AddTo(class, field)
		}
		if !field.Kind.IsData() {
			return
		}
		if field.Type == nil {
			field.Type = typ
		}
		if value != nil {
			field.writes = append(field.writes, w)
		}
	})
}

func (x *Extractor) isSelf(n syntax.Node) bool {
	if x.rules(n).role == nameRole {
		b, _ := x.lookup(x.scope, n.Text(), n.Start())
		return b != nil && b.isSelf
	}
	return x.rules(n).role == selfRole
}

// DestructureEach gives the same value to each part of a pattern, as to each of some alternatives.
func DestructureEach(x *Extractor, n syntax.Node, value Lazy, bind Binder) {
	for child := range n.Children() {
		x.Destructure(child, value, bind)
	}
}
