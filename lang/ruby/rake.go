package ruby

import (
	"cmp"
	"path"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func isRakeFile(filePath string) bool {
	return path.Ext(filePath) == ".rake" || strings.EqualFold(path.Base(filePath), "rakefile")
}

// isTask tells a task, which code cannot call by its name, from a method.
func isTask(d *e.Declaration) bool { return d.Outer.Get("method").Text() == "task" }

// declareTask makes a function of a task's block, qualified by the namespaces around it.
func declareTask(x *e.Extractor, n syntax.Node) {
	name, at := rakeName(n)
	if name == "" {
		return
	}
	qualifier := ""
	for outer := n.Parent(); outer.Exists(); outer = outer.Parent() {
		if space, _ := rakeName(outer); space != "" && outer.Get("method").Text() == "namespace" {
			qualifier = strings.TrimSuffix(space+"."+qualifier, ".")
		}
	}
	x.NameValue(n.Get("block"), e.Naming{
		Name: name, NameAt: at, Qualifier: qualifier, Outer: n, Kind: graph.Function, Flags: graph.Entry,
	})
}

// rakeName reads the name of a task or namespace, which is a key if prerequisites follow it.
func rakeName(call syntax.Node) (name string, at syntax.Node) {
	at = call.Get("arguments/0/key").Or(call.Get("arguments/0"))
	return cmp.Or(symbolName(at), at.Get(":string_content").Text()), at
}
