package link_test

import (
	"fmt"
	"slices"
	"testing"

	"golang.org/x/tools/txtar"

	"graph/graph"
	"graph/graph/link"
	"graph/graph/link/surface"
)

// crowd is the least number of files that the linker does not look through for one name.
const crowd = 1001

// In each case the first file is linked, beside the others and a crowd of files crowd/N.EXT with one text.
var crowdCases = []struct {
	name, extension, text string
	files                 string
	calls                 []string
}{
	{"Go means its own", "go", "package p\ntype T struct{}\nfunc (T) m() {}\nfunc f() {}\n", `
-- crowd/z.go --
package p
type T struct{}
func (T) m() {}
func f() { T{}.m(); f() }
`, []string{"crowd/z.go:T.m", "crowd/z.go:f"}},
	{"Go does not guess", "go", "package p\nfunc f() {}\n", `
-- crowd/z.go --
package p
func g() { f(); g() }
`, []string{"crowd/z.go:g"}},
	{"Java means the nearest", "java", "class T { static void m() {} }", `
-- z/test/U.java --
class U { void u() { T.m(); } }
-- z/main/T.java --
class T { static void m() {} }
-- z-other/T.java --
class T { static void m() {} }
`, []string{"z/main/T.java:T.m"}},
	{"Ruby sees through any part of a module", "rb", "module M\nend\n", `
-- z.rb --
M::T.m
-- y/t.rb --
module M
  class T
    def self.m; end
  end
end
`, []string{"y/t.rb:M.T.m"}},
	{"Ruby does not guess", "rb", "def f\nend\n", `
-- crowd/z.rb --
def g
  f()
end
`, nil},
	{"Rust finds the impl of its type", "rs", "struct T;\nimpl T { fn m(&self) {} }\n", `
-- crowd/z.rs --
struct T;
impl T { fn m(&self) { self.m() } }
`, []string{"crowd/z.rs:T.m"}},
	{"C# takes no overload that an unseen one may beat", "cs", "partial class P { void F(B b) {} }", `
-- crowd/z.cs --
class A {}
class B : A {}
partial class P {
  void F(A a) {}
  void Exact() { F(new A()); }
  void Unsure() { F(new B()); }
}
`, []string{"crowd/z.cs:P.F"}},
	{"Swift means its own", "swift", "func f() {}\n", `
-- crowd/z.swift --
func f() { f() }
`, []string{"crowd/z.swift:f"}},
	{"Kotlin finds one extension among those of other types", "kt", "package p\nclass T\nfun T.e() {}\n", `
-- crowd/z.kt --
package p
fun g(u: U) { u.e() }
-- y/u.kt --
package p
class U
fun U.e() {}
`, []string{"y/u.kt:e"}},
	{"Kotlin prefers a closer receiver to its own file", "kt", "package p\nclass T\nfun T.e() {}\n", `
-- crowd/z.kt --
package p
open class Base
fun Base.e() {}
fun g(u: U) { u.e() }
-- y/u.kt --
package p
class U : Base()
fun U.e() {}
`, []string{"y/u.kt:e"}},
	{"C stops at the prototype", "c", "void f(void) {}\n", `
-- crowd/z.c --
#include "f.h"
void g(void) { f(); }
-- crowd/f.h --
void f(void);
`, []string{"crowd/f.h:f"}},
}

func TestALookupInACrowd(t *testing.T) {
	for _, c := range crowdCases {
		t.Run(c.name, func(t *testing.T) {
			files := txtar.Parse([]byte(c.files)).Files
			for i := range crowd {
				files = append(files, txtar.File{Name: fmt.Sprintf("crowd/%d.%s", i, c.extension), Data: []byte(c.text)})
			}
			draft, _ := parseAll(t, files)
			links, lookups := link.New(draft).Link(1)
			if calls := callees(draft, links); !slices.Equal(calls, c.calls) {
				t.Errorf("calls %v, want %v", calls, c.calls)
			}
			if len(lookups) > crowd/10 && c.extension != "kt" { // a crowd of extensions is seen whole
				t.Errorf("%d lookups", len(lookups))
			}
			// Any one file may be what makes the crowd, so its going must link the first again.
			last := graph.FileID(len(files))
			gone := surface.Changed(surface.Of(draft.Files()[last].Path, draft.Facts(last)), nil)
			if !slices.ContainsFunc(gone, func(key uint32) bool { return slices.Contains(lookups, key) }) {
				t.Error("the links do not depend on the last file of the crowd")
			}
		})
	}
}

func callees(source link.Source, links *graph.Links) (ids []string) {
	for _, edge := range links.Edges {
		if file := edge.To.File(); edge.Relation == graph.Calls {
			for _, n := range source.Facts(file).Nodes {
				if graph.NewNodeID(file, n.Key) == edge.To {
					ids = append(ids, graph.PublicID(source.Files()[file].Path, &n))
				}
			}
		}
	}
	return ids
}
