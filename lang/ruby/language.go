package ruby

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Ruby.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Ruby", Extensions: []string{".rb", ".rake", ".gemspec", ".ru"},
		Capabilities: graph.ImportsRunCode,
		Arguments:    &graph.ArgumentRules{Named: true, NamedAsMap: true},
	},
	FileNames:    []string{"rakefile"},
	Interpreters: []string{"ruby"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests:    manifests,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isHook        = wordLists.Set("hooks")
	isCoreClass   = wordLists.Set("core classes")
	isTestBlock   = wordLists.Set("test blocks")
	isTestBase    = wordLists.Set("test bases")
	isBareKeyword = wordLists.Set("bare keywords")
)
