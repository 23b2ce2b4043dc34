package ecma

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

// Imports lead to a script, and its declaration file is asked only for the types that the script leaves out.
// What is reached through those types leads back to the script where that exports it too.

// counterpartSpec, before the name of a file, imports the declarations of a script, or the script of declarations.
const counterpartSpec = "\x00"

var plainExtensions = []string{".js", ".mjs", ".cjs", ".jsx"}

func isPlainScript(file string) bool { return slices.Contains(plainExtensions, path.Ext(file)) }

// findCounterpart looks beside a file, and then at the entry of its package.
func findCounterpart(t modules.Tree, file string) string {
	stem := strings.TrimSuffix(graph.TrimExt(file), ".d")
	beside, wanted := []string{".d.ts", ".d.mts", ".d.cts"}, isDeclaration
	if isDeclaration(file) {
		beside, wanted = plainExtensions, isPlainScript
	}
	var candidates []string
	for _, extension := range beside {
		candidates = append(candidates, stem+extension)
	}
	if manifest := modules.Nearest(t, path.Dir(file), "package.json"); manifest != "" {
		targets, _ := aliasTargets(t, manifest, ".")
		var entries []string
		for _, target := range targets {
			_, target, _ = strings.Cut(target, "\n")
			entries = append(entries, path.Join(path.Dir(manifest), target))
		}
		index := path.Join(path.Dir(manifest), "index")
		entries = append(entries, index+".d.ts", index+".js")
		if !isDeclaration(file) || slices.Contains(entries, file) {
			candidates = append(candidates, entries...)
		}
	}
	if i := slices.IndexFunc(candidates, func(file string) bool { return wanted(file) && t.Has(file) }); i >= 0 {
		return candidates[i]
	}
	return ""
}

// typingsOf finds the declaration of a script's symbol: the one that leads back to it.
func typingsOf(s *eval.Session, v *eval.Value) *eval.Value {
	if !isPlainScript(v.Unit.Path) {
		return nil
	}
	return s.Guarded(v.Unit, v.Index, "typings", func() *eval.Value {
		declared := counterpart(s, v)
		if declared != nil && slices.ContainsFunc(definitionsOf(s, declared), v.SameNode) {
			return declared.With(func(d *eval.Value) { d.Env = v.Env })
		}
		return nil
	})
}

// definitionsOf finds the code of what a declaration file declares.
func definitionsOf(s *eval.Session, declared *eval.Value) []*eval.Value {
	if kind := declared.Node().Kind; kind == graph.Interface || kind == graph.Type {
		return nil
	}
	return counterpart(s, declared).Choices()
}

// counterpart finds the symbol that the counterpart of a symbol's file exports under the same names.
func counterpart(s *eval.Session, v *eval.Value) *eval.Value {
	module := &eval.Value{Kind: eval.Module, Unit: v.Unit, Name: counterpartSpec + path.Base(v.Unit.Path)}
	if !s.FindModule(module).InTree() {
		return nil
	}
	node := v.Node()
	isNamesake := func(other *eval.Value) bool { return other.Is(eval.Symbol) && other.Node().Name == node.Name }
	r := eval.Request{From: v.Unit, Name: node.Name}
	var found []*eval.Value
	if node.Parent == 0 {
		found = slices.Concat(eval.ValuesAmong(s.Member(module, r)).Choices(),
			s.Member(module, eval.Request{From: v.Unit, Name: graph.DefaultExport}).Choices())
	} else if owner := counterpart(s, s.SymbolAt(v.Unit, node.Parent)); eval.IsType(owner) {
		if !v.Has(graph.Static) {
			owner = s.InstanceOfType(owner)
		}
		found = s.Member(owner, r).Choices()
	}
	if i := slices.IndexFunc(found, isNamesake); i >= 0 {
		return found[i]
	}
	return nil
}
