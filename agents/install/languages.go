package install

import (
	"slices"
	"strings"

	"graph/agents/catalog"
	"graph/graph"
)

// LanguagesOf lists, as Install takes them, the languages of a project's own code and tests. It is never nil.
func LanguagesOf(g *graph.Graph) []string {
	languages := []string{}
	for _, file := range g.Files() {
		language := strings.ToLower(file.Language)
		if file.Path != "" && file.Traits&^graph.TestFile == 0 && !slices.Contains(languages, language) {
			languages = append(languages, language)
		}
	}
	return languages
}

// withInstructions keeps the languages that some instruction is for.
func withInstructions(languages []string) []string {
	var known []string
	for _, instruction := range catalog.Instructions() {
		known = append(known, instruction.Languages...)
	}
	return union(common(languages, known))
}
