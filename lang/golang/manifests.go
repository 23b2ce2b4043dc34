package golang

import (
	"errors"

	"golang.org/x/mod/modfile"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/manifest"
)

var manifests = []*manifest.Format{
	{Name: "go.mod", Files: []string{"go.mod"}, Settings: readGoMod, Project: goProject, Space: goModules},
}

func readGoMod(b *extract.Builder, text []byte) error {
	name := modfile.ModulePath(text)
	if name == "" {
		return errors.New("it names no module")
	}
	b.Set(graph.PackageSetting, name)
	b.ExportFile(goModules, name)
	// The lax parser drops replacements, and the strict one may not know a newer directive.
	if file, err := modfile.Parse("go.mod", text, nil); err == nil {
		for _, replacement := range file.Replace {
			if modfile.IsDirectoryPath(replacement.New.Path) {
				b.Set(graph.AliasSetting+replacement.Old.Path, replacement.New.Path)
			}
		}
	}
	return nil
}

// goProject leaves out the modules that only other dependencies need.
func goProject(_ string, text []byte) (p manifest.Project, _ error) {
	if file, err := modfile.ParseLax("go.mod", text, nil); err == nil {
		for _, required := range file.Require {
			if !required.Indirect {
				p.Needs = append(p.Needs, required.Mod.Path)
			}
		}
	}
	return p, nil
}
