package extract

import (
	"strings"

	"graph/graph"
	"graph/source/secret"
)

// redact hides the secrets in all the text that a file's nodes keep, and keeps their qualified names unique.
func redact(nodes []graph.Node) {
	// former holds the qualified names that were changed, with which those of their children begin.
	former, ordinals := map[uint32]string{}, graph.Ordinals{}
	for i := range nodes {
		n := &nodes[i]
		if n.Doc = secret.Redact(n.Doc); i == 0 {
			continue
		}
		name, qualified := secret.RedactTokens(n.Name), n.Qualified
		if n.Kind == graph.TestBlock || n.Kind.IsProse() {
			name = secret.Redact(n.Name)
		}
		if before, changed := former[n.Parent]; changed {
			qualified = strings.Replace(qualified, before, nodes[n.Parent].Qualified, 1)
		}
		if name != n.Name {
			qualified, n.Signature = strings.Replace(qualified, n.Name, name, 1),
				strings.ReplaceAll(n.Signature, n.Name, name)
		}
		n.Name, n.Signature = name, secret.RedactTokens(n.Signature)
		if qualified = secret.RedactTokens(qualified); qualified != n.Qualified {
			former[uint32(i)], n.Qualified = n.Qualified, ordinals.Unique(qualified)
		}
	}
}

// redactPaths hides the tokens in routes, such as that of a webhook.
func redactPaths(routing graph.Routing[graph.ExprID]) {
	for i := range routing.Wires {
		routing.Wires[i].Path = secret.RedactTokens(routing.Wires[i].Path)
	}
	for i := range routing.Endpoints {
		routing.Endpoints[i].Path = secret.RedactTokens(routing.Endpoints[i].Path)
	}
}
