package swift

import (
	"graph/graph"
	"graph/graph/link/eval"
)

// initializers lists those that a type declares, is given by extensions or inherits, or is nil.
func initializers(s *eval.Session, object *eval.Value) *eval.Value {
	all := &eval.Value{Kind: eval.Overloads, Of: eval.TypeOf(object)}
	for _, typ := range s.Ancestry(object) {
		var found []*eval.Value
		if typ.Is(eval.Instance) && (typ == object || typ.Node().Kind != graph.Interface) {
			found = s.Declared(typ, initName)
		}
		if typ.Is(eval.Instance) || typ.Is(eval.Foreign) {
			found = append(found, s.ExtensionMembers(s.Home.Rules, typ, eval.Request{From: s.Home, Name: initName})...)
		}
		for _, init := range found {
			all.Args = append(all.Args, init.With(func(v *eval.Value) { v.Env = &eval.Env{Self: object} }))
		}
	}
	if len(all.Args) == 0 {
		return nil
	}
	return all
}

// calleeOrInit turns the call of a type into that of an initializer, if one has its labels.
func calleeOrInit(s *eval.Session, c eval.Call) *eval.Value {
	callee := c.Callee
	if callee.Is(eval.Overloads) && callee.Of.Is(eval.TypeObject) {
		callee = callee.Of
	}
	if !eval.IsType(callee) && !callee.Is(eval.TypeObject) &&
		(!callee.Is(eval.External) || callee.Of != nil || !eval.IsCapitalized(callee.Name)) {
		return callee
	}
	object := s.InstanceOf(c.Unit, callee)
	if !object.Is(eval.Instance) && !object.Is(eval.Foreign) {
		return callee
	}
	if all := initializers(s, object); all != nil {
		if target, _, _ := s.ChooseOverload(c, all); target != nil {
			return all
		}
	}
	return eval.TypeOf(object)
}

// matchLabels gives the parameter of each argument, and reports whether the labels agree.
func matchLabels(s *eval.Session, f *eval.Value, c eval.Call) (positions []int, agree bool) {
	params := eval.ParamsOf(f)
	for at, id := range params {
		op, matched := f.Unit.Exprs[id].Op, false
		for len(positions) < len(c.Args) && (!matched || op == graph.OpRest) {
			label, wanted := eval.LabelOf(c.Unit, c.Args[len(positions)]), eval.LabelOf(f.Unit, id)
			if matched {
				wanted = ""
			}
			closure := label == trailingLabel && op != graph.OpRest &&
				(op != graph.OpOptional || at == len(params)-1 || s.Param(f, at).Is(eval.Function))
			if label != wanted && !closure {
				break
			}
			positions, matched = append(positions, at), true
		}
		if !matched && op != graph.OpOptional && op != graph.OpRest {
			return positions, false
		}
	}
	return positions, len(positions) == len(c.Args)
}

func acceptsLabels(s *eval.Session, f *eval.Value, c eval.Call) bool {
	_, agree := matchLabels(s, f, c)
	return agree
}

func positionByLabel(s *eval.Session, f *eval.Value, c eval.Call, i int) int {
	if positions, agree := matchLabels(s, f, c); agree {
		return positions[i]
	}
	return i
}

func fit(s *eval.Session, param, arg *eval.Value) int {
	switch found, distance := s.AsType(arg, param); {
	case found != nil && param.Kind != eval.Function:
		return eval.ExactFit - distance
	case param.Kind == eval.Function && (arg.Kind == eval.Function || arg.Kind == eval.Overloads):
		return eval.ConvertibleFit
	case param.Kind == eval.Instance && arg.Kind == eval.Instance,
		param.Kind == eval.Function || arg.Kind == eval.Function:
		return eval.FitIf(param.Kind == eval.TypeParam, eval.UnknownFit) + 1
	case param.Kind == eval.TypeParam || param.Name == "Any":
		return eval.UnknownFit + 1
	}
	return eval.UnknownFit
}
