package extract

import (
	"graph/graph"
	"graph/parse/syntax"
)

// Function declares a function or method, or is a lambda.
type Function struct {
	// Kind defaults to Method in a type and Function elsewhere.
	Kind                                  graph.Kind
	Name, Params, Result, Body            syntax.Selector
	TypeParams, TypeParamName, TypeBounds syntax.Selector
	// Expression functions are values: their own name is visible only within them.
	Expression bool
	// OwnSelf functions do not see the receiver of the method around them.
	OwnSelf bool
}

func (Function) role() role { return functionRole }

// Declare implements Declarer.
func (r Function) Declare(x *Extractor, n syntax.Node) {
	d := r.describe(x, n)
	outer := x.owner
	switch {
	case d.Overload:
		x.holdOverload(d)
	case d.Name != "":
		x.addFunction(d)
		x.owner = d.index
	}

	s := x.push(functionScope, n)
	s.declaration, s.body = d, n.End()
	if d.Body.Exists() {
		s.body = d.Body.Start()
	}
	if d.Self != nil || r.OwnSelf {
		s.self, s.class = d.Self, d.Class
	}
	if own := n.Get(r.Name); r.Expression && own.Exists() && d.index > 0 {
		x.Define(own.Text(), Known(x.Declared(d)))
	}
	x.bindTypeParams(d)
	x.bindParams(d)
	x.WalkChildren(n)
	x.pop()
	x.owner = outer
}

func (r Function) describe(x *Extractor, n syntax.Node) *Declaration {
	kind := x.kindOr(r.Kind, graph.Method, graph.Function)
	d := x.begin(kind, n, n.Get(r.Name), n.Get(r.Body), r.Expression)
	d.Type = x.TypeOf(n.Get(r.Result))
	d.TypeParams = x.typeParameters(n.All(r.TypeParams), r.TypeParamName, r.TypeBounds)
	for _, param := range n.All(r.Params) {
		d.Params = append(d.Params, x.ParametersOf(param)...)
	}
	if !d.Body.Exists() {
		d.Flags |= graph.Abstract
	}
	if x.InClass() {
		d.Self, d.Class = x.scope.self, x.scope.class
	}
	x.Describe(d)
	return d
}

// holdOverload keeps a signature for the function that implements it. If none
// does, as in a declaration file, the first signature stands for them all.
func (x *Extractor) holdOverload(d *Declaration) {
	s := x.scope
	if len(s.overloads) > 0 && s.overloads[0].Name != d.Name {
		x.flushOverloads()
	}
	s.overloads = append(s.overloads, d)
	d.Qualified = x.Enclosing().Qualified + "." + d.Name
}

// flushOverloads adds the held signatures that no implementation has followed.
func (x *Extractor) flushOverloads() {
	if held := x.scope.overloads; len(held) > 0 {
		x.addFunction(held[0])
	}
}

func (x *Extractor) addFunction(d *Declaration) {
	if held := x.scope.overloads; len(held) > 0 && held[0].Name != d.Name {
		x.flushOverloads()
	}
	d.overloads, x.scope.overloads = x.scope.overloads, nil
	x.Add(d)
	x.define(d)
	for _, overload := range d.overloads {
		if d.Comment == "" {
			d.Comment = overload.Comment
		}
		x.adoptUses(d, overload.Outer.Index(), overload.Outer.After())
	}
}

// Expr implements Evaluator.
func (Function) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	switch d := x.definitions[n.Index()]; {
	case d == nil:
		return 0
	case d.index > 0 && d.Kind != graph.TestBlock:
		return x.Declared(d)
	default:
		return x.signature(d)
	}
}

// Expect implements Expecter, for a body that is one expression.
func (Function) Expect(x *Extractor, n, child syntax.Node) graph.ExprID {
	if d := x.definitions[n.Index()]; d != nil && d.Body == child {
		return d.Type.Get()
	}
	return 0
}

// signatures is signature, or the union of them for a function with overloads.
func (x *Extractor) signatures(d *Declaration) graph.ExprID {
	if len(d.overloads) == 0 {
		return x.signature(d)
	}
	all := make([]graph.ExprID, len(d.overloads))
	for i, overload := range d.overloads {
		all[i] = x.signature(overload)
	}
	return x.Union(all...)
}

// signature is the OpFunc of a declaration.
func (x *Extractor) signature(d *Declaration) graph.ExprID {
	params := make([]graph.ExprID, 0, len(d.Params))
	var receiver []graph.ExprID
	for _, param := range d.Params {
		typ := param.Type.Get()
		if x.language.NamedArguments && d.Name != "" && !param.Receiver {
			typ = x.Named(graph.OpLabel, typ, NameText(param.Pattern))
		}
		switch {
		case param.Receiver || x.rules(param.Pattern).role == selfRole:
			receiver = append(receiver, x.Named(graph.OpNamed, typ, param.Pattern.Text()))
		case param.Variadic:
			params = append(params, x.Unary(graph.OpRest, typ))
		case param.Optional || param.Default.Exists():
			params = append(params, x.Unary(graph.OpOptional, typ))
		case !param.Keywords:
			params = append(params, typ)
		}
	}
	return x.Func(append(params, receiver...), x.result(d))
}

// result is the declared result of a function, or else what it is seen to return.
func (x *Extractor) result(d *Declaration) graph.ExprID {
	if d.Type != nil {
		return d.Type()
	}
	if !x.language.Dynamic && d.Name != "" {
		return 0
	}
	results := make([]graph.ExprID, 0, len(d.results))
	for _, result := range d.results[:min(len(d.results), maxWrites)] {
		results = append(results, result())
	}
	if len(results) == 0 {
		results = append(results, x.Expr(d.Body))
	}
	result := x.Union(results...)
	if x.language.Dynamic {
		result = x.Unary(graph.OpInferred, result)
	}
	switch {
	case d.Flags.Has(graph.Generator):
		return x.Collection("list", result)
	case d.Flags.Has(graph.Async):
		return x.Collection("promise", x.Unary(graph.OpAwait, result))
	}
	return result
}

// Return gives its function a result.
type Return struct{}

func (Return) role() role { return exitRole }

// Declare implements Declarer.
func (Return) Declare(x *Extractor, n syntax.Node) {
	if d := x.scope.function.declaration; d != nil && !d.Flags.Has(graph.Generator) {
		d.Returns(x.ValueOf(n.First()))
	}
	x.WalkChildren(n)
}

// Expect implements Expecter.
func (Return) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	if d := x.placeOf(n).scope.function.declaration; d != nil {
		return d.Type.Get()
	}
	return 0
}

// Yield makes its function a generator.
type Yield struct{}

// Declare implements Declarer.
func (Yield) Declare(x *Extractor, n syntax.Node) {
	if d := x.scope.function.declaration; d != nil && d.Kind.IsCallable() {
		if !d.Flags.Has(graph.Generator) {
			d.Flags, d.results = d.Flags|graph.Generator, nil
		}
		value := x.ValueOf(n.First())
		if keywords := n.TextBefore(n.First()); HasWord(keywords, "from") || keywords == "yield* " {
			value = x.Step(graph.OpElement, value)
		}
		d.Returns(value)
	}
	x.WalkChildren(n)
}
