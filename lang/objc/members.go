package objc

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
)

// Subscript is the member that stands for a[b].
const Subscript = "operator[]"

// Member finds what a message names or, without r.Method, what follows a dot or an arrow.
// It reports false if the value is no object of Objective-C, or may be one of C or C++ instead.
func Member(s *eval.Session, of *eval.Value, r eval.Request) (member *eval.Value, isKnown bool) {
	object, static := receiverOf(s, of)
	if object == nil || object.Library != nil {
		return nil, false
	}
	if r.Name == Subscript {
		return subscript(s, object, r)
	}
	line := ancestors(s, object)
	if of.Kind == eval.Super {
		line = slices.DeleteFunc(line[1:], func(v *eval.Value) bool { return ownerOf(v).Protocol })
	}
	member = inherited(s, line, key(r.Name, static), !r.Method)
	if member == nil && !r.Method {
		member = inherited(s, line, VariablePrefix+r.Name, true)
	}
	if member == nil && object.Is(eval.Foreign) {
		member = prefixed(s, key(r.Name, static))
	}
	if member == nil && object == eval.Opaque && r.Method {
		return nil, true // what a library hands back may be an object of the tree
	}
	if member == nil {
		return r.External(object), r.Method || object.Is(eval.Instance) && !strings.HasPrefix(r.Name, "operator")
	}
	return eval.Each(boundTo(s, object, member), func(member *eval.Value) *eval.Value {
		return member.With(func(v *eval.Value) { v.Read = !r.Method && v.IsCallable() })
	}), true
}

// Variable finds an instance variable that a method of a class names.
func Variable(s *eval.Session, class *eval.Value, name string) *eval.Value {
	if class == nil {
		return nil
	}
	return inherited(s, ancestors(s, s.InstanceOf(s.Home, class)), VariablePrefix+name, true)
}

// boundTo says what instancetype and the type parameters of its class mean in a member.
func boundTo(s *eval.Session, object, member *eval.Value) *eval.Value {
	bound := eval.Env{}
	if object.Is(eval.Instance) && len(object.Args) > 0 {
		bound = *s.TypeArgsOf(object)
	}
	bound.Self = object
	return eval.Each(member, func(member *eval.Value) *eval.Value {
		return member.With(func(v *eval.Value) { v.Env = &bound })
	})
}

func isDefinition(v *eval.Value) bool { return v.IsCallable() && !v.Has(graph.Prototype) }

func isProperty(v *eval.Value) bool { return !v.IsCallable() }

// inherited finds a member in the first class that implements it, as the runtime does, or else where it is first
// declared. Of a method it gives the declaration if there is one, since that tells more of its types.
func inherited(s *eval.Session, line []*eval.Value, key string, preferProperty bool) (declared *eval.Value) {
	for _, class := range line {
		found := offered(s, memberSpace, class, key)
		if len(found) == 0 {
			continue
		}
		eval.SortClosestFirst(cmp.Or(class.Unit, s.Home), found)
		definitions := chooseDefinitions(s, class, found)
		if properties := eval.Without(found, (*eval.Value).IsCallable); len(properties) > 0 &&
			(preferProperty || len(definitions) == 0) {
			// An extension may declare again what the header has.
			public := slices.IndexFunc(properties, func(v *eval.Value) bool { return !isImplementation(v.Unit) })
			return properties[max(public, 0)]
		}
		prototype := slices.IndexFunc(found, func(v *eval.Value) bool { return !isDefinition(v) && !isProperty(v) })
		switch {
		case len(definitions) > 0 && prototype >= 0:
			return found[prototype]
		case len(definitions) > 0 && ownerOf(class).Protocol && declared != nil:
		case len(definitions) > 0:
			return eval.UnionOf(definitions...) // there is one for each branch of an #if
		case prototype >= 0 && declared == nil:
			declared = found[prototype]
		}
	}
	return declared
}

