package dart

import (
	"cmp"
	_ "embed"
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
)

//go:embed library.txt
var declarations string

// callMethod runs when an object is called.
const callMethod = "call"

var linkRules = &eval.Rules{
	Names: eval.NameRules{
		Find: findModule,
		Free: func(s *eval.Session, u *eval.Unit, name string) *eval.Value { return inScope(s, u, "", name) },
	},
	Members: eval.MemberRules{Lookup: lookupMember, SeparateStatics: true},
	Types:   eval.TypeRules{Order: lookupOrder},
	Calls:   eval.CallRules{Callee: calleeOf, Position: position},
	Special: eval.SpecialMembers{Constructor: unnamed, Call: callMethod, Index: "[]"},
	Library: eval.LibraryRules{
		Declarations: library.Lazy(declarations),
		Undeclared:   func(*eval.Value) *eval.Value { return nil }, // it may be an object of the tree
	},
	Edges: eval.EdgeRules{OnlyVirtual: true},
}

// lookupOrder puts the mixins before the superclass, and what they are declared on behind it.
func lookupOrder(lines [][]*eval.Value) (order []*eval.Value) {
	rest := lines
	for len(rest) > 0 && rest[0][0].Is(eval.Instance) && rest[0][0].Has(graph.Embedded) {
		order, rest = append(order, rest[0][0]), rest[1:]
	}
	for _, ancestor := range slices.Concat(slices.Concat(rest...), slices.Concat(lines...)) {
		if !slices.ContainsFunc(order, ancestor.SameType) {
			order = append(order, ancestor)
		}
	}
	return order
}

// lookupMember takes a request for a method to be one for a setter.
func lookupMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	switch {
	case r.Method:
		r.Method = false
		return eval.Each(lookupMember(s, of, r), func(found *eval.Value) *eval.Value { return setterOf(s, found) })
	case of.Kind == eval.Space: // the prefix of an import
		return cmp.Or(inScope(s, of.Unit, of.Name, r.Name), r.InPrelude())
	case r.Name == unnamed:
		return of
	case r.Name == callMethod && (of.Kind == eval.Function || of.IsCallable() && !of.Has(graph.Property)):
		return eval.Indirect(of)
	case r.Name == "values" && eval.IsType(of) && of.Node().Kind == graph.Enum:
		return eval.Container(library.List, s.InstanceOfType(of))
	case of.Kind == eval.Instance && of.Self:
		return ownMember(s, of, r)
	}
	return withExtension(s, of, r, s.DefaultMember(of, r))
}

// ownMember finds what a name means within a type. The type's own members, static ones too, come first,
// then the names of its library, and only then what it inherits.
func ownMember(s *eval.Session, self *eval.Value, r eval.Request) *eval.Value {
	own := slices.DeleteFunc(s.Declared(self, r.Name), func(v *eval.Value) bool {
		return v.Node().Kind == graph.Constructor
	})
	switch {
	case len(own) > 0 && own[0].Has(graph.Static):
		return own[0]
	case len(own) == 0 && self.Unit == r.From && inScope(s, r.From, "", r.Name) != nil:
		return nil
	case r.Name == "values" && self.Node().Kind == graph.Enum:
		return eval.Container(library.List, self)
	}
	return withExtension(s, self, r, s.DefaultMember(self, r))
}

func setterOf(s *eval.Session, member *eval.Value) *eval.Value {
	if member.IsCallable() && member.Has(graph.Property) && member.Node().Parent != 0 {
		for _, twin := range s.Declared(s.SymbolAt(member.Unit, member.Node().Parent), member.Node().Name) {
			if eval.Arity(s.SignatureOf(twin)) == 1 {
				return twin
			}
		}
	}
	return member
}

// withExtension looks among the extensions in scope for a member that an object's type lacks.
func withExtension(s *eval.Session, of *eval.Value, r eval.Request, found *eval.Value) *eval.Value {
	if found != nil && found.Kind != eval.External || of.Kind == eval.Symbol || of.Kind == eval.TypeObject {
		return found
	}
	receiverOf := func(member *eval.Value) *eval.Value { return s.Param(s.SignatureOf(member), graph.SelfParam) }
	best := s.BestExtension(extensionSpace, of, r, func(member *eval.Value) bool {
		return seesExtension(s, r.From, member) && sameFields(receiverOf(member), of)
	})
	// A method that the library declares comes before an extension that may be of another type.
	if best == nil || best.Inferred && of.Library.Method(r.Name, 0) != nil && receiverOf(best).Name != "Iterable" {
		return found
	}
	return best
}

// sameFields is false if an extension is of a record, and a receiver is not one with as many fields.
func sameFields(extended, receiver *eval.Value) bool {
	count := func(record *eval.Value) int { return len(record.Unit.Operands(record.Unit.Exprs[record.Index].A)) }
	return !extended.Is(eval.Record) || receiver.Is(eval.Record) && count(extended) == count(receiver)
}

// calleeOf takes a capitalized name outside the tree for a class, and sees through an object to its method "call".
func calleeOf(s *eval.Session, c eval.Call) *eval.Value {
	switch callee := c.Callee; {
	case callee.Kind == eval.External && callee.Of == nil && eval.IsCapitalized(callee.Name) &&
		callee.Library.Function(len(c.Args)) == nil:
		return eval.TypeOf(s.LibraryInstance(c.Unit, callee, nil))
	case callee.Kind == eval.Union:
		return cmp.Or(commonMethod(s, callee.Args), callee)
	case callee.Kind == eval.Symbol && s.Content(callee).Is(eval.Instance):
		return cmp.Or(s.Member(callee, eval.Request{From: c.Unit, Name: callMethod}), callee)
	}
	return c.Callee
}

// commonMethod is the method of the nearest shared ancestor, as that is the type of a choice between objects.
func commonMethod(s *eval.Session, methods []*eval.Value) *eval.Value {
	var owners []*eval.Value
	for _, method := range methods {
		if !method.IsCallable() || method.Node().Parent == 0 {
			return nil
		}
		owners = append(owners, s.InstanceOfType(s.SymbolAt(method.Unit, method.Node().Parent)))
	}
	if !owners[0].Is(eval.Instance) {
		return nil
	}
	for _, ancestor := range s.Lineage(owners[0]) {
		if !slices.ContainsFunc(owners, func(owner *eval.Value) bool { return !s.IsA(owner, ancestor) }) {
			return s.Member(ancestor, eval.Request{From: s.Home, Name: methods[0].Node().Name})
		}
	}
	return nil
}

// position finds a named argument's parameter by its label. Named arguments may stand among the others.
func position(_ *eval.Session, f *eval.Value, c eval.Call, i int) int {
	params := eval.ParamsOf(f)
	if i >= len(c.Args) {
		return len(params)
	}
	if label := eval.LabelOf(c.Unit, c.Args[i]); label != "" {
		return slices.IndexFunc(params, func(id graph.ExprID) bool { return eval.LabelOf(f.Unit, id) == label })
	}
	at := 0
	for _, earlier := range c.Args[:i] {
		if eval.LabelOf(c.Unit, earlier) == "" {
			at++
		}
	}
	return at
}
