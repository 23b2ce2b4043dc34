package mentions

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

// pageEndings are what a link to a page or a folder may leave out.
var pageEndings = [...]string{
	"", ".md", ".mdx", ".rst", ".txt", ".html", "/README.md", "/index.md", "/index.rst", "/index.txt", "/index.html",
}

// fileSpelled finds the file at a path or, unless that is a link, the only one whose path ends so.
func (f *finder) fileSpelled(form graph.Form, target string) mentioned {
	endings := pageEndings[:]
	if form == graph.ByPath {
		endings = endings[:1]
	}
	for _, folder := range f.foldersFor(form, target) {
		for _, ending := range endings {
			if file, found := f.tree.FileAt(path.Join(folder, target+ending)); found {
				return mentioned{id: graph.NewNodeID(file, 0)}
			}
		}
	}
	if form == graph.ByLink {
		return mentioned{}
	}
	var files []graph.FileID
	for _, ending := range endings {
		if !strings.HasPrefix(ending, "/") {
			files = append(files, f.filesEnding(target+ending, form == graph.ByPage)...)
		}
	}
	if len(files) != 1 {
		return mentioned{}
	}
	return mentioned{graph.NewNodeID(files[0], 0), form == graph.ByPath}
}

// foldersFor lists where a path may start. One that opens with a slash starts
// at the root of the repository or of the site, which is some folder above.
func (f *finder) foldersFor(form graph.Form, target string) []string {
	if form == graph.ByLink && !strings.HasPrefix(target, "/") {
		return []string{f.folder}
	}
	folders := slices.Collect(modules.Upward(f.folder))
	if strings.HasPrefix(target, "/") {
		slices.Reverse(folders)
	}
	return folders
}

func (f *finder) filesEnding(end string, anyCase bool) (files []graph.FileID) {
	for _, p := range f.tree.Named(path.Base(end)) {
		whole := "/" + f.tree.Path(p.File)
		tail := whole[max(len(whole)-len(end)-1, 0):]
		if p.Value == 0 && (tail == "/"+end || anyCase && strings.EqualFold(tail, "/"+end)) {
			files = append(files, p.File)
		}
	}
	return files
}
