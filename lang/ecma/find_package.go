package ecma

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph/link/modules"
)

var npm = &modules.Build{Space: npmPackages}

// splitPackage splits "@scope/name/a/b" into "@scope/name" and "./a/b".
func splitPackage(spec string) (name, subpath string) {
	parts := strings.Split(spec, "/")
	length := 1
	if strings.HasPrefix(spec, "@") && len(parts) > 1 {
		length = 2
	}
	name = strings.Join(parts[:length], "/")
	return name, "." + spec[len(name):]
}

// findPackage finds the package.json that a name means in a folder: as the nearest package that depends on it says.
func findPackage(t modules.Tree, folder, name string) string {
	for above := range modules.Upward(folder) {
		manifest := path.Join(above, "package.json")
		if spec := modules.Needed(t, manifest, name); spec != "" {
			return modules.Artifact(t, above, spec).File
		}
		if t.Has(manifest) && slices.Contains(t.Declaring(npmPackages, name), manifest) {
			return manifest
		}
	}
	manifest := modules.DeclaredProject(t, folder, npmPackages, name)
	if isBuiltin(name) || modules.IsSample(path.Dir(manifest)) && !modules.IsSample(folder) {
		return ""
	}
	return manifest
}

// inPackage finds a subpath of a package. Where that names a build product, it looks for the source.
func inPackage(t modules.Tree, manifest, subpath string) string {
	if manifest == "" {
		return ""
	}
	root := path.Dir(manifest)
	met, others := entries(t, manifest, subpath)
	if len(met) == 0 {
		others = append(others, subpath)
	}
	declaration := ""
	for _, targets := range [...][]string{met, others} {
		var written, guessed []string
		for _, target := range targets {
			target = path.Clean(target)
			written = append(append(written, sourcesOf(t, root, path.Join(root, target))...), path.Join(root, target))
			for rest, more := target, true; more; _, rest, more = strings.Cut(rest, "/") {
				guessed = append(guessed, path.Join(root, "src", rest))
			}
		}
		for _, base := range append(written, guessed...) {
			file := firstScript(t, base)
			if file != "" && !isDeclaration(file) {
				return file
			}
			declaration = cmp.Or(declaration, file)
		}
	}
	return declaration
}

// entries lists where a subpath leads: under the conditions that the importer meets, and under others, which
// may name the sources of what is not built. Those for other importers count only if it meets none.
func entries(t modules.Tree, manifest, subpath string) (met, others []string) {
	targets, _ := aliasTargets(t, manifest, subpath)
	var foreign []string
	for _, target := range targets {
		written, target, _ := strings.Cut(target, "\n")
		switch unmet := slices.DeleteFunc(strings.Fields(written), func(c string) bool { return meets(t, c) }); {
		case len(unmet) == 0:
			met = append(met, target)
		case slices.ContainsFunc(unmet, namesImporter):
			foreign = append(foreign, target)
		default:
			others = append(others, target)
		}
	}
	if len(met) == 0 {
		others = append(others, foreign...)
	}
	return met, others
}

// meets takes the importer to run on Node, and to ask for the sources where a package offers them.
func meets(t modules.Tree, condition string) bool {
	switch condition {
	case "default", "node", "module-sync":
		return true
	case "import":
		return !hasMode(t, requireMode)
	case requireMode, typesMode:
		return hasMode(t, condition)
	}
	return strings.Contains(condition, "source")
}

// sourceOfProduct finds the source of a missing file in the folder that its package is built into, such as dist.
func sourceOfProduct(t modules.Tree, product string) string {
	manifest := modules.Nearest(t, path.Dir(product), "package.json")
	if file := firstScript(t, sourcesOf(t, path.Dir(manifest), product)...); file != "" {
		return file
	}
	subpath := strings.TrimPrefix(product, path.Dir(manifest)+"/")
	folder, _, _ := strings.Cut(subpath, "/")
	isInFolder := func(entry string) bool { return strings.HasPrefix(path.Clean(entry), folder+"/") }
	met, others := entries(t, manifest, ".")
	if folder == "src" || !slices.ContainsFunc(append(met, others...), isInFolder) {
		return ""
	}
	return inPackage(t, manifest, "./"+subpath)
}
