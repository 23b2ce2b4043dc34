// Package jvm holds what the languages of Java's platform share.
// In Kotlin and Scala, packages hold functions too, and calls may be of anything.
package jvm

import (
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Tests marks the files of test source sets, such as androidTest and commonTest, and those named like tests.
func Tests(filePath string) graph.Traits {
	stem := filePath[:max(strings.LastIndex(filePath, "."), 0)]
	parts := strings.Split(stem, "/")
	for i, part := range parts {
		inSources := i > 0 && parts[i-1] == "src"
		if part == "test" || part == "tests" || inSources && (part == "it" || strings.HasPrefix(part, "test")) ||
			(inSources || i == len(parts)-1) && (strings.HasSuffix(part, "Test") || strings.HasSuffix(part, "Tests")) {
			return graph.TestFile
		}
	}
	return 0
}

// Enter puts what follows in a package.
func Enter(x *e.Extractor, name string) {
	x.Space = PackageSpace + name
	x.Join(x.Space)
	x.Set(graph.SeesSetting, x.Space)
}

// Qualified is what a dotted name means.
func Qualified(x *e.Extractor, name string) graph.ExprID {
	parts := strings.Split(name, ".")
	meaning, _ := inPackage(x, parts, len(parts))
	return meaning
}

// inPackage takes the package of a name to end before its first capitalized part, or else after so many parts.
func inPackage(x *e.Extractor, parts []string, otherwise int) (meaning graph.ExprID, packageName string) {
	end := slices.IndexFunc(parts, e.IsCapitalized)
	if end < 0 {
		end = otherwise
	}
	end = min(max(end, 1), len(parts))
	packageName = strings.Join(parts[:end], ".")
	meaning = x.Atom(graph.OpModule, packageName)
	for _, part := range parts[end:] {
		meaning = x.Member(meaning, part)
	}
	return meaning, packageName
}

// Import records the import of a dotted name, or with wildcard of all within it, and returns what the name means.
func Import(x *e.Extractor, parts []string, wildcard bool, at syntax.Node) graph.ExprID {
	end, own := len(parts), ""
	if !wildcard && end > 0 {
		end, own = end-1, "."+parts[end-1]
	}
	imported, packageName := inPackage(x, parts, end)
	x.Set(graph.SeesSetting, PackageSpace+packageName+own)
	x.Refer(graph.Imports, imported, at)
	return imported
}

// Export offers a top-level declaration to its package.
// It is not bound in the file, where the package has its overloads too.
func Export(x *e.Extractor, d *e.Declaration) {
	space := x.Space
	d.Unbound = true
	x.Later(func() { x.Export(space, d.Name, x.Declared(d)) })
}

// Extend makes a function an extension of a type.
func Extend(x *e.Extractor, d *e.Declaration, receiver e.Lazy) {
	d.Params = append(d.Params, e.Parameter{Type: receiver, Receiver: true})
	x.ExportExtension(ExtensionSpace, d)
}

// Callee is what receiver.name(...) calls: a method, or else a nested class or a function that a field holds.
func Callee(x *e.Extractor, receiver graph.ExprID, name string) graph.ExprID {
	return x.FirstOf(x.Named(graph.OpMethod, receiver, name), x.Member(receiver, name))
}

// RuntimeUses reports whether serialization or the collector looks for a member of this name, even a private one.
func RuntimeUses(name string) bool {
	return e.OneOf(name, "serialVersionUID", "serialPersistentFields", "readObject", "readObjectNoData", "writeObject",
		"readResolve", "writeReplace", "finalize")
}
