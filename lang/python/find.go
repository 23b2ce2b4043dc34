package python

import (
	"path"
	"slices"
	"strings"

	"graph/graph/link/modules"
)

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
	for _, root := range searchPath(t, folder, top, standard) {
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

func searchPath(t modules.Tree, folder, top string, standard bool) []string {
	if standard {
		if isPackage(t, top) && !isPackage(t, ".") {
			return []string{"."}
		}
		return nil
	}
	var roots []string
	for above := range modules.Upward(folder) {
		if !isPackage(t, above) {
			roots = append(roots, above, path.Join(above, "src"))
		}
	}
	// Any other project in the tree may be installed.
	installed := slices.DeleteFunc(t.Declaring(packageSpace, top), func(init string) bool {
		return isPackage(t, path.Dir(path.Dir(init)))
	})
	if init := modules.Closest(folder, installed); init != "" {
		roots = append(roots, path.Dir(path.Dir(init)))
	}
	return append(roots, ".")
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