// chooseDefinitions keeps the bodies among the members of one key: those of the file nearest to the class, if one is.
func chooseDefinitions(s *eval.Session, class *eval.Value, found []*eval.Value) []*eval.Value {
	found = eval.Without(found, func(v *eval.Value) bool { return !isDefinition(v) })
	if len(found) < 2 {
		return found
	}
	near := s.Home
	if class.Unit != nil && !slices.ContainsFunc(found, func(v *eval.Value) bool { return v.Unit == s.Home }) {
		near = class.Unit
	}
	if beside := eval.Without(found, func(v *eval.Value) bool {
		return graph.TrimExt(v.Unit.Path) != graph.TrimExt(near.Path)
	}); len(beside) > 0 {
		return beside
	}
	return eval.ChooseUnambiguous(near, found)
}

// prefixed finds the member that categories give one class only. A prefix is there to keep a name unique.
func prefixed(s *eval.Session, key string) (only *eval.Value) {
	for u, id := range s.ExportsNear(s.Home, prefixedSpace, key) {
		switch member := s.Denote(u, id); {
		case u.IsTest() && !s.Home.IsTest():
		case only != nil && only.Node().Qualified != member.Node().Qualified:
			return nil
		case only == nil:
			only = member
		}
	}
	return only.InferredIf(true)
}

// subscript is what gives the elements of a collection.
func subscript(s *eval.Session, object *eval.Value, r eval.Request) (*eval.Value, bool) {
	if object.Is(eval.Foreign) {
		return eval.FuncReturning(object.Arg(max(len(object.Args)-1, 0))), object.Name != "array"
	}
	for _, r.Name = range [...]string{"objectAtIndexedSubscript:", "objectForKeyedSubscript:"} {
		if found := inherited(s, ancestors(s, object), r.Name, false); found != nil {
			return boundTo(s, object, found), true
		}
	}
	return nil, true
}

// classOf is an instance of the class that has a member, or nil if the member is none of Objective-C.
func classOf(s *eval.Session, member *eval.Value) *eval.Value {
	class := s.InstanceAt(member.Unit, member.Decl().Owner)
	if parent := member.Node().Parent; parent != 0 {
		class = s.InstanceOf(member.Unit, s.SymbolAt(member.Unit, parent))
	}
	if member.Node().Kind == graph.Method && (isObject(s, class) || class.Is(eval.Foreign)) {
		return class
	}
	return nil
}

func keyOf(member *eval.Value) string { return key(member.Node().Name, member.Has(graph.Static)) }

// Definitions finds the body of a method that an @interface declares. It reports false of any other prototype.
func Definitions(s *eval.Session, prototype *eval.Value) (found []*eval.Value, isMethod bool) {
	class := classOf(s, prototype)
	if class == nil {
		return nil, false
	}
	return chooseDefinitions(s, class, offered(s, memberSpace, class, keyOf(prototype))), true
}

// LinkOverrides leads from the body of each method to its declarations, to the method of a superclass that it
// replaces, and to those of protocols that it implements.
func LinkOverrides(s *eval.Session, add eval.AddEdge) {
	for i := range s.Home.Nodes {
		method := s.SymbolAt(s.Home, uint32(i))
		if s.Home.Nodes[i].Kind != graph.Method || method.Has(graph.Prototype|graph.Abstract) {
			continue
		}
		class, replaces := classOf(s, method), false
		if class == nil {
			continue
		}
		for at, ancestor := range ancestors(s, class) {
			found := offered(s, memberSpace, ancestor, keyOf(method))
			switch definitions := chooseDefinitions(s, ancestor, found); {
			case at == 0:
				found = eval.Without(found, isDefinition)
			case ownerOf(ancestor).Protocol:
			case replaces:
				continue
			case len(definitions) > 0:
				found, replaces = definitions, true
			}
			for _, base := range found {
				add(method.ID(), base.ID(), graph.Overrides, method.Node().Line, base.Inferred)
			}
		}
	}
}
