package dart

import (
	"cmp"

	"graph/graph"
	"graph/parse"
	"graph/parse/manifest"
)

// Language describes Dart.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Dart", Extensions: []string{".dart"},
		GeneratedSuffixes: []string{".g", ".freezed"},
		Arguments:         &graph.ArgumentRules{Named: true},
	},
	Interpreters: []string{"dart"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests:    []*manifest.Format{{Files: []string{"pubspec.yaml"}, Space: pubProjects, Project: readPubspec}},
}

func readPubspec(_ string, text []byte) (manifest.Project, error) {
	root, err := manifest.YAML(text)
	p := manifest.Project{
		Name:    cmp.Or(manifest.NamesAt(root, "name")...),
		Needs:   manifest.NamesAt(root, "dependencies", "dev_dependencies"),
		Members: manifest.NamesAt(root, "workspace"), Private: root["publish_to"] == "none",
	}
	for _, name := range p.Needs {
		p.Locate(name, graph.Registry)
		for _, table := range [...]string{"dependencies", "dev_dependencies", "dependency_overrides"} {
			for _, location := range manifest.NamesAt(root, table+"."+name+".path") {
				p.Locate(name, location)
			}
		}
	}
	return p, err
}
