package ecma

import (
	"path"
	"slices"
	"strings"

	"graph/graph/link/modules"
)

// throughConfig resolves a specifier by the paths and baseUrl of a tsconfig, or of the projects that it refers to.
func throughConfig(t modules.Tree, config, spec string) string {
	if config == "" {
		return ""
	}
	projects := []string{config}
	for _, reference := range modules.Settings(t, config, referencesSetting) {
		projects = append(projects, configAt(t, path.Dir(config), reference))
	}
	for _, project := range projects {
		if file := throughProject(t, project, spec); file != "" {
			return file
		}
	}
	return ""
}

func throughProject(t modules.Tree, project, spec string) string {
	locate := func(folder, target string) string {
		if rest, found := strings.CutPrefix(target, "${configDir}"); found {
			return path.Join(path.Dir(project), rest)
		}
		return path.Join(folder, target)
	}
	chain := extendsChain(t, project, nil)
	var bases []string
	baseURL := ""
	for _, config := range chain {
		if value := modules.Setting(t, config, baseURLSetting); value != "" && baseURL == "" {
			baseURL = locate(path.Dir(config), value)
		}
	}
	for _, config := range chain {
		targets, hasPaths := aliasTargets(t, config, spec)
		for _, target := range targets {
			if baseURL != "" {
				bases = append(bases, locate(baseURL, target))
			} else {
				bases = append(bases, locate(path.Dir(config), target))
			}
		}
		if hasPaths {
			break // paths replace those of a base, and are not merged with them
		}
	}
	if baseURL != "" {
		bases = append(bases, path.Join(baseURL, spec))
	}
	for _, base := range bases {
		if file := scriptAt(t, base); file != "" {
			return file
		}
	}
	return ""
}

// extendsChain lists a config and its bases, those that win first.
func extendsChain(t modules.Tree, config string, chain []string) []string {
	if config == "" || slices.Contains(chain, config) {
		return chain
	}
	chain = append(chain, config)
	for _, base := range slices.Backward(modules.Settings(t, config, extendsSetting)) {
		folder := path.Dir(config)
		if !modules.IsRelative(base) {
			name, subpath := splitPackage(base)
			manifest := modules.DeclaredProject(t, folder, npmPackages, name)
			if manifest == "" {
				continue
			}
			folder, base = path.Dir(manifest), subpath
		}
		chain = extendsChain(t, configAt(t, folder, base), chain)
	}
	return chain
}

func configAt(t modules.Tree, folder, target string) string {
	base := path.Join(folder, target)
	return modules.Existing(t, base, base+".json", path.Join(base, "tsconfig.json")).File
}
