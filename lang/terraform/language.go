package terraform

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Terraform.
var Language = &parse.Language{
	Language: graph.Language{Name: "Terraform", Extensions: []string{".tf", ".tofu"}},
	Reader:   Reader,
	Rules:    linkRules,
}
