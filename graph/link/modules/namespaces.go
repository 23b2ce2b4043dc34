package modules

import (
	"path"
	"strings"

	"graph/graph"
)

// Ruby finds a required file beside the one that requires it, or in a folder that is likely on the load path.
func Ruby(t Tree, folder, spec string) Module {
	file := strings.TrimSuffix(spec, ".rb") + ".rb"
	if strings.HasPrefix(spec, ".") {
		return existing(t, path.Join(folder, file))
	}
	for above := range Upward(folder) {
		for _, root := range [...]string{"lib", "spec", "test"} {
			if found := existing(t, path.Join(above, root, file)); found.InTree() {
				return found
			}
		}
	}
	// Any other gem in the tree may be installed.
	if found := closest(folder, t.Declaring(graph.RubyLibraries, file)); found != "" {
		return Module{File: found}
	}
	gem, _, _ := strings.Cut(spec, "/")
	return Module{Package: gem}
}

// PHP finds an included file, or a namespace that is written with dots.
func PHP(t Tree, folder, spec string) Module {
	if strings.HasPrefix(spec, "./") {
		return existing(t, path.Join(folder, spec))
	}
	return namespace(t, graph.PHPSpace, spec, `\`)
}

// CSharp finds a namespace.
func CSharp(t Tree, _, spec string) Module { return namespace(t, graph.CSharpSpace, spec, ".") }

// JVM finds a package, wherever its files are.
func JVM(t Tree, _, spec string) Module {
	if space := graph.JVMSpace + spec; t.HasSpace(space) {
		return Module{Space: space}
	}
	return Module{Package: spec}
}

// Swift finds a module by the name of its folder.
func Swift(t Tree, _, name string) Module {
	if space := graph.SwiftModule + name; t.HasSpace(space) {
		return Module{Space: space}
	}
	return Module{Package: name}
}

func existing(t Tree, file string) Module {
	if t.Has(file) {
		return Module{File: file}
	}
	return Module{}
}

// namespace names a package outside the tree by its first two parts: as a rule its maker and its product.
func namespace(t Tree, root, spec, separator string) Module {
	if space := root + "." + spec; t.HasSpace(space) {
		return Module{Space: space}
	}
	parts := strings.SplitN(spec, ".", 3)
	return Module{Package: strings.Join(parts[:min(len(parts), 2)], separator)}
}
