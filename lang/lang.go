// Package lang lists the languages, each of which has a folder here, and reads a file in any of them.
package lang

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/lang/prose"
	"graph/parse"
	"graph/parse/extract"
)

func init() {
	graph.RegisterLanguage(&prose.Documents.Language)
	for _, l := range All {
		graph.RegisterLanguage(&l.Language)
	}
}

// registry asks the formats without code first: a page is a document before it is plain HTML, and
// Dockerfile.md is no Dockerfile.
var registry = sync.OnceValue(func() *parse.Registry {
	return parse.NewRegistry(slices.Concat([]*parse.Language{projectRules, prose.Fragments, prose.Documents},
		plainLanguages(), All))
})

//go:embed plain.txt
var plainTable string

func plainLanguages() (languages []*parse.Language) {
	for line := range strings.Lines(plainTable) {
		if line[0] == '#' {
			continue
		}
		name, words, _ := strings.Cut(line, ":")
		l := &parse.Language{Language: graph.Language{Name: name}}
		for word := range strings.FieldsSeq(words) {
			switch word[0] {
			case '.':
				l.Extensions = append(l.Extensions, word)
			case '!':
				l.Interpreters = append(l.Interpreters, word[1:])
			default:
				l.FileNames = append(l.FileNames, word)
			}
		}
		languages = append(languages, l)
	}
	return languages
}

// Reads reports whether Parse may understand the file at this path. One without an extension may be a script.
func Reads(filePath string) bool {
	return registry().ByPath(filePath) != nil || registry().NeedsText(filePath)
}

// IsSource reports whether a file that Reads accepts is meant for the graph. A script needs a shebang line.
func IsSource(filePath string, text []byte) bool {
	l, byText := registry().Of(filePath, text)
	return l != nil || !byText
}

// Parse finds the facts of one file, given as UTF-8 with LF line ends. It is safe for concurrent use.
func Parse(filePath string, text []byte) (*graph.Facts, error) {
	return registry().Parse(filePath, text)
}

// Shapes reads the parameters and arguments of a file. It is nil if its reader cannot tell them.
func Shapes(filePath string, text []byte) *extract.Shapes {
	if l, _ := registry().Of(filePath, text); l != nil {
		if reader, hasGrammar := l.Reader.(*extract.Language); hasGrammar {
			if shapes, err := reader.Shapes(filePath, text); err == nil {
				return shapes
			}
		}
	}
	return nil
}

// Rules are the link rules of the language with this name, or nil.
func Rules(name string) *eval.Rules {
	for _, l := range All {
		if l.Name == name {
			return l.Rules
		}
	}
	return nil
}

// Searchable is a file's text, at the same offsets, without the markup that no reader sees.
func Searchable(filePath string, text []byte) []byte {
	if l, _ := registry().Of(filePath, text); l != nil && l.Searchable != nil {
		return l.Searchable(filePath, text)
	}
	return text
}

// Bare parses a file and keeps nothing: the least that indexing it can cost.
func Bare(filePath string, text []byte) error {
	if l := registry().ByPath(filePath); l != nil {
		if reader, hasGrammar := l.Reader.(*extract.Language); hasGrammar {
			return reader.Syntax().Bare(text)
		}
	}
	return nil
}
