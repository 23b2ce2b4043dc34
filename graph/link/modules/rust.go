package modules

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
)

// Rust finds the file of a module, its parent, the root of its crate, or another crate.
func Rust(t Tree, folder, spec string) Module {
	if paths, found := strings.CutPrefix(spec, graph.RustFiles); found {
		for candidate := range strings.SplitSeq(paths, "\n") {
			if t.Has(candidate) {
				return Module{File: candidate}
			}
		}
		return Module{}
	}
	if file, found := strings.CutPrefix(spec, graph.RustParent); found {
		return Module{File: rustParent(t, file)}
	}
	if file, found := strings.CutPrefix(spec, graph.RustRoot); found {
		return Module{File: rustRoot(t, file)}
	}
	return rustCrate(t, folder, spec)
}

// rustParent is the file that declares a module. A library comes before the programs that share its modules.
func rustParent(t Tree, file string) string {
	parents := slices.DeleteFunc(t.Declaring(graph.RustParents, file), func(parent string) bool {
		// "mod b;" in a.rs means a/b.rs if there is one.
		own := strings.TrimSuffix(parent, ".rs") + "/" + strings.TrimPrefix(file, path.Dir(parent)+"/")
		stem := strings.TrimSuffix(strings.TrimSuffix(own, ".rs"), "/mod")
		return parent == file || t.Has(stem+".rs") || t.Has(stem+"/mod.rs")
	})
	if at := slices.IndexFunc(parents, func(parent string) bool { return path.Base(parent) == "lib.rs" }); at >= 0 {
		return parents[at]
	}
	return closest(path.Dir(file), parents)
}

func rustRoot(t Tree, file string) string {
	const maxDepth = 64
	for range maxDepth {
		parent := rustParent(t, file)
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
		for _, root := range [...]string{"src/lib.rs", "src/main.rs"} {
			if t.Has(file[:at] + root) {
				return file[:at] + root
			}
		}
	}
	return file
}

func rustCrate(t Tree, folder, name string) Module {
	for folder := range Upward(folder) { // a package, then its workspace, may rename a dependency
		if renamed := setting(t, path.Join(folder, "Cargo.toml"), graph.AliasSetting+name); renamed != "" {
			name = renamed
			break
		}
	}
	found := slices.DeleteFunc(t.Declaring(graph.RustCrates, name), func(file string) bool {
		return path.Ext(file) == ".rs" && t.Has(path.Join(file, "../../Cargo.toml")) // which knows the name better
	})
	library := closest(folder, found)
	if path.Ext(library) == ".toml" {
		library = path.Join(path.Dir(library), cmp.Or(setting(t, library, graph.LibrarySetting), "src/lib.rs"))
	}
	if library != "" && t.Has(library) {
		return Module{File: library}
	}
	return Module{Package: name}
}
