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

func findCrate(t modules.Tree, folder, name string) modules.Module {
	for folder := range modules.Upward(folder) { // a package, then its workspace, may rename a dependency
		if renamed := modules.Setting(t, path.Join(folder, "Cargo.toml"), graph.AliasSetting+name); renamed != "" {
			name = renamed
			break
		}
	}
	found := slices.DeleteFunc(t.Declaring(crateSpace, name), func(file string) bool {
		return path.Ext(file) == ".rs" && t.Has(path.Join(file, "../../Cargo.toml")) // which knows the name better
	})
	library := modules.Closest(folder, found)
	if path.Ext(library) == ".toml" {
		library = path.Join(path.Dir(library), cmp.Or(modules.Setting(t, library, librarySetting), "src/lib.rs"))
	}
	if library != "" && t.Has(library) {
		return modules.Module{File: library}
	}
	return modules.Module{Package: name}
}
