package extract

import (
	"slices"

	"graph/graph"
	"graph/parse/syntax"
)

// A parameter without a type is what the calls of its function pass. Unless the language says where to look,
// that holds only of a function which its file does not export, since all of its calls are in that file.

// ByName is the position of a parameter that can only be given by name.
const ByName = 1 << 16

// Passed is what the calls that are offered under a name in a space give a function, at a position or by name.
func (x *Extractor) Passed(space, called string, d *Declaration, position int, name string) graph.ExprID {
	parameter := x.Named(graph.OpLabel, x.Declared(d), name)
	return x.Nth(graph.OpPassed, x.Binary(graph.OpPair, x.InSpace(space, called), parameter), position)
}

// OfferCall lets Passed find a call, if that has arguments.
func (x *Extractor) OfferCall(space, called string, call graph.ExprID) {
	if expr := x.exprs[call]; (expr.Op == graph.OpCall || expr.Op == graph.OpNew) && expr.B != 0 && !x.offered[call] {
		x.offered[call] = true
		x.Export(space, called, call)
	}
}

func (x *Extractor) ownCallSpace() string { return "calls in " + x.Path }

// awaitCalls notes a function that has parameters without a type.
func (x *Extractor) awaitCalls(d *Declaration) {
	if x.language.Dynamic && x.language.Passed == nil && d.IsNode() &&
		slices.ContainsFunc(d.Params, func(p Parameter) bool { return p.Type == nil }) {
		x.untyped[d.Name] = x.untyped[d.Name] || isPrivateFunction(d)
	}
}

// isPrivateFunction reports whether only calls by name in its own file are likely to run a function.
func isPrivateFunction(d *Declaration) bool {
	return (d.Kind == graph.Function || d.Kind == graph.Method) && d.Owner == nil &&
		d.Flags&(graph.Exported|graph.Callback|graph.Decorated) == 0
}

// offerOwnCall offers a call that may be of a function which awaits it.
func (x *Extractor) offerOwnCall(call, name syntax.Node) {
	if x.untyped[name.Text()] {
		x.OfferCall(x.ownCallSpace(), name.Text(), x.Expr(call))
	}
}

// untypedParameter is what the i-th parameter of a function holds, as far as its default and its callers tell.
func (x *Extractor) untypedParameter(d *Declaration, i int) graph.ExprID {
	var passed graph.ExprID
	param, position := d.Params[i], i
	if slices.ContainsFunc(d.Params[:i], func(p Parameter) bool { return p.Variadic }) {
		position = ByName
	}
	switch {
	case !d.IsNode():
	case x.language.Passed != nil:
		passed = x.language.Passed(x, d, position, param.Pattern)
	case x.untyped[d.Name] && isPrivateFunction(d):
		passed = x.Passed(x.ownCallSpace(), d.Name, d, position, NameText(param.Pattern))
	}
	if param.Default.Exists() {
		return x.Union(x.Expr(param.Default), passed)
	}
	return passed
}
