package rust

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/manifest"
)

// cargoProjects holds each Cargo.toml under the name of its package.
const cargoProjects = "cargo projects"

// These settings are followed by the name that code gives a dependency: in a package, in the table that a
// workspace shares, or in a patch. The value is its published name, a line end, and its source.
const dependencySetting, sharedSetting, patchSetting = "dependency ", "shared ", "patch "

// The source of a dependency is a path, graph.Registry or one of these.
const (
	inherited = "<workspace>"
	// remote is a git repository, which may be among those of the tree.
	remote = "<remote>"
)

var manifests = []*manifest.Format{{
	Name: "Cargo.toml", Files: []string{"Cargo.toml"}, Settings: readLibrary, Project: cargoProject,
	Space: cargoProjects, Spell: manifest.Underscored,
}}

func crateName(name string) string { return strings.ReplaceAll(name, "-", "_") }

// readLibrary reads the name and root of a package's library.
func readLibrary(b *extract.Builder, _ string, text []byte) error {
	root, err := manifest.TOML(text)
	first := func(paths ...string) string { return cmp.Or(manifest.NamesAt(root, paths...)...) }
	if name := first("package.name"); name != "" {
		b.Set(graph.PackageSetting, name)
		for _, name := range slices.Compact([]string{crateName(name), crateName(first("lib.name", "package.name"))}) {
			b.ExportFile(crateSpace, name)
		}
	}
	if library := first("lib.path"); library != "" {
		b.Set(librarySetting, library)
	}
	return err
}

func cargoProject(_ string, text []byte) (p manifest.Project, _ error) {
	root, err := manifest.TOML(text)
	p.Name = cmp.Or(manifest.NamesAt(root, "package.name")...)
	p.Description = cmp.Or(manifest.TextsAt(root, "package.description")...)
	p.Members = manifest.NamesAt(root, "workspace.members")
	for _, kind := range []string{"dependencies", "dev-dependencies", "build-dependencies"} {
		addDependencies(&p, dependencySetting, manifest.ValuesAt(root, kind))
		addDependencies(&p, dependencySetting, manifest.ValuesAt(root, "target", "*", kind))
	}
	addDependencies(&p, sharedSetting, manifest.ValuesAt(root, "workspace", "dependencies"))
	addDependencies(&p, patchSetting, manifest.ValuesAt(root, "patch", "*"))
	return p, err
}

func addDependencies(p *manifest.Project, setting string, tables []any) {
	for _, table := range tables {
		entries, _ := table.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			details, _ := entries[key].(map[string]any)
			name := cmp.Or(cmp.Or(manifest.Strings(details["package"])...), key)
			source := cmp.Or(cmp.Or(manifest.Strings(details["path"])...), graph.Registry)
			switch {
			case details["workspace"] == true:
				source = inherited
			case details["git"] != nil && source == graph.Registry:
				source = remote
			default:
				p.Locate(name, source)
			}
			p.Set(setting+crateName(key), crateName(name)+"\n"+source)
			if setting != patchSetting {
				p.Needs = append(p.Needs, name)
			}
		}
	}
}
