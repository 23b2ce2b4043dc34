package bash

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/source/lazy"
)

var (
	exportCommand = lazy.Regexp(`\b(?:export|(?:declare|typeset)(?: +-\w+)* +-\w*x\w*) (?:\\\n|[^\n;])*`)
	exportsAll    = lazy.Regexp(`(?m)^\s*set +(?:-\w*a|.*-o allexport)|\A#!.*sh +-\w*a`)
	// givenName is a name that a command is given, and not one in a value.
	givenName = lazy.Regexp(`\s(\w+)`)
)

// markEnvironment marks what the shell itself reads, or hands on to other programs.
func markEnvironment(x *e.Extractor) {
	exported, all := map[string]bool{}, exportsAll().MatchString(x.Tree.Text)
	for _, command := range exportCommand().FindAllString(x.Tree.Text, -1) {
		for _, match := range givenName().FindAllStringSubmatch(command, -1) {
			exported[match[1]] = true
		}
	}
	for _, d := range x.Declarations()[1:] {
		d.Mark(graph.Needed, exported[d.Name] || isWellKnown(d.Name) || strings.HasPrefix(d.Name, "LC_") ||
			d.Kind == graph.Variable && all)
	}
}
