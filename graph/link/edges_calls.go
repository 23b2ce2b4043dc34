package link

import "graph/graph"

// outcome is what came of a call site, best last.
type outcome uint8

const (
	unresolved outcome = iota
	leavesTree
	linked
)

func (s *session) linkCall(ref graph.Ref) {
	if op := s.home.Exprs[ref.Expr].Op; op != graph.OpCall && op != graph.OpNew {
		s.linkRead(ref)
		return
	}
	c := s.callAt(s.home, ref.Expr)
	defer s.markReceiver(ref, len(s.out.edges))
	switch s.linkCallee(ref, c, c.callee, 0) {
	case linked:
		s.out.Calls.Linked++
	case leavesTree:
		s.out.Calls.External++
	default:
		s.out.Calls.Unresolved++
		if name := s.calledName(graph.ExprID(s.home.Exprs[ref.Expr].A)); name != "" {
			s.out.Unresolved = append(s.out.Unresolved, graph.Site{Name: name, From: s.home.nodeID(ref.From), Line: ref.Line})
		}
	}
}

// linkRead links a name that is a call if it names a method, as in Scala.
func (s *session) linkRead(ref graph.Ref) {
	read := s.denote(s.home, ref.Expr)
	if read.is(overloads) {
		if target, _, _ := s.choose(call{unit: s.home}, read); target != nil {
			read = target.inferredIf(read.inferred)
		}
	}
	for _, target := range s.declarationsIn(read) {
		relation := graph.References
		if signature := s.signatureOf(target); target.isCallable() && signature != nil && s.takes(signature, call{unit: s.home}) {
			relation = graph.Calls
			s.out.Calls.Linked++
		}
		s.addRef(ref, relation, target, false)
	}
}

// calledName is the name under which an unresolved call is listed, or "".
func (s *session) calledName(id graph.ExprID) string {
	switch expr := s.home.Exprs[id]; expr.Op {
	case graph.OpName:
		return s.home.Names[expr.A]
	case graph.OpMember, graph.OpMethod:
		return s.home.Names[expr.B]
	case graph.OpElse, graph.OpApply, graph.OpNarrow:
		return s.calledName(graph.ExprID(expr.A))
	}
	return ""
}

// linkCallee adds the edges of a call. hops counts the variables and modules that it has looked through.
func (s *session) linkCallee(ref graph.Ref, c call, callee *value, hops int) outcome {
	if callee == nil || callee.vague || hops > maxNesting {
		return unresolved
	}
	switch callee = s.outside(callee); callee.kind {
	case union:
		if hops > 0 && s.home.rules.dynamic { // a variable that holds now one function, now another
			return unresolved
		}
		best := unresolved
		for _, choice := range preferring(valuesAmong(callee), func(v *value) bool { return !v.is(symbol) || !v.node().Kind.IsData() }).choices() {
			best = max(best, s.linkCallee(ref, c, choice, hops))
		}
		return best
	case external, foreign:
		return leavesTree
	case module:
		return s.linkCallee(ref, c, s.wholeExport(callee).inferredIf(callee.inferred), hops+1)
	case overloads:
		target, _, sure := s.choose(c, callee)
		if target == nil {
			return s.linkCallee(ref, c, callee.of, hops+1)
		}
		return s.linkSymbol(ref, c, target.inferredIf(callee.inferred || !sure), hops)
	case symbol:
		return s.linkSymbol(ref, c, callee, hops)
	case typeObject:
		if callee.of.is(instance) && callee.of.self && !c.isNew && s.home.rules.typeVariables {
			s.addRef(ref, graph.References, callee.of, true) // cls() builds whichever subclass it is called on
			return linked
		}
		return s.linkConstruction(ref, c, callee.of.inferredIf(callee.inferred))
	case super:
		if c.isNew && callee.of.is(instance) {
			return s.linkConstruction(ref, c, s.firstBase(callee.of))
		}
	}
	return unresolved
}

func (s *session) linkSymbol(ref graph.Ref, c call, callee *value, hops int) outcome {
	node := callee.node()
	switch {
	case node.Kind.IsType() && s.home.rules.structural, node.Kind == graph.Field && node.Flags.Has(graph.Property):
		s.addRef(ref, graph.References, callee, false) // a conversion, or the accessor of a record
	case node.Kind.IsType():
		return s.linkConstruction(ref, c, s.instanceOfType(callee).inferredIf(callee.inferred))
	case node.Kind.IsData() && callee.unit.rules.dynamic && s.linkHeld(ref, c, callee, hops):
		s.addRef(ref, graph.References, callee, false)
	default:
		s.addRef(ref, graph.Calls, callee, false)
	}
	return linked
}

// linkHeld links a call to the function or class that a variable holds, if that is known.
func (s *session) linkHeld(ref graph.Ref, c call, variable *value, hops int) bool {
	return s.linkCallee(ref, c, s.content(variable), hops+1) == linked
}

// linkConstruction leads to the constructor where a language has several, and else to the class.
func (s *session) linkConstruction(ref graph.Ref, c call, object *value) outcome {
	best := unresolved
	for _, object := range object.choices() {
		if object.kind == typeParam {
			object = s.bound(object).inferredIf(true)
		}
		switch {
		case !object.is(instance):
			if object != nil {
				best = max(best, leavesTree)
			}
			continue
		case s.home.rules.structural:
			s.addRef(ref, graph.References, object, false)
		case !object.unit.rules.overloads:
			s.addRef(ref, graph.Calls, object, false)
		default:
			if constructor, _, sure := s.choose(c, s.constructors(object)); constructor != nil {
				s.addRef(ref, graph.Calls, constructor, !sure)
			} else {
				s.addRef(ref, graph.Instantiates, object, false)
			}
		}
		best = linked
	}
	return best
}

// markReceiver notes, on the edges that one call has added since first, what its receiver is.
func (s *session) markReceiver(ref graph.Ref, first int) {
	if first == len(s.out.edges) {
		return
	}
	receiver := s.receiverOf(graph.ExprID(s.home.Exprs[ref.Expr].A))
	for i := first; i < len(s.out.edges); i++ {
		if edge := &s.out.edges[i]; edge.Relation == graph.Calls {
			edge.Receiver = receiver
		}
	}
}

func (s *session) receiverOf(callee graph.ExprID) graph.Receiver {
	expr := s.home.Exprs[callee]
	switch expr.Op {
	case graph.OpElse, graph.OpApply, graph.OpNarrow:
		return s.receiverOf(graph.ExprID(expr.A))
	case graph.OpMember, graph.OpMethod:
	default:
		return graph.AnyReceiver
	}
	object := s.home.Exprs[expr.A]
	if object.Op == graph.OpTypeOf {
		object = s.home.Exprs[object.A]
	}
	switch object.Op {
	case graph.OpSelf:
		return graph.OwnReceiver
	case graph.OpSuper:
		return graph.ExactReceiver
	}
	if named := s.denote(s.home, graph.ExprID(expr.A)); named.is(symbol) && named.node().Kind == graph.Class {
		return graph.ExactReceiver
	}
	return graph.AnyReceiver
}
