package extract

import (
	"slices"
	"sort"

	"graph/graph"
	"graph/parse/syntax"
)

// maxWrites bounds the assignments that one read of a variable considers.
const maxWrites = 8

// read is what a binding holds at an offset in a scope.
func (x *Extractor) read(b *binding, where *scope, at uint32) graph.ExprID {
	if len(b.symbols) > 0 {
		return x.readSymbols(b)
	}
	if b.typeParam != nil {
		return b.typeParam()
	}
	declared := b.declared.get()
	switch {
	case !x.language.Dynamic && !b.typed && len(b.writes) > 0:
		return b.writes[0].value.get()
	case !x.language.Dynamic || len(b.writes) == 0 || b.typed && !x.language.AssignmentDeclares:
		return declared
	}
	assigned := x.Unary(graph.OpInferred, x.reaching(b, where, at))
	if b.typed {
		return x.Binary(graph.OpRefine, declared, assigned)
	}
	return assigned
}

func (x *Extractor) readSymbols(b *binding) graph.ExprID {
	if len(b.symbols) == 1 {
		return b.symbols[0].get()
	}
	choices := make([]graph.ExprID, min(len(b.symbols), maxChoices))
	for i := range choices {
		choices[i] = b.symbols[i].get()
	}
	return x.Union(choices...)
}

// reaching is the union of the assignments that can reach an offset: those back to the last
// that surely ran. From another function, any write can.
func (x *Extractor) reaching(b *binding, where *scope, at uint32) graph.ExprID {
	var values []graph.ExprID
	for i := b.writesUpTo(at) - 1; i >= 0 && where != nil && len(values) < maxWrites; i-- {
		w := &b.writes[i]
		values = append(values, w.value.get())
		if at < w.until && w.function.encloses(where) {
			break
		}
	}
	if len(values) == 0 {
		return x.allWrites(b.writes)
	}
	return x.Union(values...)
}

func (b *binding) writesUpTo(at uint32) int {
	return sort.Search(len(b.writes), func(i int) bool { return b.writes[i].at > at })
}

func (s *scope) encloses(inner *scope) bool {
	for inner != nil && inner != s {
		inner = inner.parent
	}
	return inner == s
}

// allWrites is any of the values that a variable is given.
func (x *Extractor) allWrites(writes []write) graph.ExprID {
	values := make([]graph.ExprID, min(len(writes), maxWrites))
	for i := range values {
		values[i] = writes[i].value.get()
	}
	return x.Union(values...)
}

// writeHere describes a value given at an offset, in the branch being walked.
func (x *Extractor) writeHere(value Lazy, at uint32) write {
	until := x.scope.end
	if x.scope.until != 0 {
		until = x.scope.until
	}
	return write{value: memo{build: value}, at: at, until: until, function: x.scope.function}
}

func (b *binding) addWrite(w write) {
	i := len(b.writes)
	for i > 0 && b.writes[i-1].at > w.at {
		i--
	}
	b.writes = slices.Insert(b.writes, i, w)
}

// Proof receives an expression, and a type that it has been shown to have.
type Proof func(subject syntax.Node, typ Lazy)

// narrowing is a type that a test has shown a name to have between two offsets.
type narrowing struct {
	start, end uint32
	// floor is the least start of this narrowing and of those noted after it.
	floor uint32
	typ   Lazy
}

// maxNarrowings bounds the tests of one name that a read of it looks back over.
const maxNarrowings = 500

// Assume notes what a condition proves, when it has an outcome, between two offsets.
func (x *Extractor) Assume(condition syntax.Node, outcome bool, start, end uint32) {
	x.Test(condition, outcome, func(subject syntax.Node, typ Lazy) { x.Narrow(subject, typ, start, end) })
}

// Narrow notes that an expression has a type between two offsets.
func (x *Extractor) Narrow(subject syntax.Node, typ Lazy, start, end uint32) {
	tests := x.narrowed[subject.Text()]
	for i := len(tests) - 1; i >= 0 && tests[i].floor > start; i-- {
		tests[i].floor = start
	}
	x.narrowed[subject.Text()] = append(tests, narrowing{start: start, end: end, floor: start, typ: typ})
}

// Test reports what a condition proves when it has an outcome.
func (x *Extractor) Test(condition syntax.Node, outcome bool, prove Proof) {
	if tester := x.rules(condition).tester; tester != nil {
		tester.Test(x, condition, outcome, prove)
	}
}

// Narrowed is the value of a name or member at n, under the innermost test that holds of it there.
func (x *Extractor) Narrowed(n syntax.Node, value graph.ExprID) graph.ExprID {
	return x.NarrowedAs(n.Text(), n, value)
}

// NarrowedAs is Narrowed for a subject that is implied at n, and not written.
func (x *Extractor) NarrowedAs(subject string, n syntax.Node, value graph.ExprID) graph.ExprID {
	if len(x.narrowed) == 0 {
		return value
	}
	tests := x.narrowed[subject]
	begun := sort.Search(len(tests), func(i int) bool { return tests[i].floor > n.Start() })
	for _, test := range slices.Backward(tests[max(0, begun-maxNarrowings):begun]) {
		if test.start <= n.Start() && n.Start() < test.end && !x.reassigned(n, test.start) {
			return x.Binary(graph.OpNarrow, value, test.typ.Get())
		}
	}
	return value
}

// reassigned reports whether the variable at n may have been given a new value since an offset.
func (x *Extractor) reassigned(n syntax.Node, since uint32) bool {
	b, _ := x.lookup(x.placeOf(n).scope, n.Text(), n.Start())
	return b != nil && slices.ContainsFunc(b.writes[b.writesUpTo(since):b.writesUpTo(n.Start())], func(w write) bool {
		return n.Start() < w.until
	})
}
