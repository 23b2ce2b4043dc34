package clike

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// C describes C.
var C = &parse.Language{
	Language: graph.Language{
		Name: "C", Extensions: []string{".c", ".h"},
		Capabilities:      graph.Prototypes | graph.UnlistedNamespaces,
		GeneratedSuffixes: []string{".tab", ".yy"},
	},
	Reader:    cReader,
	Rules:     cLinkRules,
	Manifests: manifests,
}

// CPlusPlus describes C++.
var CPlusPlus = &parse.Language{
	Language: graph.Language{
		Name: "C++", Family: "C",
		Extensions: []string{
			".cc", ".cpp", ".cxx", ".c++", ".hh", ".hpp", ".hxx", ".h++", ".ipp", ".inl", ".tcc", ".tpp",
			".cppm", ".ixx", ".mpp", ".cxxm", ".ccm", ".cu", ".cuh",
		},
		Capabilities: graph.Prototypes | graph.UnlistedNamespaces,
	},
	Reader: cppReader,
	Rules:  cppLinkRules,
}

// ObjectiveC describes Objective-C. It takes a file that ends in .m by its text, as MATLAB's end so too.
var ObjectiveC = &parse.Language{
	Language: graph.Language{
		Name: "Objective-C", Family: "C", Extensions: []string{".pch"}, Capabilities: graph.Prototypes,
	},
	Claims: isObjCSource,
	Reader: objcReader,
	Rules:  objcLinkRules,
}

// ObjectiveCPlusPlus describes Objective-C++.
var ObjectiveCPlusPlus = &parse.Language{
	Language: graph.Language{
		Name: "Objective-C++", Family: "C", Extensions: []string{".mm"},
		Capabilities: graph.Prototypes | graph.UnlistedNamespaces,
	},
	Reader: objcppReader,
	Rules:  objcppLinkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isStandardStem = wordLists.Set("standard headers")
	isEntryPoint   = wordLists.Set("entry points")
)
