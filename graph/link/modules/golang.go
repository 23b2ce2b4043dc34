package modules

import (
	"path"
	"strings"

	"graph/graph"
)

// Go finds a package in the importer's module, in what that replaces or vendors, or in another module of the tree.
func Go(t Tree, folder, spec string) Module {
	for _, candidate := range goFolders(t, folder, spec) {
		if space := graph.GoSpace + candidate; t.HasSpace(space) {
			return Module{Space: space}
		}
	}
	return Module{Package: spec}
}

func goFolders(t Tree, folder, spec string) []string {
	var folders []string
	own := Nearest(t, folder, "go.mod")
	for key, target := range t.Settings(own) {
		replaced, isAlias := strings.CutPrefix(key, graph.AliasSetting)
		if rest, inside := under(spec, replaced); isAlias && inside {
			folders = append(folders, path.Join(path.Dir(own), target, rest))
		}
	}
	for module := range Upward(spec) {
		if manifest := closest(folder, t.Declaring(graph.GoModules, module)); manifest != "" {
			folders = append(folders, path.Join(path.Dir(manifest), spec[len(module):]))
		}
	}
	folders = append(folders, path.Join(path.Dir(own), "vendor", spec))
	for _, standard := range t.Declaring(graph.GoModules, "std") {
		folders = append(folders, path.Join(path.Dir(standard), spec))
	}
	// With no go.mod in sight, the tree may be any part of host/owner/repository.
	if parts := strings.Split(spec, "/"); own == "" && strings.Contains(parts[0], ".") {
		for start := 3; start < len(parts); start++ {
			folders = append(folders, path.Join(parts[start:]...))
		}
	}
	return folders
}
