package golang

import (
	_ "embed"
	"math/bits"
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
)

const (
	// packageSpace is followed by a folder.
	packageSpace = "go:"
	// goModules holds each go.mod under the path of its module.
	goModules = "go modules"
	// interfacesByMethod and interfacesByBase hold the interfaces that types satisfy without saying so.
	interfacesByMethod = "interfaces by method"
	interfacesByBase   = "interfaces by base"
	// importSetting is an import that is known by the name of its package.
	importSetting = "import"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Names:   eval.NameRules{Find: findPackage, Build: build, Choose: chooseByPlatform, Free: importNamed},
	Members: eval.MemberRules{Elsewhere: methodsInPackage},
	Types:   eval.TypeRules{Order: eval.ShallowestFirst},
	Library: eval.LibraryRules{Declarations: library.Lazy(declarations), MapElement: eval.MapValue},
	Edges:   eval.EdgeRules{Implicit: linkAllInterfaces, Structural: true},
}

// maxVariants bounds the platform variants of a function that one call links to.
const maxVariants = 6

// chooseByPlatform takes the variants that can be built with the file that asks:
// all those of a function, the commonest platform first, but only the first of anything else.
func chooseByPlatform(from *eval.Unit, found []*eval.Value) []*eval.Value {
	if own := slices.IndexFunc(found, func(v *eval.Value) bool { return v.Unit == from }); own >= 0 {
		return found[own:][:1]
	}
	const never = 64 // the rank of a variant that shares no platform
	rank := func(v *eval.Value) int {
		if v.Unit.IsTest() && !from.IsTest() {
			return never
		}
		return bits.TrailingZeros64(v.Unit.Platforms & from.Platforms)
	}
	slices.SortStableFunc(found, func(a, b *eval.Value) int { return rank(a) - rank(b) })
	count := 1
	for count < min(len(found), maxVariants) && found[count].IsCallable() && rank(found[count]) < never {
		count++
	}
	return found[:count]
}

// methodsInPackage finds a method in the other files of its type's package.
func methodsInPackage(s *eval.Session, owner *eval.Value, r eval.Request) []*eval.Value {
	if owner.Node().Parent != 0 {
		return nil
	}
	methods, _ := s.ChosenIn(r.From, owner.Unit, methodSpace(s, owner), r.Name)
	return eval.UnionOf(methods...).Choices()
}

// methodSpace is where the files of a package put the methods of one of its types.
func methodSpace(s *eval.Session, owner *eval.Value) string {
	s.DependOn(owner.Unit, "")
	return owner.Unit.Setting(graph.SpaceSetting) + "." + owner.Node().Name
}
