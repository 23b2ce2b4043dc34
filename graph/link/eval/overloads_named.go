package eval

import (
	"slices"

	"graph/graph"
)

// This file is for the languages that set CallRules.NamedArguments.

// nameOf is the parameter for which the i-th argument is given, or "".
func (c Call) nameOf(i int) string {
	if !c.Unit.Rules.Calls.NamedArguments || i >= len(c.Args) || c.Unit.Exprs[c.Args[i]].Op != graph.OpNamed {
		return ""
	}
	return c.Unit.Names[c.Unit.Exprs[c.Args[i]].B]
}

func hasNamedParams(f *Value) bool {
	return f != nil && f.Unit != nil && f.Unit.Rules.Calls.NamedArguments
}

// paramNamed is the position of a parameter, or -1.
func paramNamed(f *Value, name string) int {
	if !hasNamedParams(f) {
		return -1
	}
	return slices.IndexFunc(ParamsOf(f), func(id graph.ExprID) bool { return LabelOf(f.Unit, id) == name })
}

// ParamAt is the type of the i-th parameter of a function that has a unit, even if a variadic one comes before.
func (s *Session) ParamAt(f *Value, i int) *Value {
	if i < 0 {
		return nil
	}
	return s.Substitute(s.eval(f.Unit, ParamsOf(f)[i]), f.Env)
}

// knowsNames reports whether a function has a parameter for each argument that is given by name.
func knowsNames(f *Value, c Call) bool {
	for i := range c.Args {
		if name := c.nameOf(i); name != "" && hasNamedParams(f) && paramNamed(f, name) < 0 {
			return false
		}
	}
	return true
}

// overrideOf is the position of the nearest method that overrides the chosen one, whose defaults it does not repeat.
func (s *Session) overrideOf(methods, signatures []*Value, chosen int) int {
	base := methods[chosen]
	if base.bound || !hasNamedParams(signatures[chosen]) || base.Node().Kind != graph.Method {
		return chosen
	}
	for i, method := range methods[:chosen] {
		if (method.Unit != base.Unit || method.Node().Parent != base.Node().Parent) &&
			s.SameParams(signatures[i], signatures[chosen]) {
			return i
		}
	}
	return chosen
}
