package outline

import (
	"path"
	"slices"
	"strings"

	"graph/community"
	"graph/graph"
)

// Programs lists where the project's largest programs start.
func (o *Outline) Programs(limit int) []int32 {
	var programs []int32
	programsIn, libraries := map[string]int{}, map[string]bool{}
	for i, file := range o.Files {
		if file.Production() && o.usage[file.First].outside[0] > 0 {
			libraries[path.Dir(file.Path)] = true
		}
		if start := o.startOf(&o.Files[i]); start >= 0 {
			programs = append(programs, start)
			programsIn[path.Dir(file.Path)]++
		}
	}
	return community.Best(programs, limit, func(start int32) int { return o.programSize(start, programsIn, libraries) })
}

// FirstCalls lists the functions and types in other files that a program's start calls itself.
func (o *Outline) FirstCalls(start int32) []int32 {
	var called []int32
	for _, edge := range o.Out(start) {
		if edge.Relation.IsCall() && o.production[edge.To] >= 0 && o.production[edge.To] != o.production[start] {
			called = append(called, edge.To)
		}
	}
	return slices.Compact(called)
}

// startOf is a file's main function, or the file if it is a script that starts a program, or -1.
func (o *Outline) startOf(file *graph.DenseFile) int32 {
	if !file.Production() {
		return -1
	}
	for node := file.First + 1; node < file.End; node++ {
		n := o.Nodes[node]
		if (n.Name == "main" || n.Name == "Main") && n.Kind.IsCallable() && o.production[node] >= 0 &&
			(n.Flags.Has(graph.Entry) || o.calls(file.First, node)) {
			return node
		}
	}
	name := graph.Stem(file.Path)
	named := slices.Contains([]string{"main", "cli", "app", "server"}, name) ||
		slices.Contains(graph.AllLanguages.Scripts, name)
	isScript := named || o.Nodes[file.First].Flags.Has(graph.Entry) || path.Base(path.Dir(file.Path)) == "bin"
	if isScript && o.usage[file.First].files == 0 && o.calls(file.First, -1) {
		return file.First
	}
	return -1
}

// calls reports whether a node calls a target, or with a target of -1 anything.
func (o *Outline) calls(node, target int32) bool {
	return slices.ContainsFunc(o.Out(node), func(e graph.DenseEdge) bool {
		return e.Relation.IsCall() && (target < 0 || e.To == target)
	})
}

// programSize is a program's share of the tree in which it lies, or 0 if it is
// the tool of a library: a folder that other modules use.
func (o *Outline) programSize(program int32, programsIn map[string]int, libraries map[string]bool) int {
	folder := o.folderOf(program)
	if folder == "." {
		return len(o.Nodes)
	}
	if libraries[folder] && o.Nodes[program].Kind != graph.KindFile {
		return 0
	}
	size := o.treeSizes[folder] / programsIn[folder]
	if calls := o.FirstCalls(program); len(calls) == 1 && o.sizeOf(o.FileOf(program).First) <= 2 {
		size += o.treeSizes[o.folderOf(calls[0])] // a stub counts for what it starts
	}
	return size
}

// LibraryEntries lists the outermost index files that re-export a library's modules, by their ImportCount.
func (o *Outline) LibraryEntries(limit int) []int32 {
	const leastImports = 3
	var entries []int32
	shallowest := -1
	for _, file := range o.Files {
		if !file.Production() || !graph.IsIndexFile(path.Base(file.Path)) {
			continue
		}
		depth := strings.Count(file.Path, "/")
		if shallowest < 0 || depth < shallowest {
			shallowest = depth
		}
		if o.ImportCount(file.First) >= leastImports {
			entries = append(entries, file.First)
		}
	}
	isDeeper := func(file int32) bool { return strings.Count(o.FileOf(file).Path, "/") > shallowest }
	return community.Best(slices.DeleteFunc(entries, isDeeper), limit, o.ImportCount)
}

// ImportCount counts the production files that a file imports as it loads.
func (o *Outline) ImportCount(file int32) int {
	count := 0
	for _, edge := range o.Out(file) {
		if edge.Relation == graph.Imports && o.production[edge.To] >= 0 && !o.isInFunction(o.FileOf(file), edge.Line) {
			count++
		}
	}
	return count
}
