// Package dart reads Dart's manifest. Its source is found by its words alone.
package dart

import (
	"graph/graph"
	"graph/parse"
	"graph/parse/manifest"
)

// Language describes Dart.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Dart", Extensions: []string{".dart"},
		GeneratedSuffixes: []string{".g", ".freezed"},
	},
	Manifests: []*manifest.Format{{
		Files: []string{"pubspec.yaml"}, Space: "pub projects",
		Project: manifest.Tables(manifest.YAML, []string{"name"}, "dependencies", "dev_dependencies"),
	}},
}
