package extract

import (
	"slices"

	"graph/graph"
	"graph/parse/syntax"
)

// This file serves Language.Routes, which reads a file again once its names are bound.

// Binding is what a name stands for in its file. Two uses of one variable have equal bindings.
type Binding struct {
	// Local is set for a parameter or a variable that is no node.
	Local bool
	// Function declares the name as its parameter at Position.
	Function *Declaration
	Position int
	// Declaration is the node that the name stands for, if the file has one.
	Declaration *Declaration
	identity    *binding
}

// BindingOf looks a name up as it is seen from an offset.
func (x *Extractor) BindingOf(name syntax.Node, at uint32) Binding {
	b, classes := x.lookup(x.placeOf(name).scope, name.Text(), at)
	for _, class := range classes {
		if member := class.Member(name.Text()); member != nil {
			return Binding{Declaration: member}
		}
	}
	if b == nil {
		// An annotation sees the constants of the type that it is on.
		return Binding{Declaration: x.OwnerAt(name).Member(name.Text())}
	}
	found := Binding{Local: len(b.symbols) == 0 && !b.isSelf, Declaration: b.variable, identity: b}
	if d := b.scope.declaration; d != nil && b.scope.kind == functionScope {
		if found.Position = slices.IndexFunc(d.Params, func(p Parameter) bool {
			return p.Pattern.Text() == b.name
		}); found.Position >= 0 {
			found.Function = d
		}
	}
	return found
}

// AllNames yields, in no order and with repeats, the modules and names that the file binds or uses.
func (x *Extractor) AllNames(yield func(string) bool) {
	for _, names := range [...][]string{x.names, x.boundNames} {
		for _, name := range names {
			if !yield(name) {
				return
			}
		}
	}
}

// OwnerAt is the declaration that owns the uses at a node.
func (x *Extractor) OwnerAt(n syntax.Node) *Declaration { return x.declared[x.placeOf(n).owner] }

// FunctionAt is the function around a node, named or not, or nil.
func (x *Extractor) FunctionAt(n syntax.Node) *Declaration {
	if s := x.placeOf(n).scope.function; s.kind == functionScope {
		return s.declaration
	}
	return nil
}

// IsNode reports whether the declaration has been added, as a lambda has not.
func (d *Declaration) IsNode() bool { return d.index > 0 }

// Callee is what an expression calls or builds, or 0.
func (x *Extractor) Callee(id graph.ExprID) graph.ExprID {
	if expr := x.exprs[id]; expr.Op == graph.OpCall || expr.Op == graph.OpNew {
		return graph.ExprID(expr.A)
	}
	return 0
}

// Spelling lists the names by which an expression leads out of the file, seeing
// through types. The first is a module if imported is set, and else a name that the file does not bind.
func (x *Extractor) Spelling(id graph.ExprID) (names []string, imported bool) {
	switch expr := x.exprs[id]; expr.Op {
	case graph.OpName, graph.OpModule:
		return []string{x.names[expr.A]}, expr.Op == graph.OpModule
	case graph.OpMember, graph.OpMethod:
		if x.exprs[expr.A].Op == graph.OpSpace {
			return []string{x.names[expr.B]}, false
		}
		if names, imported = x.Spelling(graph.ExprID(expr.A)); names != nil {
			return append(names, x.names[expr.B]), imported
		}
	case graph.OpInstance, graph.OpPointer, graph.OpApply, graph.OpIndex, graph.OpInferred:
		return x.Spelling(graph.ExprID(expr.A))
	case graph.OpElse:
		return x.Spelling(graph.ExprID(expr.B))
	}
	return nil, false
}
