package scala

import (
	_ "embed"
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/lang/jvm"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: jvm.Names.Find, Choose: jvm.Names.Choose, Free: innerPackage, Submodules: true},
	Members:   eval.MemberRules{Implicit: implicitMember, Extension: extensionMember, InScope: inScope},
	Types:     eval.TypeRules{Order: rightmostFirst, CoreSpace: jvm.CoreSpace},
	Calls:     eval.CallRules{Callee: calleeOrApply, NamedArguments: true},
	Library:   eval.LibraryRules{Declarations: library.Lazy(jvm.Declarations, declarations)},
}

// rightmostFirst is Scala's linearization: a later trait comes before an earlier one.
func rightmostFirst(lines [][]*eval.Value) []*eval.Value {
	slices.Reverse(lines)
	return eval.LastOccurrences(lines)
}

// implicitMember takes the name of a class, where it is used as a value, for its companion.
func implicitMember(s *eval.Session, of *eval.Value, r eval.Request, static bool, found *eval.Value) *eval.Value {
	if static {
		if member := jvm.InCompanion(s, []*eval.Value{of}, r); member != nil {
			return member
		}
	}
	return jvm.GeneratedGetter(s, of, r, static, jvm.GeneratedCopy(of, r, found))
}

func extensionMember(s *eval.Session, of *eval.Value, r eval.Request, _ bool, found *eval.Value) *eval.Value {
	if of.Kind == eval.Overloads || of.IsCallable() { // a method that is called without parentheses
		return s.Guarded(of.Unit, of.Index, "read "+r.Name, func() *eval.Value {
			return s.Member(s.CallResult(eval.Call{Unit: r.From, Callee: of}), r)
		})
	}
	// Every object has these members of its own, and a bare name is not sought in what "this" converts to.
	if of.Self || slices.Contains([]string{"toString", "hashCode", "equals", "getClass"}, r.Name) {
		return found
	}
	return eval.OrElse(s.WithExtensions(jvm.ExtensionSpace, of, r, found), func() *eval.Value {
		return s.Guarded(r.From, 0, "converted "+r.Name, func() *eval.Value { return convertedMember(s, of, r) })
	})
}

// calleeOrApply turns the call of an object into that of its apply. A class's constructor stands in for a missing one.
func calleeOrApply(s *eval.Session, c eval.Call) *eval.Value {
	if c.Callee = jvm.ClassOrFactory(s, c); c.Callee.Is(eval.Overloads) {
		c.Callee = methodOrClass(s, c)
	}
	apply := jvm.CalledObject(s, c, "apply")
	if class := s.Content(c.Callee); apply.Is(eval.Overloads) && jvm.IsClass(class) && class.Of.Has(graph.DataClass) {
		// The companion also has a generated apply, for which the primary constructor stands.
		primary := s.Constructors(class.Of).Args
		all := &eval.Value{Kind: eval.Overloads, Args: slices.Concat(primary[:min(len(primary), 1)], apply.Args)}
		if target, _, sure := s.ChooseOverload(c, all); target != nil && target.Node().Kind == graph.Constructor {
			return c.Callee.InferredIf(!sure)
		}
	}
	return apply
}

// methodOrClass is the class beside some methods of its name, if none of them takes the arguments.
func methodOrClass(s *eval.Session, c eval.Call) *eval.Value {
	method := c.Callee.Arg(0)
	if method == nil || !eval.IsCapitalized(method.Node().Name) {
		return c.Callee
	}
	target, _, _ := s.ChooseOverload(c, c.Callee)
	if holder := jvm.Holder(s, method); target == nil && holder.Is(eval.Instance) {
		namesakes := s.Declared(holder, method.Node().Name)
		if i := slices.IndexFunc(namesakes, eval.IsType); i >= 0 {
			return namesakes[i]
		}
	}
	return c.Callee
}

// innerPackage finds a package by its name within one that the file has opened.
func innerPackage(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	if eval.IsCapitalized(name) {
		return nil
	}
	for _, id := range u.Opens {
		if outer := u.Exprs[id]; outer.Op == graph.OpModule {
			inner := &eval.Value{Kind: eval.Module, Unit: u, Name: u.Names[outer.A] + "." + name}
			if s.FindModule(inner).InTree() {
				return inner
			}
		}
	}
	return nil
}
