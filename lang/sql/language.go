package sql

import (
	"graph/graph"
	"graph/parse"
)

// Language describes SQL.
var Language = &parse.Language{
	Language: graph.Language{Name: "SQL", Extensions: []string{".sql", ".psql", ".pgsql", ".ddl"}},
	Reader:   parse.ReaderFunc(Extract),
	Rules:    linkRules,
}
