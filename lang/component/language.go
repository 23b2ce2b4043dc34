package component

import (
	"graph/graph"
	"graph/parse"
)

// Vue describes Vue components.
var Vue = &parse.Language{
	Language: graph.Language{
		Name: "Vue", Family: "JavaScript", Extensions: []string{".vue"}, IndexFiles: []string{"index.vue"},
		Capabilities: graph.FileComponents | graph.ImportsRunCode,
	},
	Reader: vue,
	Rules:  rules,
}

// Svelte describes Svelte components.
var Svelte = &parse.Language{
	Language: graph.Language{
		Name: "Svelte", Family: "JavaScript", Extensions: []string{".svelte"}, IndexFiles: []string{"index.svelte"},
		Capabilities: graph.FileComponents | graph.ImportsRunCode,
	},
	Reader: svelte,
	Rules:  rules,
}

// Astro describes Astro components.
var Astro = &parse.Language{
	Language: graph.Language{
		Name: "Astro", Family: "JavaScript", Extensions: []string{".astro"},
		Capabilities: graph.FileComponents,
	},
	Reader: astro,
	Rules:  rules,
}
