// Package outline reads the languages that have no grammar here. A chroma lexer tells code from comments and
// strings, and a table of token patterns, tables/NAME.yaml, finds declarations, imports and calls in the code.
// No type is inferred: a call is linked where a scope, an import or a declared type leads to one declaration.
package outline

import (
	"path"
	"strings"
	"sync"

	"graph/graph"
	"graph/parse"
)

// Languages are those of the outline tier.
var Languages = []*parse.Language{
	apex(),
	language("Erlang", ".erl .hrl .escript", "escript"),
	language("Fortran", ".f .for .f77 .f90 .f95 .f03 .f08"),
	language("Haskell", ".hs", "runhaskell", "runghc"),
	language("Julia", ".jl", "julia"),
	language("Pascal", ".pas .dpr .lpr"),
	language("Perl", ".pl .pm .t .psgi", "perl"),
	language("PowerShell", ".ps1 .psm1", "pwsh"),
	language("R", ".r", "Rscript"),
	language("Solidity", ".sol"),
	language("Verilog", ".v .vh .sv .svh"),
	language("Zig", ".zig"),
}

// apex takes .cls only in the folders that Salesforce prescribes, since LaTeX and Visual Basic use it too.
func apex() *parse.Language {
	l := language("Apex", ".trigger .apex")
	l.Matches = func(filePath string) bool {
		return path.Ext(filePath) == ".cls" &&
			(strings.Contains("/"+filePath, "/classes/") || strings.Contains("/"+filePath, "/force-app/"))
	}
	return l
}

// language describes a language whose table is decoded when its first file is read or linked.
func language(name, extensions string, interpreters ...string) *parse.Language {
	l := &parse.Language{
		Language:     graph.Language{Name: name, Extensions: strings.Fields(extensions)},
		Interpreters: interpreters,
	}
	table := sync.OnceValue(func() *table { return loadTable(&l.Language) })
	l.Rules = linkRules(table)
	l.Reader = parse.ReaderFunc(func(filePath string, text []byte) (*graph.Facts, error) {
		return read(table(), filePath, text)
	})
	return l
}
