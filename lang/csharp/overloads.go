package csharp

import (
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
)

// inferable leaves out the overloads with a type parameter that is neither given nor follows from the arguments.
func inferable(s *eval.Session, c eval.Call) *eval.Value {
	if !c.Callee.Is(eval.Overloads) || len(c.Callee.Args) < 2 {
		return c.Callee
	}
	s.Spend(len(c.Callee.Args))
	kept := eval.Without(c.Callee.Args, func(method *eval.Value) bool {
		u, function := method.Unit, method.Unit.Exprs[method.Decl().Type]
		typeParams := u.List(method.Decl().TypeParams)
		return function.Op == graph.OpFunc && slices.ContainsFunc(typeParams, func(id graph.ExprID) bool {
			name := u.Exprs[id].A
			return !method.Env.Binds(u.Names[name]) && !mentions(s, u, graph.ListOperand, function.A, name)
		})
	})
	if len(kept) == 0 {
		return c.Callee
	}
	return c.Callee.With(func(v *eval.Value) { v.Args = kept })
}

// mentions reports whether an operand has the type parameter of a name in it.
func mentions(s *eval.Session, u *eval.Unit, kind graph.Operand, operand, name uint32) bool {
	s.Spend(1)
	switch kind {
	case graph.ListOperand:
		return slices.ContainsFunc(u.Operands(operand), func(id graph.ExprID) bool {
			return mentions(s, u, graph.ExprOperand, uint32(id), name)
		})
	case graph.ExprOperand:
		expr := u.Exprs[operand]
		if expr.Op == graph.OpTypeParam {
			return expr.A == name
		}
		a, b := expr.Op.Operands()
		return mentions(s, u, a, expr.A, name) || mentions(s, u, b, expr.B, name)
	}
	return false
}
