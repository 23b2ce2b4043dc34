package outline

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
)

// purposeOf finds the documentation of a module's main folder, if the module is most of that, or of its only file.
func (o *Outline) purposeOf(m *Module) int32 {
	if m.Scattered || len(m.Files) == 0 {
		return -1
	}
	own, size := []int32(nil), 0
	for _, file := range m.Files {
		if o.folderOf(file) == m.Folders[0] {
			own = append(own, file)
		}
		if strings.HasPrefix(o.FileOf(file).Path, m.Folders[0]+"/") {
			size += o.sizeOf(file)
		}
	}
	at := slices.IndexFunc(own, func(file int32) bool {
		return isFolderDoc(o.Nodes[file].Node) && o.ModuleOf(file).IsWithin(m)
	})
	switch {
	case len(m.Folders) == 1 && at >= 0 && 2*len(own) > o.ownFiles[m.Folders[0]]:
		return own[at]
	case len(m.Folders) == 1 && 2*size > o.treeSizes[m.Folders[0]] && o.descriptionOf(m.Folders[0]) >= 0:
		return o.descriptionOf(m.Folders[0])
	case len(m.Files) == 1 && o.Nodes[m.Files[0]].Doc != "" && o.ModuleOf(m.Files[0]) == m:
		return m.Files[0]
	}
	return -1
}

// isFolderDoc reports whether a file's documentation is that of its package.
func isFolderDoc(file *graph.Node) bool {
	return file.Kind == graph.KindFile && file.Doc != "" && (graph.IsIndexFile(file.Name) ||
		strings.HasPrefix(file.Doc, "Package ") || strings.HasPrefix(file.Doc, "Command "))
}

// descriptionOf is the node of a folder's manifest or README that says what it holds, or -1.
func (o *Outline) descriptionOf(folder string) int32 {
	if node, found := o.descriptions[folder]; found {
		return node
	}
	return -1
}

// findDescriptions prefers a manifest's. The README at the root seldom opens with one.
func (o *Outline) findDescriptions() {
	const fewestWords = 4
	o.descriptions = map[string]int32{}
	for _, file := range o.Files {
		isReadme := file.IsProse() && strings.EqualFold(graph.Stem(file.Path), "readme") && path.Dir(file.Path) != "."
		if !file.IsProject && (!isReadme || o.descriptionOf(path.Dir(file.Path)) >= 0) {
			continue
		}
		for node := min(file.First+1, file.End-1); node >= file.First; node-- { // its title, or the text before that
			if len(strings.Fields(o.Nodes[node].Doc)) >= fewestWords && (isReadme || node == file.First) {
				o.descriptions[path.Dir(file.Path)] = node
			}
		}
	}
}

// Highlights are the first symbols that a module offers, but for names that it has several of, such as router.
// The stages of a container's build say nothing of it.
func (o *Outline) Highlights(m *Module, limit int) (nodes []int32) {
	uses := map[string]int{}
	for _, node := range m.Interface {
		uses[o.Name(node)]++
	}
	for _, node := range m.Interface {
		if uses[o.Name(node)] == 1 && o.Nodes[node].Kind != graph.Stage && len(nodes) < limit {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
