package keys

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
)

// memberKinds are the declarations that a rule's Each can name.
var memberKinds = map[string]func(n *graph.Node) bool{
	"field":       func(n *graph.Node) bool { return n.Kind.IsData() || n.Flags.Has(graph.Property) },
	"method":      func(n *graph.Node) bool { return n.Kind.IsCallable() && n.Kind != graph.Constructor },
	"constructor": func(n *graph.Node) bool { return n.Kind == graph.Constructor },
	"class":       func(n *graph.Node) bool { return n.Kind.IsType() },
}

// applyToFields applies a rule to each field of some types, which is then the site's value.
func (f *finder) applyToFields(r *rule, at *site) {
	f.steps = maxSteps
	for _, typ := range f.declarations(r.Of, at) {
		for i, n := range f.Nodes(typ.Unit.ID) {
			if n.Parent == typ.Index && i > 0 && memberKinds["field"](&n) {
				field := *at
				field.assigned = meaningValue(f.SymbolAt(typ.Unit, uint32(i)), typ.Unit)
				f.applyAt(r, &field, nil)
			}
		}
	}
}

// applyToMembers applies a rule to the declarations in a site's owner: "class field" is each field of each class.
func (f *finder) applyToMembers(r *rule, at *site, kinds []string) {
	if len(kinds) == 0 {
		f.applyAt(r, at, nil)
		return
	}
	u, wanted := at.whole.unit, memberKinds[kinds[0]]
	for i := at.owner + 1; int(i) < len(u.Nodes); i++ {
		n := &u.Nodes[i]
		inFile := at.owner == 0 && !n.Kind.IsData() // at any depth
		if (n.Parent == at.owner || inFile || at.owner != 0 && u.OwnerOf(i) == at.owner) && wanted(n) {
			member := *at
			member.owner, member.line = i, n.Line
			f.applyToMembers(r, &member, kinds[1:])
		}
	}
}

// matchObjects applies the rules for object literals, each of which counts as a call with named arguments.
func (f *finder) matchObjects() {
	for _, r := range f.rules.patterned[graph.ObjectSite] {
		for id, t := range f.Home.Terms.Table {
			if t.Op != graph.TermGroup {
				continue
			}
			object := value{unit: f.Home, id: graph.TermID(id)}
			for _, item := range f.Home.Terms.List(t.A) {
				pair := object.operand(uint32(item))
				if slices.ContainsFunc(r.Object, func(key string) bool { _, has := pair.under(key); return has }) {
					at := &site{form: graph.ObjectSite, whole: object}
					at.owner, at.line = f.placeOf(pair.operand(pair.term().A).term())
					f.apply(r, at, nil)
				}
			}
		}
	}
}

// placeOf finds the declaration around a literal of the home file, and its line.
func (f *finder) placeOf(literal graph.Term) (owner, line uint32) {
	for i, n := range f.Home.Nodes {
		if n.Start <= literal.A && literal.A < n.End && n.Kind != graph.Rationale {
			owner = uint32(i)
		}
	}
	text := f.text(f.Home)
	return owner, 1 + uint32(strings.Count(text[:min(int(literal.A), len(text))], "\n"))
}

// callsNamed lists the calls of a name anywhere in a file.
func callsNamed(u *eval.Unit, name string) (calls []value) {
	for _, s := range u.Terms.Sites {
		if call := (value{unit: u, id: s.Term}); s.Form == graph.CallSite && call.name() == name {
			calls = append(calls, call)
		}
	}
	return calls
}

// paramsOf lists the types that a function takes.
func (f *finder) paramsOf(function *eval.Value) (types []value) {
	if function.IsCallable() {
		signature := f.SignatureOf(function)
		for i := range eval.Arity(signature) {
			types = append(types, f.meanings(f.Param(signature, i), function.Unit)...)
		}
	}
	return types
}

// withArguments is the identity of each type, and after it those of its type arguments.
func withArguments(types []*eval.Value) (all []string) {
	for _, typ := range types {
		if typ != nil {
			all = appendNew(all, strings.Join(slices.Concat(identities([]*eval.Value{typ}, true),
				[]string{graph.KeyQualifier + graph.KeyQualifier}, identities(slices.DeleteFunc(slices.Clone(typ.Args),
					func(arg *eval.Value) bool { return !arg.Is(eval.Instance) }), false)), ""))
		}
	}
	return all
}
