package index

import (
	"fmt"
	"path/filepath"
	"slices"
)

// ProjectOf is the project made of several folders. Its root is the nearest
// folder that holds them all, so an import from one to another is like any other.
// Folders is the value for Options.Folders.
func ProjectOf(dirs []string, out string) (project Project, folders []string, err error) {
	var root string
	for i, dir := range dirs {
		if dir, err = realFolder(dir); err != nil {
			return project, nil, err
		}
		if folders = append(folders, dir); i == 0 {
			root = dir
		}
		for ; !isWithin(dir, root); root = filepath.Dir(root) {
			if root == filepath.Dir(root) {
				return project, nil, fmt.Errorf("%s and %s are on different volumes", dirs[0], dirs[i])
			}
		}
	}
	for i, folder := range folders {
		folder, _ = filepath.Rel(root, folder)
		folders[i] = filepath.ToSlash(folder)
	}
	if slices.Sort(folders); slices.Contains(folders, ".") {
		folders = []string{}
	}
	project, err = ProjectAt(root, out)
	return project, slices.Compact(folders), err
}

// chooseFolders takes the folders that a run was given. Those of another root are forgotten.
func (r *run) chooseFolders(remembered settings) settings {
	isThere := func(folder string) bool { return exists(filepath.Join(r.Root, folder)) }
	switch {
	case r.options.Folders != nil:
		remembered.Folders = r.options.Folders
	case r.anew && !slices.ContainsFunc(remembered.Folders, isThere):
		remembered.Folders = nil
	}
	return remembered
}
