// Package parse turns one file's text into its facts. It knows no language: each describes itself
// with a Language, and a Registry picks the one for a file.
package parse

import (
	"graph/graph"
	"graph/graph/link/eval"
	"graph/parse/manifest"
)

// Language describes one language or file format.
type Language struct {
	graph.Language
	// FileNames are whole names, in lower case. Matches takes the files that no name or extension can describe.
	FileNames []string
	Matches   func(filePath string) bool
	// Claims takes, by their text, files whose path suggests another language, as a template's .html does.
	Claims func(filePath string, text []byte) bool
	// Interpreters are the programs that the shebang line of a script may name, without their versions.
	Interpreters []string
	// Reader finds a file's facts. Without one, a file gets just a node, by which its words are found.
	Reader Reader
	// Rules say how its references are linked. Without them, its files can name only files and other projects.
	Rules *eval.Rules
	// Searchable, if set, blanks the markup that no reader of a file sees.
	Searchable func(filePath string, text []byte) []byte
	// Manifests are the language's build files.
	Manifests []*manifest.Format
}

// Reader finds the facts of a file. Unless it says otherwise, they are in the language whose reader it is.
type Reader interface {
	Extract(filePath string, text []byte) (*graph.Facts, error)
}

// ReaderFunc is a function as a Reader.
type ReaderFunc func(filePath string, text []byte) (*graph.Facts, error)

// Extract calls f.
func (f ReaderFunc) Extract(filePath string, text []byte) (*graph.Facts, error) {
	return f(filePath, text)
}
