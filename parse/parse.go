// Package parse turns one file's text into its facts.
package parse

import (
	"errors"
	"path"
	"strings"

	"graph/graph"
	"graph/lang/bash"
	"graph/lang/clike"
	"graph/lang/csharp"
	"graph/lang/ecma"
	"graph/lang/elixir"
	"graph/lang/elm"
	"graph/lang/golang"
	"graph/lang/groovy"
	"graph/lang/java"
	"graph/lang/kotlin"
	"graph/lang/lua"
	"graph/lang/ocaml"
	"graph/lang/php"
	"graph/lang/python"
	"graph/lang/ruby"
	"graph/lang/rust"
	"graph/lang/scala"
	"graph/lang/swift"
	"graph/lang/terraform"
	"graph/parse/document"
	"graph/parse/extract"
	"graph/parse/manifest"
	"graph/parse/reading"
)

var byExtension = map[string]*extract.Language{
	".c": clike.C, ".h": clike.C,
	".cc": clike.CPlusPlus, ".cpp": clike.CPlusPlus, ".cxx": clike.CPlusPlus, ".c++": clike.CPlusPlus,
	".hh": clike.CPlusPlus, ".hpp": clike.CPlusPlus, ".hxx": clike.CPlusPlus, ".h++": clike.CPlusPlus,
	".ipp": clike.CPlusPlus, ".inl": clike.CPlusPlus, ".tcc": clike.CPlusPlus, ".tpp": clike.CPlusPlus,
	".rs": rust.Language,
	".sh": bash.Language, ".bash": bash.Language, ".bats": bash.Language, ".ksh": bash.Language,
	".ex": elixir.Language, ".exs": elixir.Language,
	".elm":    elm.Language,
	".groovy": groovy.Language, ".gvy": groovy.Language,
	".lua": lua.Language,
	".ml":  ocaml.Language,
	".tf":  terraform.Language, ".tofu": terraform.Language,
	".swift": swift.Language,
	".cs":    csharp.Language,
	".go":    golang.Language,
	".java":  java.Language,
	".kt":    kotlin.Language, ".kts": kotlin.Language,
	".scala": scala.Language, ".sc": scala.Language,
	".php": php.Language,
	".rb":  ruby.Language, ".rake": ruby.Language, ".gemspec": ruby.Language, ".ru": ruby.Language,
	".py": python.Language, ".pyi": python.Language,
	".js": ecma.JavaScript, ".jsx": ecma.JavaScript, ".mjs": ecma.JavaScript, ".cjs": ecma.JavaScript,
	".ts": ecma.TypeScript, ".mts": ecma.TypeScript, ".cts": ecma.TypeScript, ".tsx": ecma.TSX,
}

// reader makes the facts of one kind of file.
type reader interface {
	Extract(filePath string, text []byte) (*graph.Facts, error)
}

func readerOf(filePath string) reader {
	// A manifest comes first, since build.gradle.kts is also Kotlin.
	if format := manifest.FormatOf(filePath); format != nil {
		return format
	}
	if language := byExtension[strings.ToLower(path.Ext(filePath))]; language != nil {
		return language
	}
	if reading.Is(filePath) {
		return reading.Reader{}
	}
	if format := document.FormatOf(filePath); format != nil {
		return format
	}
	return otherReader(filePath)
}

// Reads reports whether the file at this path is one that Parse understands.
func Reads(filePath string) bool { return readerOf(filePath) != nil }

// Parse finds the facts of one file, given as UTF-8 with LF line ends. It is safe for concurrent use.
func Parse(filePath string, text []byte) (*graph.Facts, error) {
	reader := readerOf(filePath)
	if reader == nil {
		return nil, errors.New("its language is unknown")
	}
	return reader.Extract(filePath, text)
}

// Searchable is a file's text, at the same offsets, without the markup that no reader sees.
func Searchable(filePath string, text []byte) []byte {
	if format, isDocument := readerOf(filePath).(*document.Format); isDocument {
		return format.Visible(text)
	}
	if reading.Is(filePath) {
		return nil
	}
	return text
}

// Bare parses a file and keeps nothing: the least that indexing it can cost.
func Bare(filePath string, text []byte) error {
	if language, hasGrammar := readerOf(filePath).(*extract.Language); hasGrammar {
		return language.Syntax().Bare(text)
	}
	return nil
}
