package ecma

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// JavaScript describes JavaScript.
var JavaScript = &parse.Language{
	Language: graph.Language{
		Name: "JavaScript", Extensions: []string{".js", ".jsx", ".mjs", ".cjs"},
		Capabilities:     graph.ImportsRunCode,
		IndexFiles:       []string{"index.js", "index.jsx", "index.mjs", "index.cjs"},
		BundleExtensions: []string{".js", ".mjs", ".cjs"},
	},
	Interpreters: []string{"node", "nodejs", "zx"},
	Reader:       JavaScriptReader,
	Rules:        linkRules,
	Manifests:    manifests,
}

// TypeScript describes TypeScript.
var TypeScript = &parse.Language{
	Language: graph.Language{
		Name: "TypeScript", Family: "JavaScript", Extensions: []string{".ts", ".mts", ".cts", ".tsx"},
		Capabilities:      graph.ImportsRunCode | graph.MergedInterfaces,
		Arguments:         &graph.ArgumentRules{},
		IndexFiles:        []string{"index.ts", "index.tsx", "index.mts", "index.cts", "mod.ts"},
		GeneratedSuffixes: []string{"_pb.d"},
		BundleExtensions:  []string{".ts"},
	},
	Interpreters: []string{"deno", "bun", "tsx", "ts-node"},
	Reader:       TypeScriptReader,
	Rules:        linkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	namesImporter = wordLists.Set("importers")
	isBundler     = wordLists.Set("bundlers")
	isBuiltin     = wordLists.Set("node modules")
)
