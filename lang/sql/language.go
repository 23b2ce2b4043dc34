package sql

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes SQL.
var Language = &parse.Language{
	Language: graph.Language{Name: "SQL", Extensions: []string{".sql", ".psql", ".pgsql", ".ddl"}},
	Reader:   parse.ReaderFunc(Extract),
	Rules:    linkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	endsType    = wordLists.List("after a type")
	notRoutines = wordLists.List("not routines")
	afterTable  = wordLists.List("after a table")
	inQuery     = wordLists.List("in a query")
	opensQuery  = wordLists.List("opens a query")
	prose       = wordLists.List("prose")
)
