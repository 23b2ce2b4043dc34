package golang

import (
	_ "embed"
	"strings"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Go.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Go", Extensions: []string{".go"},
		Capabilities:      graph.FolderPackages | graph.ImplicitInterfaces | graph.NoDeclarationExpressions,
		Arguments:         &graph.ArgumentRules{SpreadsResults: true},
		IndexFiles:        []string{"doc.go"},
		LibrariesCall:     librariesCall,
		GeneratedSuffixes: []string{".pb.gw"},
		Directives:        []string{"//go:"},
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}

// librariesCall knows the methods that the standard library and common encoders look for.
func librariesCall(method string) bool {
	return isHook(method) || strings.HasPrefix(method, "Marshal") || strings.HasPrefix(method, "Unmarshal")
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isHook        = wordLists.Set("hooks")
	isPredeclared = wordLists.Set("predeclared")
	registers     = wordLists.Set("registries")
	platforms     = wordLists.List("platforms")
)
