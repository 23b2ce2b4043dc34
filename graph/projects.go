package graph

import (
	"path"
	"slices"
	"strings"
)

// StartsSetting holds the paths, without extensions, of the programs that a manifest or a container starts.
const StartsSetting = "starts"

// IsProject reports whether the file is a manifest that builds its folder.
func (f *Facts) IsProject() bool {
	return slices.ContainsFunc(f.Exports, func(e Export) bool {
		return f.Names[e.Space] == AllProjects && strings.HasPrefix(f.Names[e.Name], FolderPrefix)
	})
}

// ProjectFolders gives, for each of Files, the folder of the nearest manifest, or "." if there is none.
func (d *Dense) ProjectFolders() []string {
	nearest := map[string]string{".": "."}
	for _, file := range d.Files {
		if file.IsProject {
			nearest[path.Dir(file.Path)] = path.Dir(file.Path)
		}
	}
	var find func(folder string) string
	find = func(folder string) string {
		if nearest[folder] == "" {
			nearest[folder] = find(path.Dir(folder))
		}
		return nearest[folder]
	}
	folders := make([]string, len(d.Files))
	for i, file := range d.Files {
		folders[i] = find(path.Dir(file.Path))
	}
	return folders
}
