package extract

import (
	"graph/graph"
	"graph/parse/syntax"
)

// Lazy builds an expression once the walk has bound every name. Nil is unknown.
type Lazy func() graph.ExprID

// Get builds the expression.
func (f Lazy) Get() graph.ExprID {
	if f == nil {
		return 0
	}
	return f()
}

// Then is f with one more step applied.
func (f Lazy) Then(step func(graph.ExprID) graph.ExprID) Lazy {
	if f == nil {
		return nil
	}
	return func() graph.ExprID { return step(f()) }
}

// Known is an expression that is already built.
func Known(expr graph.ExprID) Lazy { return func() graph.ExprID { return expr } }

// memo builds a Lazy once. One that depends on itself sees itself as unknown.
type memo struct {
	build Lazy
	expr  graph.ExprID
}

func (m *memo) get() graph.ExprID {
	if build := m.build; build != nil {
		m.build = nil
		m.expr = build()
	}
	return m.expr
}

// maxDepth ends a chain of variables, each defined by the next, before it overflows the stack.
const maxDepth = 10_000

// Expr is the expression that a node stands for. It is for use after the walk.
func (x *Extractor) Expr(n syntax.Node) graph.ExprID {
	evaluator := x.rules(n).evaluator
	if evaluator == nil {
		return 0
	}
	at := &x.places[n.Index()]
	if at.state&evaluated == 0 && x.depth < maxDepth {
		at.state |= evaluated
		x.depth++
		at.expr = evaluator.Expr(x, n)
		x.depth--
	}
	return at.expr
}

// Exprs is Expr of each node.
func (x *Extractor) Exprs(nodes []syntax.Node) []graph.ExprID {
	exprs := make([]graph.ExprID, len(nodes))
	for i, n := range nodes {
		exprs[i] = x.Expr(n)
	}
	return exprs
}

// Instances is a value of the type that each node spells.
func (x *Extractor) Instances(types []syntax.Node) []graph.ExprID {
	values := x.Exprs(types)
	for i, typ := range values {
		values[i] = x.Instance(typ)
	}
	return values
}

// ValueOf is a lazy Expr. It is nil for an absent node.
func (x *Extractor) ValueOf(n syntax.Node) Lazy {
	if !n.Exists() {
		return nil
	}
	return func() graph.ExprID { return x.Expr(n) }
}

// TypeOf is a lazy instance of the type that a node names. It is nil for an absent node.
func (x *Extractor) TypeOf(n syntax.Node) Lazy {
	if !n.Exists() {
		return nil
	}
	return func() graph.ExprID { return x.Instance(x.Expr(n)) }
}

// Step applies a unary operation to a Lazy.
func (x *Extractor) Step(op graph.Op, of Lazy) Lazy {
	return of.Then(func(expr graph.ExprID) graph.ExprID { return x.Unary(op, expr) })
}

// Expected is the type that a node's context expects it to have.
func (x *Extractor) Expected(n syntax.Node) graph.ExprID {
	if expecter := x.rules(n.Parent()).expecter; expecter != nil {
		return expecter.Expect(x, n.Parent(), n)
	}
	return 0
}
