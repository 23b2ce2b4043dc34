package rust

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Rust.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Rust", Extensions: []string{".rs"},
		Capabilities: graph.UnlistedNamespaces,
		IndexFiles:   []string{"mod.rs", "lib.rs"},
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}
