// Package prose describes the files that hold no code.
package prose

import (
	"graph/graph"
	"graph/parse"
	"graph/parse/document"
	"graph/parse/reading"
)

// Documents describes all formats of documents and notes.
var Documents = &parse.Language{
	Language: graph.Language{Name: "Document", IndexFiles: []string{"index.md", "index.rst", "index.html"}},
	Matches:  func(filePath string) bool { return document.FormatOf(filePath) != nil },
	Reader: parse.ReaderFunc(func(filePath string, text []byte) (*graph.Facts, error) {
		return document.FormatOf(filePath).Extract(filePath, text)
	}),
	Searchable: func(filePath string, text []byte) []byte { return document.FormatOf(filePath).Visible(text) },
}

// Fragments describes what `graph ingest` has kept.
var Fragments = &parse.Language{
	Matches:    reading.Is,
	Reader:     reading.Reader{},
	Searchable: func(string, []byte) []byte { return nil },
}
