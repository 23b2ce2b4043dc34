package bash

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Bash.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Bash", Extensions: []string{".sh", ".bash", ".bats", ".ksh"}},
	Interpreters: []string{"sh", "bash", "dash", "ash", "ksh"},
	Reader:       Reader,
	Rules:        linkRules,
}
