package extract

import (
	"slices"

	"graph/graph"
	"graph/parse/syntax"
)

// Call is a function call or, with New, a construction.
type Call struct {
	// Callee is an expression, or with Receiver the name of a method.
	Callee, Receiver syntax.Selector
	Args, TypeArgs   syntax.Selector
	New              bool
	// Find and List, if set, give the callee with the node that names it, and the arguments, where selectors cannot.
	Find func(x *Extractor, n syntax.Node) (graph.ExprID, syntax.Node)
	List func(n syntax.Node) []syntax.Node
	// Name, if set, gives the name of the parameter for which an argument is given, or "".
	Name func(argument syntax.Node) string
}

func (Call) role() role { return callRole }

func (r Call) arguments(n syntax.Node) []syntax.Node {
	if r.List != nil {
		return r.List(n)
	}
	return n.All(r.Args)
}

// callee returns what is called, and the node that names it if one does.
func (r Call) callee(x *Extractor, n syntax.Node) (graph.ExprID, syntax.Node) {
	if r.Find != nil {
		return r.Find(x, n)
	}
	callee := n.Get(r.Callee)
	name, op := x.Unwrap(callee), graph.OpMember
	if x.language.MethodsApart && !r.New {
		op = graph.OpMethod
	}
	switch receiver, role := n.Get(r.Receiver), x.rules(name).role; {
	case receiver.Exists():
		return x.Named(op, x.Expr(receiver), callee.Text()), callee
	case role == nameRole && op == graph.OpMethod:
		return x.lookupMethod(name.Text(), name), name
	case role == memberRole && op == graph.OpMethod:
		return x.Named(op, x.Expr(name.First()), name.Last().Text()), name
	case role == nameRole || role == memberRole:
		return x.Expr(callee), name
	}
	return x.Expr(callee), syntax.Node{}
}

func (r Call) build(x *Extractor, n syntax.Node, callee graph.ExprID, args []graph.ExprID) graph.ExprID {
	op := graph.OpCall
	if r.New {
		op = graph.OpNew
	}
	return x.With(op, x.With(graph.OpApply, callee, x.Exprs(n.All(r.TypeArgs))...), args...)
}

// Expr implements Evaluator.
func (r Call) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	callee, _ := r.callee(x, n)
	if callee == 0 {
		return 0
	}
	return r.build(x, n, callee, x.Exprs(r.arguments(n)))
}

// Use implements User.
func (r Call) Use(x *Extractor, n syntax.Node) {
	callee, name := r.callee(x, n)
	if !name.Exists() {
		return
	}
	if x.OpOf(callee) != graph.OpIndex { // table[key]() also reads the table
		x.Consume(name)
	}
	call := x.With(graph.OpCall, callee)
	switch role := x.rules(name).role; {
	case x.language.Overloads:
		call = x.Expr(n)
	case role == nameRole && !x.language.Dynamic && x.IsLocal(name):
		call = x.With(graph.OpCall, 0) // its first value says little of what it holds now
	case r.New:
		call = x.With(graph.OpNew, callee)
	}
	if x.rules(name).role == memberRole {
		name = name.Last()
	}
	x.Refer(graph.Calls, call, name)
	x.offerOwnCall(n, name)
}

// Expect implements Expecter; the rule Arguments hands it the argument.
func (r Call) Expect(x *Extractor, n, argument syntax.Node) graph.ExprID {
	nodes := r.arguments(n)
	position := slices.Index(nodes, argument)
	callee, _ := r.callee(x, n)
	if position < 0 || callee == 0 {
		return 0
	}
	// The lambdas are left blank, since their bodies depend on the answer.
	args := make([]graph.ExprID, len(nodes))
	for i, arg := range nodes {
		if d := x.definitions[x.Unwrap(arg).Index()]; d != nil && !d.Kind.IsType() {
			args[i] = x.Func(make([]graph.ExprID, len(d.Params)), 0)
		} else if i != position {
			args[i] = x.Expr(arg)
			continue
		}
		if r.Name != nil && r.Name(arg) != "" {
			args[i] = x.Named(graph.OpNamed, args[i], r.Name(arg))
		}
	}
	return x.Nth(graph.OpArgument, r.build(x, n, callee, args), position)
}

// Arguments is the argument list of a call.
type Arguments struct{}

// Expect implements Expecter.
func (Arguments) Expect(x *Extractor, n, child syntax.Node) graph.ExprID {
	if call := x.rules(n.Parent()).expecter; call != nil {
		return call.Expect(x, n.Parent(), child)
	}
	return 0
}

// Keyword is an argument or a member under a name.
type Keyword struct{ Name, Value syntax.Selector }

// Expr implements Evaluator.
func (r Keyword) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	name := n.Get(r.Name)
	if x.rules(name).role == stringRole && !x.IsDefinition(n.Get(r.Value)) {
		return 0 // a quoted key is data, which facts do not keep
	}
	return x.Named(graph.OpNamed, x.Expr(n.Get(r.Value)), NameText(name))
}

// Expect implements Expecter.
func (r Keyword) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	if record := x.Expected(n.Parent()); record != 0 {
		return x.Member(record, NameText(n.Get(r.Name)))
	}
	return 0
}
