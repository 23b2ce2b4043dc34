package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// How well an argument suits a parameter. A subtype or narrower number loses a point for each step.
const (
	unsuited    = 0
	unknownFit  = 100
	convertible = 200
	exactFit    = 400
)

// choose picks the overload and signature that suit a call best. It is unsure
// if another suits as well, which happens when an argument's type is unknown.
func (s *session) choose(c call, callee *value) (target, signature *value, sure bool) {
	if !callee.is(overloads) {
		signatures := s.signaturesOf(callee)
		if len(signatures) > 1 {
			if best, _ := s.best(c, signatures); best >= 0 {
				return callee, signatures[best], true
			}
		}
		if len(signatures) == 0 {
			return callee, nil, true
		}
		return callee, signatures[0], true
	}
	signatures := make([]*value, len(callee.args))
	s.spend(len(callee.args))
	for i, method := range callee.args {
		if signatures[i] = s.signatureAsCalled(c, method); signatures[i] == nil { // the accessor of a record
			signatures[i] = returning(s.content(method))
		}
	}
	best, sure := s.best(c, signatures)
	if best < 0 && callee.of.is(overloads) {
		return s.choose(c, callee.of)
	}
	if best < 0 || callee.args[best].crowded && !s.beatsUnseen(c, callee.args[best], signatures[best]) {
		return nil, nil, false
	}
	return callee.args[best], signatures[best], sure
}

// signatureAsCalled is the signature of a method. An extension that is called as a plain function may take its receiver first.
func (s *session) signatureAsCalled(c call, method *value) *value {
	f := s.signatureOf(method)
	if f == nil || f.unit == nil || method.bound || !c.unit.rules.receiverFirst {
		return f
	}
	receiver := s.param(f, graph.SelfParam)
	if receiver == nil {
		return f
	}
	plain := &value{kind: function, args: []*value{receiver}, of: s.returned(f)}
	for i, id := range paramsOf(f) {
		if op := f.unit.Exprs[id].Op; len(plain.args) < len(c.args) || op != graph.OpOptional && op != graph.OpRest {
			plain.args = append(plain.args, s.param(f, i))
		}
	}
	return plain
}

// best is the index of the signature that suits a call best, the first of equals, or -1 if none takes that many arguments.
func (s *session) best(c call, signatures []*value) (best int, sure bool) {
	s.spend(len(signatures))
	var fitting []int
	for i, signature := range signatures {
		if s.takes(signature, c) {
			fitting = append(fitting, i)
		}
	}
	switch len(fitting) {
	case 0:
		return -1, true
	case 1:
		return fitting[0], true
	}
	top := -1
	for _, i := range fitting {
		switch score := s.score(c, signatures[i]); {
		case score > top:
			best, top, sure = i, score, true
		case score == top && !s.sameParams(signatures[best], signatures[i]):
			sure = false
		}
	}
	return best, sure
}

// takes reports whether a function accepts the number of arguments in a call, or in Swift their labels.
func (s *session) takes(f *value, c call) bool {
	if f.unit == nil {
		return len(c.args) == len(f.args)
	}
	if accepts := c.unit.rules.accepts; accepts != nil {
		return accepts(s, f, c)
	}
	required := 0
	for _, id := range paramsOf(f) {
		if op := f.unit.Exprs[id].Op; op != graph.OpOptional && op != graph.OpRest {
			required++
		}
	}
	spreads := slices.ContainsFunc(c.args, func(id graph.ExprID) bool { return c.unit.Exprs[id].Op == graph.OpRest })
	return (len(c.args) >= required || spreads) && (len(c.args) <= len(paramsOf(f)) || isVariadic(f))
}

// score sums the fits of the arguments of a call. It is 0 if any is unsuited.
func (s *session) score(c call, f *value) int {
	const base = 1 << 20 // more than the fits of any call add up to
	total, variadic := base, isVariadic(f)
	for i := range c.args {
		param, arg := s.paramFor(c, f, i), s.argument(c, i)
		fit := s.fit(param, arg)
		if variadic && i == arity(f)-1 && len(c.args) == i+1 && arg.is(foreign) && arg.name == "array" {
			fit = max(fit, s.fit(param, arg.arg(0))) // the array is the arguments
		}
		if fit == unsuited {
			return 0
		}
		total += fit
	}
	if variadic && c.unit.rules.overloads {
		total -= base / 2 // tried only when nothing else fits
	}
	return total
}

