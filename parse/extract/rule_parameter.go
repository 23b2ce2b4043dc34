package extract

import (
	"graph/graph"
	"graph/parse/syntax"
)

// Parameter is one parameter of a function.
type Parameter struct {
	// Pattern is the name, or several.
	Pattern syntax.Node
	// Type is that of one argument, also where there may be many.
	Type               Lazy
	Default            syntax.Node
	Optional, Variadic bool
	// Keywords collects the named arguments that no other parameter takes.
	Keywords bool
	// Receiver marks what an extension is called on.
	Receiver bool
}

// ParametersOf reads one child of a parameter list.
func (x *Extractor) ParametersOf(n syntax.Node) []Parameter {
	if rule := x.rules(n).parameter; rule != nil {
		return rule.Parameters(x, n)
	}
	return []Parameter{{Pattern: n}}
}

func (x *Extractor) typeParameters(nodes []syntax.Node, name, bounds syntax.Selector) []TypeParameter {
	var params []TypeParameter
	for _, n := range nodes {
		for _, at := range n.All(name) {
			x.Consume(at)
			params = append(params, TypeParameter{Name: at.Text(), Bound: x.TypeOf(n.Get(bounds))})
		}
	}
	return params
}

func (x *Extractor) bindParams(d *Declaration) {
	if d.Receiver.Exists() && d.Receiver.Text() != "" {
		x.Consume(d.Receiver)
		b := x.bind(x.scope, d.Receiver.Text(), x.scope.body)
		b.typed, b.isSelf, b.declared = true, true, memo{build: d.Self}
	}
	x.awaitCalls(d)
	for i, param := range d.Params {
		x.BindParameter(param, func() graph.ExprID {
			if expected := x.Expected(d.Syntax); expected != 0 {
				return x.Nth(graph.OpParam, expected, i)
			}
			return x.untypedParameter(d, i)
		})
	}
}

// BindParameter binds the names of a parameter in the function being walked. One with no type holds untyped.
func (x *Extractor) BindParameter(param Parameter, untyped Lazy) {
	typ := param.Type
	switch {
	case param.Keywords:
		typ = func() graph.ExprID { return x.Collection("map", 0, param.Type.Get()) }
	case param.Variadic:
		typ = func() graph.ExprID { return x.Collection("list", param.Type.Get()) }
	}
	value := typ
	if typ == nil {
		value = untyped
	}
	x.Destructure(param.Pattern, value, func(name syntax.Node, value Lazy) {
		b := x.bind(x.scope, name.Text(), x.scope.body)
		b.parameter = name
		if b.typed = typ != nil; b.typed {
			b.declared = memo{build: value}
		}
		if !b.typed || x.language.AssignmentDeclares {
			b.addWrite(x.writeHere(value, x.scope.body))
		}
	})
}

// Param declares parameters, one for each name that it holds.
type Param struct {
	Name, Type, Default syntax.Selector
	Optional, Variadic  bool
}

// Parameters implements ParameterRule.
func (r Param) Parameters(x *Extractor, n syntax.Node) []Parameter {
	param := Parameter{
		Type: x.TypeOf(n.Get(r.Type)), Default: n.Get(r.Default), Optional: r.Optional, Variadic: r.Variadic,
	}
	names := n.All(r.Name)
	if len(names) == 0 {
		return []Parameter{param}
	}
	params := make([]Parameter, len(names))
	for i, name := range names {
		params[i] = param
		params[i].Pattern = name
		// As in "*args: int", the name may say that there are many.
		if inner := x.ParametersOf(name); len(inner) == 1 && inner[0].Pattern != name {
			params[i].Pattern, params[i].Variadic, params[i].Keywords = inner[0].Pattern, inner[0].Variadic,
				inner[0].Keywords
		}
	}
	return params
}

// KeywordsParam collects named arguments.
type KeywordsParam struct{ Name syntax.Selector }

// Parameters implements ParameterRule.
func (r KeywordsParam) Parameters(_ *Extractor, n syntax.Node) []Parameter {
	return []Parameter{{Pattern: n.Get(r.Name), Keywords: true}}
}

// ParamList is a list of parameters where one may also stand alone.
type ParamList struct{}

// Parameters implements ParameterRule.
func (ParamList) Parameters(x *Extractor, n syntax.Node) []Parameter {
	var params []Parameter
	for child := range n.Children() {
		params = append(params, x.ParametersOf(child)...)
	}
	return params
}
