package rust

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Rust.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Rust", Extensions: []string{".rs"},
		Capabilities: graph.UnlistedNamespaces,
		Arguments:    &graph.ArgumentRules{},
		IndexFiles:   []string{"mod.rs", "lib.rs"},
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isMarkerTrait = wordLists.Set("markers")
	marksTest     = wordLists.Set("test attributes")
	marksEntry    = wordLists.Set("entry attributes")
	isInert       = wordLists.Set("inert attributes")
	isNumber      = wordLists.Set("numbers")
	joinsOperands = wordLists.Set("expression keywords")
	takesNoValues = wordLists.Set("other input")
)
