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
		if manifest := projectAt(t, space, folder, location); manifest != "" {
			return Module{File: manifest}
		}
		if manifest := DeclaredProject(t, folder, space, name); manifest != "" {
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

// projectAt finds a manifest of a space by its path, or that of its folder, from another folder.
func projectAt(t Tree, space, folder, location string) string {
	if location == "" {
		return ""
	}
	location = path.Join(folder, location)
	if slices.Contains(ProjectsIn(t, space, path.Dir(location)), location) {
		return location
	}
	return Closest(folder, ProjectsIn(t, space, location))
}

// DeclaredProject finds the nearest manifest that declares a name. A fixture's counts only for other fixtures.
func DeclaredProject(t Tree, folder, space, name string) string {
	return Closest(folder, slices.DeleteFunc(t.Declaring(space, name), func(manifest string) bool {
		return strings.Contains(manifest, "fixture") && !strings.Contains(folder, "fixture")
	}))
}

// EndingIn lists the files in graph.FilesByName whose path ends in another.
func EndingIn(t Tree, end string) []string {
	return slices.DeleteFunc(t.Declaring(graph.FilesByName, path.Base(end)), func(file string) bool {
		return !strings.HasSuffix("/"+file, "/"+end)
	})
}
