package golang

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var build = &modules.Build{Space: goModules}

// findPackage finds a package in the importer's module, in what that replaces or vendors, or
// in another module of the tree.
func findPackage(t modules.Tree, folder, spec string) modules.Module {
	for _, candidate := range packageFolders(t, folder, spec) {
		// A command's external tests may import it.
		for _, space := range [...]string{packageSpace + candidate, packageSpace + candidate + "#main"} {
			if t.HasSpace(space) {
				return modules.Module{Space: space}
			}
		}
	}
	return modules.Module{Package: spec}
}

func packageFolders(t modules.Tree, folder, spec string) []string {
	var folders []string
	own := modules.Nearest(t, folder, "go.mod")
	work := modules.Nearest(t, folder, "go.work")
	for module := range modules.Upward(spec) { // the longest path wins
		for _, root := range moduleFolders(t, folder, module, own, work) {
			folders = append(folders, path.Join(root, spec[len(module):]))
		}
	}
	folders = append(folders, path.Join(path.Dir(own), "vendor", spec))
	for _, standard := range t.Declaring(goModules, "std") {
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

// moduleFolders lists where a module may be: it is the importer's own, one that its workspace uses,
// a replacement, or else the nearest of that path.
func moduleFolders(t modules.Tree, folder, module, own, work string) (folders []string) {
	namesakes, used := t.Declaring(goModules, module), modules.Settings(t, work, graph.MembersSetting)
	if slices.Contains(namesakes, own) {
		return []string{path.Dir(own)}
	}
	replacing := []string{own}
	if slices.Contains(used, path.Dir(own)) {
		for _, manifest := range namesakes {
			if slices.Contains(used, path.Dir(manifest)) {
				return []string{path.Dir(manifest)}
			}
		}
		replacing = []string{work, own}
	}
	for _, manifest := range replacing {
		if target := modules.Setting(t, manifest, graph.AliasSetting+module); target != "" {
			folders = append(folders, path.Join(path.Dir(manifest), target))
		}
	}
	if nearest := modules.Closest(folder, namesakes); nearest != "" {
		folders = append(folders, path.Dir(nearest))
	}
	return folders
}

// importNamed finds the import that goes by the name of its package, trying the likely ones first.
func importNamed(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	if isPredeclared(name) {
		return nil
	}
	s.Spend(len(u.Settings))
	for _, likely := range [...]bool{true, false} {
		for spec := range u.SettingValues(importSetting) {
			if (likelyName(spec) == name) != likely {
				continue
			}
			m := &eval.Value{Kind: eval.Module, Unit: u, Name: spec}
			first := s.FirstIn(s.FindModule(m).Space)
			if first == nil && likely || first != nil && first.Setting(graph.PackageSetting) == name {
				return m
			}
		}
	}
	return nil
}

// likelyName is the usual name of the package at an import path: yaml for gopkg.in/yaml.v3 or x/go-yaml/v2.
func likelyName(spec string) string {
	name := path.Base(spec)
	if len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == "" {
		name = path.Base(path.Dir(spec))
	}
	name, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimPrefix(name, "go-"), "-go"), ".")
	return name
}
