package ecma

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

// findModule finds a JavaScript or TypeScript module by relative path, through the
// nearest tsconfig or package.json, or in a package of the workspace.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	if modules.IsRelative(spec) {
		file := scriptAt(t, path.Join(folder, spec))
		if file == "" {
			file = sourceOfProduct(t, path.Join(folder, spec))
		}
		return modules.Module{File: file}
	}
	if file := throughConfig(t, modules.Nearest(t, folder, "tsconfig.json", "jsconfig.json"), spec); file != "" {
		return modules.Module{File: file}
	}
	if strings.HasPrefix(spec, "#") {
		return modules.Module{File: inPackage(t, modules.Nearest(t, folder, "package.json"), spec)}
	}
	name, subpath := splitPackage(spec)
	if file := inPackage(t, modules.DeclaredProject(t, folder, npmPackages, name), subpath); file != "" {
		return modules.Module{File: file}
	}
	if name == "" || strings.HasPrefix(name, "@/") || name[0] == '~' || name[0] == '$' {
		return modules.Module{File: throughBundlerAlias(t, folder, spec)}
	}
	return modules.Module{Package: strings.TrimPrefix(name, "node:")}
}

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

// throughBundlerAlias follows the convention that "@/" and "~/" mean the project's sources.
func throughBundlerAlias(t modules.Tree, folder, spec string) string {
	alias, rest, _ := strings.Cut(spec, "/")
	if alias == "$lib" {
		rest = "lib/" + rest
	}
	root := path.Dir(modules.Nearest(t, folder, "package.json"))
	return firstScript(t, path.Join(root, "src", rest), path.Join(root, rest))
}

var scriptExtensions = [...]string{".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts"}

// scriptAt finds the file that a path means: itself, its source, or its folder's entry, and a declaration file last.
func scriptAt(t modules.Tree, base string) string {
	file := scriptFile(t, base)
	if file != "" && !strings.HasSuffix(file, ".d.ts") {
		return file
	}
	if manifest := path.Join(base, "package.json"); t.Has(manifest) {
		return cmp.Or(inPackage(t, manifest, "."), file)
	}
	return cmp.Or(scriptFile(t, path.Join(base, "index")), file)
}

func scriptFile(t modules.Tree, base string) string {
	stem := base
	if extension := path.Ext(base); extension != "" {
		if t.Has(base) && !strings.HasSuffix(base, ".d.ts") {
			return base
		}
		if slices.Contains(scriptExtensions[:], extension) {
			stem = strings.TrimSuffix(strings.TrimSuffix(base, extension), ".d")
		}
	}
	for _, extension := range scriptExtensions {
		if t.Has(stem + extension) {
			return stem + extension
		}
	}
	return ""
}

func firstScript(t modules.Tree, bases ...string) string {
	for _, base := range bases {
		if file := scriptFile(t, base); file != "" {
			return file
		}
		if file := scriptFile(t, path.Join(base, "index")); file != "" {
			return file
		}
	}
	return ""
}

// inPackage finds a subpath of a package. Where that names a build product, it looks for the source.
func inPackage(t modules.Tree, manifest, subpath string) string {
	if manifest == "" {
		return ""
	}
	var bases []string
	root := path.Dir(manifest)
	targets, _ := aliasTargets(t, manifest, subpath)
	for _, target := range append(targets, subpath) {
		target = path.Clean(target)
		bases = append(bases, path.Join(root, target))
		for rest, more := target, true; more; _, rest, more = strings.Cut(rest, "/") {
			bases = append(bases, path.Join(root, "src", rest))
		}
	}
	return firstScript(t, bases...)
}

// sourceOfProduct finds the source of a missing file in the folder that its package is built into, such as dist.
func sourceOfProduct(t modules.Tree, product string) string {
	manifest := modules.Nearest(t, path.Dir(product), "package.json")
	subpath := strings.TrimPrefix(product, path.Dir(manifest)+"/")
	folder, _, _ := strings.Cut(subpath, "/")
	entries, _ := aliasTargets(t, manifest, ".")
	isInFolder := func(entry string) bool { return strings.HasPrefix(path.Clean(entry), folder+"/") }
	if folder == "src" || !slices.ContainsFunc(entries, isInFolder) {
		return ""
	}
	return inPackage(t, manifest, "./"+subpath)
}

// aliasTargets applies the most specific of a file's patterns that matches, and reports whether it has any.
func aliasTargets(t modules.Tree, file, spec string) (targets []string, hasAliases bool) {
	longest := -1
	for key, target := range t.Settings(file) {
		pattern, isAlias := strings.CutPrefix(key, graph.AliasSetting)
		if !isAlias {
			continue
		}
		hasAliases = true
		prefix, suffix, wild := strings.Cut(pattern, "*")
		rest, starts := strings.CutPrefix(spec, prefix)
		middle, ends := strings.CutSuffix(rest, suffix)
		if !starts || !ends || !wild && rest != "" || len(prefix) < longest {
			continue
		}
		if len(prefix) > longest {
			targets, longest = nil, len(prefix)
		}
		targets = append(targets, strings.ReplaceAll(target, "*", middle))
	}
	return targets, hasAliases
}
