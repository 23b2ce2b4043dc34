package modules

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
)

// Artifact finds what a build file or a script names: a graph.Dependency, or a
// file by its path from the importer's folder or, unless it starts with a dot, from a folder above.
func Artifact(t Tree, folder, spec string) Module {
	if space, name, location := graph.CutDependency(spec); name != "" {
		if manifest := dependency(t, folder, space, name, location); manifest != "" {
			return Module{File: manifest}
		}
		return Module{Package: name}
	}
	for above := range Upward(folder) {
		if file := path.Join(above, spec); t.Has(file) {
			return Module{File: file}
		}
		if IsRelative(spec) {
			break
		}
	}
	return Module{}
}

// EndingIn lists the files in graph.FilesByName whose path ends in another.
func EndingIn(t Tree, end string) []string {
	return slices.DeleteFunc(t.Declaring(graph.FilesByName, path.Base(end)), func(file string) bool {
		return !strings.HasSuffix("/"+file, "/"+end)
	})
}
