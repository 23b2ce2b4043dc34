package python

import (
	"iter"
	"path"
	"slices"
	"strings"

	"graph/graph/link/modules"
)

var build = &modules.Build{Space: projects}

// scriptMode is the import mode of a file that is run by its path, which puts its folder on sys.path.
const scriptMode = "script"

// findModule finds a module from the importer's package, or under a folder that is likely on sys.path.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	name := strings.TrimLeft(spec, ".")
	relative := strings.ReplaceAll(name, ".", "/")
	if dots := len(spec) - len(name); dots > 0 {
		base := path.Join(folder, strings.Repeat("../", dots-1), relative)
		return modules.Module{File: moduleFile(t, base, name != "")}
	}
	top, rest, _ := strings.Cut(relative, "/")
	standard := isStandard(top)
	for root := range searchPath(t, folder, relative, standard) {
		if file := moduleFile(t, path.Join(root, relative), true); file != "" {
			return modules.Module{File: file}
		}
	}
	// The tree may itself be the package, under a name that only its folder tells.
	if rest != "" && !standard && isPackage(t, ".") {
		if file := moduleFile(t, rest, true); file != "" {
			return modules.Module{File: file}
		}
	}
	return modules.Module{Package: top}
}

func isPackage(t modules.Tree, folder string) bool { return t.Has(path.Join(folder, "__init__.py")) }

// searchPath yields the folders that may be on sys.path for the module at a relative path, the likeliest first.
func searchPath(t modules.Tree, folder, relative string, standard bool) iter.Seq[string] {
	top, _, _ := strings.Cut(relative, "/")
	return func(yield func(string) bool) {
		if standard {
			if isPackage(t, top) && !isPackage(t, ".") {
				yield(".")
			}
			return
		}
		for above := range modules.Upward(folder) {
			if mayBeRoot(t, above) && (!yield(above) || !yield(path.Join(above, "src"))) {
				return
			}
		}
		for _, root := range slices.Concat(projectRoots(t), installedRoots(t, folder, relative), []string{"."}) {
			if !yield(root) {
				return
			}
		}
	}
}

// mayBeRoot is false for a package. A folder without __init__.py within one is a package too, unless
// programs are started there.
func mayBeRoot(t modules.Tree, folder string) bool {
	if isPackage(t, folder) {
		return false
	}
	for above := range modules.Upward(folder) {
		switch {
		case above != "." && isPackage(t, above):
			return t.ImportMode() == scriptMode
		case holdsScripts(path.Base(above)) || len(modules.ProjectsIn(t, projects, above)) > 0:
			return true
		}
	}
	return true
}

// projectRoots lists where the importer's project, and those that it needs, keep their packages.
func projectRoots(t modules.Tree) (roots []string) {
	for _, project := range t.ImporterScope().Usable {
		for _, root := range append(modules.Settings(t, project, rootSetting), "src", ".") {
			if root = path.Join(path.Dir(project), root); !isPackage(t, root) {
				roots = append(roots, root)
			}
		}
	}
	return roots
}

// installedRoots finds the folder of any other project in the tree that has the module's package, since it may be
// installed. Several projects may share a namespace, in which the package lies deeper.
func installedRoots(t modules.Tree, folder, relative string) (roots []string) {
	for inner := range modules.Upward(relative) {
		var found []string
		for _, init := range t.Declaring(packageSpace, path.Base(inner)) {
			root, matches := strings.CutSuffix("./"+path.Dir(init), "/"+inner)
			root = path.Clean(root)
			if matches && !isPackage(t, root) && (path.Dir(inner) == "." || isProjectRoot(t, root)) {
				found = append(found, root+"/")
			}
		}
		if len(found) > 0 {
			roots = append(roots, modules.Closest(folder, found))
		}
	}
	return roots
}

func isProjectRoot(t modules.Tree, folder string) bool {
	return path.Base(folder) == "src" || len(modules.ProjectsIn(t, projects, folder)) > 0 ||
		t.Has(path.Join(folder, "setup.py"))
}

func moduleFile(t modules.Tree, base string, mayBeFile bool) string {
	for _, extension := range [...]string{".py", ".pyi"} {
		if init := path.Join(base, "__init__"+extension); t.Has(init) {
			return init
		}
		if mayBeFile && t.Has(base+extension) {
			return base + extension
		}
	}
	return ""
}
