// Package bash is the extractor's table for Bash and other POSIX shells, where every function is global.
package bash

import (
	"bytes"
	"path"
	"strings"

	"github.com/smacker/go-tree-sitter/bash"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Bash.
var Reader = &e.Language{
	Grammar: bash.GetLanguage, Rules: rules, Wrappers: []string{"declaration_command"}, Dynamic: true,

	Traits: e.TestPaths([]string{"test", "tests", "spec", "testdata"}, "*.bats", "*_test.sh", "test_*.sh", "test-*.sh"),

	Prepare: prepare, Begin: begin, Finish: finish, Describe: describe,
}

// functions is the shared space in which to look when the path of a sourced file cannot be told.
const functions = "bash functions"

func rules() e.Table {
	return e.Table{
		"function_definition":        e.Function{Name: "name", Body: "body"},
		"variable_assignment":        e.DeclareFunc(declareVariable),
		"command":                    e.Rules{e.DeclareFunc(declareCommand), e.UseFunc(useCommand)},
		"simple_expansion expansion": e.UseFunc(useVariable),
		"string raw_string":          e.String{},
	}
}

// script is what is kept while one file is read. A variable is known by its name after a dollar sign.
type script struct {
	declared map[string][]graph.ExprID
	// sharesFunctions is set if the file sources others, or is meant to be sourced.
	sharesFunctions bool
}

func state(x *e.Extractor) *script { return e.StateOf[script](x) }

func begin(x *e.Extractor) {
	isProgram := strings.HasPrefix(x.Tree.Text, "#!")
	x.State = &script{declared: map[string][]graph.ExprID{}, sharesFunctions: !isProgram}
	x.File().Mark(graph.Entry, isProgram)
	x.ExportFile(graph.FilesByName, path.Base(x.Path))
}

func finish(x *e.Extractor) {
	markEnvironment(x)
	for _, d := range x.Declarations()[1:] {
		if d.Kind == graph.Function {
			state(x).declared[d.Name] = append(state(x).declared[d.Name], x.Declared(d))
			x.Export("", d.Name, x.Declared(d))
			x.Export(functions, d.Name, x.Declared(d))
		}
	}
}

const batsTest = "@test "

// prepare turns `@test "title" {` into the start of a function, and gives `for arg do` the semicolon that
// the grammar wants.
func prepare(text []byte, failed []uint32) []byte {
	if failed != nil {
		return nil
	}
	text = bytes.Clone(text)
	for line := range bytes.Lines(text) {
		if brace := bytes.LastIndex(line, []byte(" {")); bytes.HasPrefix(line, []byte(batsTest)) &&
			brace > len(batsTest) {
			copy(line, strings.Repeat("x", brace-2)+"()")
		} else if bytes.HasSuffix(line, []byte(" do\n")) && bytes.HasPrefix(bytes.TrimSpace(line), []byte("for ")) &&
			!bytes.ContainsAny(line, ";(") {
			line[len(line)-len(" do\n")] = ';'
		}
	}
	return text
}

func describe(x *e.Extractor, d *e.Declaration) {
	if title, isTest := strings.CutPrefix(d.Syntax.TextBefore(d.Body), batsTest); isTest {
		d.Kind, d.Name, d.Signature, d.Flags = graph.TestBlock, strings.Trim(title, `"' `), "@test", graph.Test
	}
	d.Mark(graph.Entry, d.Name == "main")
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && strings.HasPrefix(d.Name, "test"))
}

// declareVariable adds a node for the first assignment of a variable LIKE_THIS, outside functions.
func declareVariable(x *e.Extractor, n syntax.Node) {
	name, declared := n.Get(":variable_name"), state(x).declared
	if key := "$" + name.Text(); x.AtTopLevel() && !n.Parent().Is("command") && e.IsConstantName(name.Text()) &&
		declared[key] == nil {
		d := x.NewDeclaration(graph.Variable, n, name, syntax.Node{})
		d.Signature = d.Name
		d.Mark(graph.Entry, strings.HasPrefix(d.Keywords(), "export")) // other programs read it
		x.Add(d)
		declared[key] = append(declared[key], x.Declared(d))
		x.Export("", key, x.Declared(d))
	}
	x.WalkChildren(n)
}

func useVariable(x *e.Extractor, n syntax.Node) {
	if name := n.Get(":variable_name").Or(n.Get(":subscript/:variable_name")).Text(); e.IsConstantName(name) {
		x.Refer(graph.References, meaning(x, "$"+name), n)
	}
}

func meaning(x *e.Extractor, name string) graph.ExprID {
	if own := state(x).declared[name]; own != nil {
		return x.Union(own...)
	}
	sourced := x.Atom(graph.OpName, name)
	// A plain word is more likely a program than a function of a file that is not seen to be sourced.
	if state(x).sharesFunctions && name[0] != '$' && strings.ContainsAny(name, "_:") {
		return x.FirstOf(sourced, x.Unary(graph.OpGuess, x.InSpace(functions, name)))
	}
	return sourced
}

// declareCommand finds the files that a command sources or runs.
func declareCommand(x *e.Extractor, n syntax.Node) {
	switch name, first := n.Get("name").Text(), n.Get("argument").Text(); {
	case name == "source" || name == "." || name == "load" && path.Ext(x.Path) == ".bats":
		state(x).sharesFunctions = true
		if file := knownPath(first); file != "" {
			if name == "load" && path.Ext(file) == "" {
				file += ".bash"
			}
			module := x.Atom(graph.OpModule, file)
			x.Refer(graph.Imports, module, n)
			x.Open(module)
			x.Export("", graph.ExportAll, module)
		}
	case runsScript(name):
		name = "./" + first
		fallthrough
	case strings.Contains(name, "/"):
		if file := knownPath(name); file != "" {
			x.Refer(graph.Imports, x.Atom(graph.OpModule, file), n)
		}
	}
	x.WalkChildren(n)
}

// knownPath is the end of a path that no expansion decides: lib/a.sh for "$(dirname "$0")/lib/a.sh".
func knownPath(word string) string {
	word = strings.ReplaceAll(strings.ReplaceAll(word, `"`, ""), "'", "")
	if last := strings.LastIndexAny(word, "$)}`"); last >= 0 {
		_, word, _ = strings.Cut(word[last:], "/")
	}
	if word = path.Clean(word); word == "." || strings.ContainsAny(word[:1], "/~-") ||
		strings.ContainsAny(word, " \n*:=") {
		return ""
	}
	return word
}

func useCommand(x *e.Extractor, n syntax.Node) {
	word := n.Get("name/:word")
	name := word.Text()
	isOwn := state(x).declared[name] != nil
	if name != "" && (isOwn || !isBuiltin(name) && !strings.Contains(name, "/")) {
		x.Refer(graph.Calls, x.With(graph.OpCall, meaning(x, name)), word)
	}
	// A function may be handed on, as to trap; a program's subcommand may only share its name.
	for _, argument := range n.All("argument") {
		if passed := e.NameText(argument); state(x).declared[passed] != nil && passed[0] != '$' &&
			(name == "trap" || name != "echo" && strings.Contains(passed, "_")) {
			x.Refer(graph.References, meaning(x, passed), argument)
		}
	}
}
