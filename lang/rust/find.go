package rust

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

// findModule finds the file of a module, its parent, the root of its crate, or another crate.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	if paths, found := strings.CutPrefix(spec, filesSpec); found {
		return modules.Existing(t, strings.Split(paths, "\n")...)
	}
	if file, found := strings.CutPrefix(spec, parentSpec); found {
		return modules.Module{File: findParent(t, file)}
	}
	if file, found := strings.CutPrefix(spec, rootSpec); found {
		return modules.Module{File: findRoot(t, file)}
	}
	return findCrate(t, folder, spec)
}

// findParent is the file that declares a module. A library comes before the programs that share its modules.
func findParent(t modules.Tree, file string) string {
	parents := slices.DeleteFunc(t.Declaring(parentSpace, file), func(parent string) bool {
		// "mod b;" in a.rs means a/b.rs if there is one.
		own := strings.TrimSuffix(parent, ".rs") + "/" + strings.TrimPrefix(file, path.Dir(parent)+"/")
		stem := strings.TrimSuffix(strings.TrimSuffix(own, ".rs"), "/mod")
		return parent == file || t.Has(stem+".rs") || t.Has(stem+"/mod.rs")
	})
	if at := slices.IndexFunc(parents, func(parent string) bool { return path.Base(parent) == "lib.rs" }); at >= 0 {
		return parents[at]
	}
	return modules.Closest(path.Dir(file), parents)
}

func findRoot(t modules.Tree, file string) string {
	const maxDepth = 64
	for range maxDepth {
		parent := findParent(t, file)
		if parent == "" {
			break
		}
		file = parent
	}
	if name := path.Base(file); name == "lib.rs" || name == "main.rs" || strings.Contains("/"+file, "/bin/") {
		return file
	}
	// A macro may declare a module unseen.
	if at := strings.LastIndex("/"+file, "/src/"); at >= 0 {
		return cmp.Or(modules.Existing(t, file[:at]+"src/lib.rs", file[:at]+"src/main.rs").File, file)
	}
	return file
}

var cargo = &modules.Build{Space: cargoProjects}

// findCrate finds the library that goes by a name in a folder's package.
func findCrate(t modules.Tree, folder, name string) modules.Module {
	var library string
	if own := modules.Nearest(t, folder, "Cargo.toml"); modules.Setting(t, own, graph.PackageSetting) == "" {
		library = nearestCrate(t, folder, name)
	} else {
		library, name = inDependencies(t, own, name)
	}
	if path.Ext(library) == ".toml" {
		library = path.Join(path.Dir(library), cmp.Or(modules.Setting(t, library, librarySetting), "src/lib.rs"))
	}
	if library != "" && t.Has(library) {
		return modules.Module{File: library}
	}
	return modules.Module{Package: name}
}

// nearestCrate is a manifest or, where none describes it, a library's root.
func nearestCrate(t modules.Tree, folder, name string) string {
	return modules.Closest(folder, slices.DeleteFunc(t.Declaring(crateSpace, name), func(file string) bool {
		return path.Ext(file) == ".rs" && t.Has(path.Join(file, "../../Cargo.toml")) // which knows the name better
	}))
}

// inDependencies finds the manifest of a crate that a package can name, and the name that it is published under.
func inDependencies(t modules.Tree, own, name string) (manifest, published string) {
	if manifest, published = dependencyOf(t, own, name); published != "" {
		return manifest, published
	}
	// A library need not have the name of its package.
	for _, namesake := range t.Declaring(crateSpace, name) {
		published = crateName(modules.Setting(t, namesake, graph.PackageSetting))
		if manifest, _ = dependencyOf(t, own, published); namesake == own || namesake == manifest {
			return namesake, name
		}
	}
	return "", name
}

// dependencyOf follows one entry of a package's dependencies. Without such an entry, both results are empty.
func dependencyOf(t modules.Tree, own, key string) (manifest, published string) {
	declaring := own
	published, source, _ := strings.Cut(modules.Setting(t, own, dependencySetting+key), "\n")
	if source == inherited {
		var entry string
		declaring, entry = inWorkspace(t, own, sharedSetting+key)
		published, source, _ = strings.Cut(cmp.Or(entry, key+"\n"+remote), "\n")
	}
	if source == graph.Registry || source == remote {
		if root, patch := inWorkspace(t, own, patchSetting+published); patch != "" {
			declaring = root
			_, source, _ = strings.Cut(patch, "\n")
		}
	}
	switch source {
	case "", graph.Registry:
		return "", published
	case remote:
		return nearestCrate(t, path.Dir(own), published), published
	}
	return path.Join(path.Dir(declaring), source, "Cargo.toml"), published
}

// inWorkspace finds a setting in a manifest or in the nearest above it that has it.
func inWorkspace(t modules.Tree, own, key string) (manifest, value string) {
	for folder := range modules.Upward(path.Dir(own)) {
		manifest = path.Join(folder, "Cargo.toml")
		if value = modules.Setting(t, manifest, key); value != "" {
			break
		}
	}
	return manifest, value
}
