package rust

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
)

// relative is the file that a specifier such as rootSpec names for another, or nil.
func relative(s *eval.Session, u *eval.Unit, spec string) *eval.Unit {
	return s.FindModule(&eval.Value{Kind: eval.Module, Unit: u, Name: spec + u.Path}).Unit
}

// lookupMacro finds a macro that is in scope without an import: the nearest of the same crate,
// or else one of a crate that is declared with macro_use.
func lookupMacro(s *eval.Session, from *eval.Unit, name string) *eval.Value {
	var own, others []*eval.Value
	for u, id := range s.ExportsNear(from, macroSpace, strings.TrimSuffix(name, macroMark)) {
		switch macro := s.Denote(u, id); {
		case macro.Has(graph.Local):
		case u == from, relative(s, u, rootSpec) == relative(s, from, rootSpec) &&
			(macro.Has(graph.Exported) || sharesMacros(s, u, from)):
			own = append(own, macro)
		case macro.Has(graph.Exported) && takesMacros(s, relative(s, from, rootSpec), relative(s, u, rootSpec)):
			others = append(others, macro)
		}
	}
	if len(own) == 0 {
		own = others
	}
	return eval.UnionOf(eval.ChooseClosest(from, own)...)
}

// takesMacros reports whether the root of a crate declares another crate with macro_use.
func takesMacros(s *eval.Session, root, other *eval.Unit) bool {
	if root == nil || other == nil {
		return false
	}
	s.DependOn(root, "")
	for crate := range root.SettingValues(macroCrateSetting) {
		if s.FindModule(&eval.Value{Kind: eval.Module, Unit: root, Name: crate}).Unit == other {
			return true
		}
	}
	return false
}

// sharesMacros reports whether the macros of a file reach another: one below it, or below where macro_use lifts them.
func sharesMacros(s *eval.Session, declaring, from *eval.Unit) bool {
	lifts := func(u *eval.Unit, module string) bool {
		s.DependOn(u, "")
		return slices.Contains(slices.Collect(u.SettingValues(macroUseSetting)), module)
	}
	var around []*eval.Unit
	for u := from; u != nil && !slices.Contains(around, u); u = relative(s, u, parentSpec) {
		around = append(around, u)
	}
	for range 2 * eval.MaxNesting {
		parent := relative(s, declaring, parentSpec)
		if parent == nil || slices.Contains(around, declaring) { // without one, a macro declares the module unseen
			return true
		}
		if !lifts(parent, declaring.Path) && !lifts(declaring, "self") {
			break
		}
		declaring = parent
	}
	return false
}