// fit rates an argument for a parameter, from unsuited to exactFit.
func (s *session) fit(param, arg *value) int {
	switch {
	case param == nil || arg == nil:
		return unknownFit
	case param.kind == union || arg.kind == union:
		best := unsuited
		for _, p := range param.choices() {
			for _, a := range arg.choices() {
				best = max(best, s.fit(p, a))
			}
		}
		return best
	case s.home.rules.fit != nil:
		return s.home.rules.fit(s, param, arg)
	case arg.kind == null:
		return fitIf(stdlib.NumericRank(param.name) == 0 && param.name != "boolean", unknownFit)
	case arg.kind == function || arg.kind == overloads || arg.isCallable():
		return s.callbackFit(param, arg)
	case param.kind == typeParam:
		return convertible - 1
	case arg.kind == typeParam:
		if bound := s.bound(arg); bound != nil && bound.kind != typeParam {
			return max(s.fit(param, bound), 1)
		}
		return fitIf(!isPrimitive(param), unknownFit)
	case param.kind != instance && param.kind != foreign, arg.kind != instance && arg.kind != foreign:
		return unknownFit
	}
	return s.objectFit(param, arg)
}

func (s *session) callbackFit(param, callback *value) int {
	expected := s.signatureOf(param)
	switch {
	case expected == nil:
		return fitIf(param.kind == typeParam || param.kind == foreign && !isPrimitive(param) && param.name != "String", unknownFit)
	case callback.kind != function || isVariadic(callback) || arity(callback) == arity(expected):
		return convertible
	}
	return fitIf(callback.unit == nil || !callback.unit.rules.overloads, unknownFit)
}

// objectFit rates one object for another by Java's conversions, which serve the other languages well enough.
func (s *session) objectFit(param, arg *value) int {
	paramName, argName := typeName(param), typeName(arg)
	switch {
	case paramName == "array" && argName == "array":
		if element := arg.arg(0); isPrimitive(element) || isPrimitive(param.arg(0)) {
			return fitIf(element.same(param.arg(0)), exactFit)
		}
		return s.fit(param.arg(0), arg.arg(0))
	case isPrimitive(param) && isPrimitive(arg):
		from, to := stdlib.NumericRank(argName), stdlib.NumericRank(paramName)
		return fitIf(paramName == argName || from > 0 && to > from && paramName != "char", exactFit-(to-from))
	case paramName == "Object":
		return convertible - 2
	case isPrimitive(param) || isPrimitive(arg):
		return fitIf(argName == "" || stdlib.Unboxed(paramName) == stdlib.Unboxed(argName) || isPrimitive(param) && stdlib.NumericRank(stdlib.Unboxed(argName)) > 0 ||
			isPrimitive(arg) && (paramName == "Number" || paramName == "Comparable"), convertible-10)
	}
	if found, distance := s.as(arg, param); found != nil {
		return exactFit - distance
	}
	// What a type outside the tree descends from is not known.
	leavesTree := arg.kind == foreign || slices.ContainsFunc(s.lineage(arg), func(v *value) bool { return v.kind == foreign })
	return fitIf(leavesTree && (param.kind == foreign || argName == "") && paramName != "array" && argName != "array" &&
		(paramName != "String" || argName == ""), unknownFit)
}

func fitIf(suits bool, fit int) int {
	if suits {
		return fit
	}
	return unsuited
}

func typeName(v *value) string {
	if v.kind == instance {
		return v.node().Name
	}
	return v.name
}

func isPrimitive(v *value) bool {
	return v.is(foreign) && (stdlib.NumericRank(v.name) > 0 || v.name == "boolean" || v.name == "number" || v.name == "string")
}

// sameParams reports whether two signatures take the same types, as far as can be told, type arguments aside.
func (s *session) sameParams(a, b *value) bool {
	if arity(a) != arity(b) {
		return false
	}
	for i := range arity(a) {
		if a.unit != nil && b.unit != nil && labelOf(a.unit, paramsOf(a)[i]) != labelOf(b.unit, paramsOf(b)[i]) {
			return false
		}
		p, q := s.param(a, i), s.param(b, i)
		for p.is(foreign) && q.is(foreign) && p.name == "array" && q.name == "array" {
			p, q = p.arg(0), q.arg(0)
		}
		generic := p.is(typeParam) && !isPrimitive(q) || q.is(typeParam) && !isPrimitive(p)
		if p != nil && q != nil && !generic && (p.kind != q.kind || p.kind != function && !p.sameType(q)) {
			return false
		}
	}
	return true
}

// labelOf is the label of a parameter or an argument, in a language that has such, or "".
func labelOf(u *unit, id graph.ExprID) string {
	expr := u.Exprs[id]
	if expr.Op == graph.OpOptional || expr.Op == graph.OpRest {
		expr = u.Exprs[expr.A]
	}
	if expr.Op == graph.OpLabel {
		return u.Names[expr.B]
	}
	return ""
}
