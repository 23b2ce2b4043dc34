package rust

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/manifest"
)

var manifests = []*manifest.Format{{
	Name: "Cargo.toml", Files: []string{"Cargo.toml"}, Settings: readCargo,
	Space: "cargo projects", Spell: manifest.Underscored,
	Project: manifest.Tables(manifest.TOML, []string{"package.name"}, "dependencies", "dev-dependencies",
		"build-dependencies", "workspace.dependencies", "target.*.dependencies", "target.*.dev-dependencies"),
}}

// readCargo reads the name and root of a package's library, and the names that it or its workspace
// gives to dependencies.
func readCargo(b *extract.Builder, text []byte) error {
	var cargo struct {
		Package      struct{ Name string }
		Lib          struct{ Name, Path string }
		Workspace    struct{ Dependencies map[string]any }
		Dependencies map[string]any
		Development  map[string]any `toml:"dev-dependencies"`
	}
	if err := toml.Unmarshal(text, &cargo); err != nil {
		return err
	}
	crate := func(name string) string { return strings.ReplaceAll(name, "-", "_") }
	if name := cargo.Package.Name; name != "" {
		b.Set(graph.PackageSetting, name)
		for _, name := range slices.Compact([]string{crate(name), crate(cmp.Or(cargo.Lib.Name, name))}) {
			b.ExportFile(crateSpace, name)
		}
	}
	if cargo.Lib.Path != "" {
		b.Set(librarySetting, cargo.Lib.Path)
	}
	for _, table := range []map[string]any{cargo.Dependencies, cargo.Development, cargo.Workspace.Dependencies} {
		for _, name := range slices.Sorted(maps.Keys(table)) {
			details, _ := table[name].(map[string]any)
			if original, renamed := details["package"].(string); renamed {
				b.Set(graph.AliasSetting+crate(name), crate(original))
			}
		}
	}
	return nil
}
