package link

import (
	"slices"
	"strconv"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var swiftRules = rules{
	find: modules.Swift, overloads: true, extensions: graph.SwiftExtensions,
	member: swiftMember, redirect: swiftCallee, accepts: acceptsLabels, position: positionByLabel, fit: swiftFit,
	hierarchy: linkDefaults, spell: spellSwift, synonym: stdlib.SwiftSynonym,
}

func spellSwift(_ *session, v *value) *value {
	switch v.name {
	case "Optional":
		if len(v.args) > 0 {
			return v.arg(0)
		}
	case "Dictionary":
		v.shape = stdlib.Map
	case "ContiguousArray", "ArraySlice":
		v.shape = stdlib.List
	}
	return v
}

func swiftMember(s *session, of *value, r request) *value {
	object := of
	switch {
	case of.kind == space:
		return s.swiftGlobal(r)
	case of.kind == external && of.of == nil && isCapitalized(of.name):
		object = s.libraryInstance(r.from, of.name, nil)
	case r.method && (of.kind == external && of.of != nil || of == opaque):
		return nil // what a library hands back may be of any type, and the tree may extend that
	case of.kind == typeObject:
		object = of.of
	case of.kind == super && r.name == graph.SwiftInit && of.of.is(instance):
		object = s.firstBase(of.of)
	}
	if r.name == graph.SwiftInit && (object.is(instance) || object.is(foreign)) {
		return orElse(s.initializers(object), func() *value { return typeOf(object) })
	}
	if object.is(foreign) {
		return s.swiftLibraryMember(object, r)
	}
	found := s.usualMember(of, r)
	if r.method && !found.is(overloads) { // a property that holds a closure, a case, or a nested type
		found = orElse(s.usualMember(of, request{from: r.from, name: r.name}), func() *value { return found })
	}
	if r.method { // a case that holds values, before a property of its name
		found = preferring(found, func(v *value) bool { return v.isCallable() || s.content(v).is(function) })
	}
	if found.is(overloads) && object.is(instance) && object.node().Kind != graph.Interface {
		// A concrete type runs the default that a protocol's extension gives, not the requirement.
		found = found.with(func(v *value) { v.args = slices.Clone(v.args) })
		slices.SortStableFunc(found.args, func(a, b *value) int { return int(a.node().Flags&graph.Abstract) - int(b.node().Flags&graph.Abstract) })
	}
	return found
}

// swiftGlobal finds a top-level name: in the file, else in its module, else in the modules that it imports.
func (s *session) swiftGlobal(r request) *value {
	s.consult(r.from, "")
	own := graph.SwiftModuleOf(r.from.path)
	const unseen, imported, inModule, inFile = 0, 1, 2, 3
	var found []*value
	top := imported
	files, seen := s.filesNear(r.from, graph.SwiftSpace, r.name)
	if seen == seenSample {
		return nullValue // as in inSpace
	}
	for u, id := range s.exportsOf(files, graph.SwiftSpace, r.name) {
		declared, module, rank := s.denote(u, id).seenWith(seen), graph.SwiftModuleOf(u.path), unseen
		switch flags := declared.node().Flags; {
		case u != r.from && flags.Has(graph.Private), u.isTest() && !r.from.isTest():
		case u == r.from && !declared.isCallable():
			rank = inFile
		case module == own:
			rank = inModule
		case module == "" || own == "" || importsModule(r.from, module) || s.isFolderOnly(u):
			rank = imported
		}
		if rank > top {
			found, top = nil, rank
		}
		if rank == top {
			found = append(found, declared)
		}
	}
	if len(found) == 0 {
		return nil
	}
	if !slices.ContainsFunc(found, func(v *value) bool { return !v.isCallable() }) {
		sortClosestFirst(r.from, found)
		return &value{kind: overloads, args: found, of: &value{kind: external, name: r.name}}
	}
	return chooseClosest(r.from, found)[0]
}

func importsModule(u *unit, module string) bool {
	for imported := range u.SettingValues(graph.SeesSetting) {
		if imported == module {
			return true
		}
	}
	return false
}

// isFolderOnly reports whether a file's folder under Sources/ is no module: no file of the tree imports it.
func (s *session) isFolderOnly(u *unit) bool {
	return !s.isOffered(graph.SwiftImports, graph.SwiftModuleOf(u.path))
}

// swiftLibraryMember finds what extensions add to a type outside the tree, and the parts of its collections.
func (s *session) swiftLibraryMember(of *value, r request) *value {
	presumed := &value{kind: external, name: r.name, of: of}
	if position, err := strconv.Atoi(r.name); err == nil && position >= 0 {
		return of.arg(position)
	}
	switch {
	case r.method || of.shape == stdlib.NoShape:
	case r.name == "first" || r.name == "last":
		return s.element(of)
	case r.name == "key" || r.name == "offset":
		return of.arg(0)
	case r.name == "value" || r.name == "element":
		return of.arg(1)
	case r.name == "values":
		return container(stdlib.List, of.arg(1))
	}
	names := []string{of.name}
	if of.shape == stdlib.List {
		names = slices.Compact(append(names, "Array", "Collection", "Sequence"))
	}
	var added []*value
	for _, name := range names {
		added = append(added, s.addedMembers(r.from.rules, &value{kind: foreign, name: name}, r)...)
	}
	if at := slices.IndexFunc(added, func(v *value) bool { return !v.isCallable() }); at >= 0 && (!r.method || len(added) == 1) {
		return added[at]
	}
	if added = slices.DeleteFunc(added, func(v *value) bool { return !v.isCallable() }); len(added) > 0 {
		return &value{kind: overloads, args: added, of: presumed}
	}
	return s.guarded(activity{name: of.name + "." + r.name}, func() *value {
		for _, protocol := range s.addedBases(r.from.rules, of) {
			if found := s.member(protocol, r); !isMissing(found) {
				return found
			}
		}
		return presumed
	})
}

// initializers lists those that a type declares, is given by extensions or inherits, or is nil.
func (s *session) initializers(object *value) *value {
	all := &value{kind: overloads, of: typeOf(object)}
	for _, typ := range s.ancestry(object) {
		var found []*value
		if typ.is(instance) {
			s.consult(typ.unit, graph.SwiftInit)
			for index := range typ.unit.MembersNamed(typ.index, graph.SwiftInit) {
				if typ == object || typ.node().Kind != graph.Interface {
					found = append(found, s.symbolAt(typ.unit, index))
				}
			}
		}
		if typ.is(instance) || typ.is(foreign) {
			found = append(found, s.addedMembers(s.home.rules, typ, request{from: s.home, name: graph.SwiftInit})...)
		}
		for _, init := range found {
			all.args = append(all.args, init.with(func(v *value) { v.env = s.bindTypeArgs(typ, nil, object) }))
		}
	}
	if len(all.args) == 0 {
		return nil
	}
	return all
}

// swiftCallee turns the call of a type into that of an initializer, if one has its labels.
func swiftCallee(s *session, c call) *value {
	callee := c.callee
	if callee.is(overloads) && callee.of.is(typeObject) {
		callee = callee.of
	}
	if !isType(callee) && !callee.is(typeObject) && (!callee.is(external) || callee.of != nil || !isCapitalized(callee.name)) {
		return callee
	}
	object := s.instanceOf(c.unit, callee)
	if !object.is(instance) && !object.is(foreign) {
		return callee
	}
	if all := s.initializers(object); all != nil {
		if target, _, _ := s.choose(c, all); target != nil {
			return all
		}
	}
	return typeOf(object)
}

// matchLabels gives the parameter of each argument, and reports whether the labels agree.
func (s *session) matchLabels(f *value, c call) (positions []int, agree bool) {
	params := paramsOf(f)
	for at, id := range params {
		op, matched := f.unit.Exprs[id].Op, false
		for len(positions) < len(c.args) && (!matched || op == graph.OpRest) {
			label, wanted := labelOf(c.unit, c.args[len(positions)]), labelOf(f.unit, id)
			if matched {
				wanted = ""
			}
			closure := label == graph.TrailingLabel && op != graph.OpRest && (op != graph.OpOptional || at == len(params)-1 || s.param(f, at).is(function))
			if label != wanted && !closure {
				break
			}
			positions, matched = append(positions, at), true
		}
		if !matched && op != graph.OpOptional && op != graph.OpRest {
			return positions, false
		}
	}
	return positions, len(positions) == len(c.args)
}

func acceptsLabels(s *session, f *value, c call) bool {
	_, agree := s.matchLabels(f, c)
	return agree
}

func positionByLabel(s *session, f *value, c call, i int) int {
	if positions, agree := s.matchLabels(f, c); agree {
		return positions[i]
	}
	return i
}

func swiftFit(s *session, param, arg *value) int {
	switch found, distance := s.as(arg, param); {
	case found != nil && param.kind != function:
		return exactFit - distance
	case param.kind == function && (arg.kind == function || arg.kind == overloads):
		return convertible
	case param.kind == instance && arg.kind == instance, param.kind == function || arg.kind == function:
		return fitIf(param.kind == typeParam, unknownFit) + 1
	case param.kind == typeParam || param.name == "Any":
		return unknownFit + 1
	}
	return unknownFit
}

// linkDefaults leads from a method in the extension of a protocol to the requirement that it meets.
func linkDefaults(s *session) {
	for i := range s.home.Nodes {
		if s.home.Nodes[i].Kind != graph.Method {
			continue
		}
		method := s.symbolAt(s.home, uint32(i))
		protocol := s.instanceAt(s.home, method.decl().Owner)
		if !protocol.is(instance) || protocol.node().Kind != graph.Interface {
			continue
		}
		for _, required := range s.ownMembers(protocol, request{s.home, method.node().Name, true}, false) {
			if required.has(graph.Abstract) && s.sameParams(s.signatureOf(method), s.signatureOf(required)) {
				s.addRef(graph.Ref{From: method.index, Line: method.node().Line}, graph.Overrides, required, false)
			}
		}
	}
}
