package scala

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// conversionSpace holds the implicit conversions, by the name of the type that they take.
// That is in lower case, as the linker has the primitive types.
const conversionSpace = "scala conversions"

// anyType stands for the name of a type parameter.
const anyType = "_"

func exportConversion(x *e.Extractor, d *e.Declaration, from syntax.Node) {
	written := x.Unwrap(from).Text()
	name := strings.ToLower(written[strings.LastIndex(written, ".")+1:])
	if slices.ContainsFunc(d.TypeParams, func(param e.TypeParameter) bool { return param.Name == written }) {
		name = anyType
	}
	x.Later(func() { x.Export(conversionSpace, name, x.Declared(d)) })
}

// convertedMember finds a member that an object lacks in what an implicit conversion makes of it.
func convertedMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	if !of.Is(eval.Instance) && (!of.Is(eval.Foreign) && !of.Is(eval.TypeParam) || isCommonMember(r.Name)) {
		return nil
	}
	var names []string
	for _, ancestor := range s.Ancestry(of) {
		if ancestor.Is(eval.Instance) || ancestor.Is(eval.Foreign) {
			names = append(names, strings.ToLower(eval.TypeName(ancestor)))
		}
	}
	for _, name := range append(names, anyType) {
		for u, id := range s.ExportsNear(r.From, conversionSpace, name) {
			conversion := s.Denote(u, id)
			f := s.SignatureOf(conversion)
			if from := s.Param(f, 0); from == nil || from.Is(eval.Instance) && !s.IsA(of, from) {
				continue
			}
			var member *eval.Value
			if result := s.ReturnType(f); result.Is(eval.Instance) {
				member = s.ObjectMember(result, r, false)
			}
			if !eval.IsMissing(member) && (isVisible(s, r.From, conversion) || isInCompanion(s, of, conversion)) {
				return member.InferredIf(true)
			}
		}
	}
	return nil
}

// isCommonMember reports whether a library's type is likely to have a member of its own by a name.
func isCommonMember(name string) bool {
	return e.OneOf(name, "+", "-", "*", "/", "<", ">", "<=", ">=", "++", "apply", "get", "contains", "size", "length",
		"isEmpty", "nonEmpty", "map", "flatMap", "filter", "foreach", "iterator", "toSeq", "toList")
}

// inScope holds of an extension that a file can name, and of the methods of such an implicit class.
func inScope(s *eval.Session, from *eval.Unit, extension *eval.Value) bool {
	holder := jvm.Holder(s, extension)
	return isVisible(s, from, extension) || holder.Is(eval.Instance) && holder.Has(graph.Entry) &&
		isVisible(s, from, holder)
}

// isVisible reports whether a file inherits a declaration, or imports all that is beside it.
func isVisible(s *eval.Session, from *eval.Unit, declared *eval.Value) bool {
	name := declared.Node().Name
	holder := jvm.Holder(s, declared)
	if holder == nil && s.Sees(from, declared.Unit, name) || jvm.Encloses(s, from, holder) {
		return true
	}
	found := s.FreeName(from, name)
	if found.Is(eval.Overloads) {
		return slices.ContainsFunc(found.Args, declared.SameNode)
	}
	return slices.ContainsFunc(found.Choices(), declared.SameNode)
}

// isInCompanion reports whether a conversion is in the companion of an object's type or of an ancestor.
func isInCompanion(s *eval.Session, of, conversion *eval.Value) bool {
	if !of.Is(eval.Instance) {
		return false
	}
	r := eval.Request{From: of.Unit, Name: conversion.Node().Name, Method: true}
	found := jvm.InCompanion(s, s.Lineage(of), r)
	return found.Is(eval.Overloads) && slices.ContainsFunc(found.Args, conversion.SameNode)
}
