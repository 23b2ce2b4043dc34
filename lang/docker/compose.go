package docker

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"graph/graph"
	"graph/parse/extract"
)

// IsCompose knows compose.yaml, docker-compose.yml and their variants, such as compose.prod.yaml.
func IsCompose(filePath string) bool {
	name := strings.ToLower(path.Base(filePath))
	extension := path.Ext(name)
	return (extension == ".yml" || extension == ".yaml") &&
		(strings.HasPrefix(name, "compose.") || strings.Contains(name, "docker-compose"))
}

// service is the part of a service that names other things. Nodes take both the short and the long forms.
type service struct {
	Image                 string
	Build, Links, Extends yaml.Node
	DependsOn             yaml.Node `yaml:"depends_on"`
}

// Compose reads the facts of a Compose file.
func Compose(filePath string, text []byte) (*graph.Facts, error) {
	var file struct{ Services yaml.Node }
	if err := yaml.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf("it is no Compose file: %w", err)
	}
	o := extract.NewOutline(filePath, text)
	// The files of a folder are often merged, as compose.override.yaml is.
	space := "compose:" + path.Dir(filePath)
	for key, value := range entries(&file.Services) {
		node := o.Add(graph.Node{
			Kind: graph.Service, Name: key.Value, Signature: "service " + key.Value,
			Doc: prose(key.HeadComment), Flags: graph.Exported,
			Start: o.Offset(key.Line), End: o.Offset(max(lastLine(value), key.Line) + 1),
		})
		o.Export(space, key.Value, o.Declared(node))
		var s service
		_ = value.Decode(&s) // a field of an odd type leaves the others usable
		s.link(o, node, space)
	}
	return o.Finish("Compose", traits(filePath)), nil
}

func (s *service) link(o *extract.Outline, node uint32, space string) {
	at := o.Nodes[node].Start
	if s.Build.IsZero() {
		useImage(o, node, s.Image, at)
	} else if context := cmp.Or(s.Build.Value, field(&s.Build, "context"), "."); !strings.Contains(context, ":") {
		file := "./" + path.Join(context, cmp.Or(field(&s.Build, "dockerfile"), "Dockerfile"))
		o.Import(node, file, at)
		if target := field(&s.Build, "target"); target != "" {
			o.Refer(node, graph.References, o.Member(o.Atom(graph.OpModule, file), target), at)
		}
	}
	use := func(name string, line int) {
		name, _, _ = strings.Cut(name, ":")
		o.Refer(node, graph.References, o.InSpace(space, name), o.Offset(line))
	}
	for _, list := range []*yaml.Node{&s.DependsOn, &s.Links} {
		for other := range entries(list) {
			use(other.Value, other.Line)
		}
	}
	if base := cmp.Or(s.Extends.Value, field(&s.Extends, "service")); base != "" && field(&s.Extends, "file") == "" {
		use(base, s.Extends.Line)
	}
}

// entries yields the keys and values of a mapping, or each item of a sequence twice.
func entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	n = cmp.Or(n.Alias, n)
	return func(yield func(key, value *yaml.Node) bool) {
		step := 1
		if n.Kind == yaml.MappingNode {
			step = 2
		}
		for i := 0; i+step <= len(n.Content); i += step {
			if key := n.Content[i]; key.Value != "" && key.Value != "<<" && !yield(key, n.Content[i+step-1]) {
				return
			}
		}
	}
}

func field(mapping *yaml.Node, name string) string {
	for key, value := range entries(mapping) {
		if key.Value == name {
			return value.Value
		}
	}
	return ""
}

func lastLine(n *yaml.Node) int {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return n.Line
}
