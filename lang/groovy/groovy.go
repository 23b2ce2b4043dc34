// Package groovy parses Groovy into the shapes of Java's grammar, so that Java's table reads it.
// The parser is written by hand: the tree-sitter one knows no constructor, enum or "implements".
package groovy

import (
	"strings"

	"graph/graph"
	"graph/lang/java"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Groovy.
var Reader = &e.Language{
	Handwritten: grammar, Rules: rules,
	Wrappers: java.Reader.Wrappers, Labels: java.Reader.Labels,
	ImplicitSelf: true, MethodsApart: true, Overloads: true,
	Traits: e.TestPaths([]string{"test", "tests", "integrationTest", "functionalTest"}, "*Test.groovy", "*Tests.groovy",
		"*Spec.groovy"),
	Begin: java.Reader.Begin, Finish: exportTypes, Describe: describe,
}

func grammar() *syntax.Grammar {
	shapes, tokens := java.Reader.Syntax(), lexer()
	return syntax.Handwritten(shapes.Kinds, shapes.Fields, tokens, func(d *syntax.Drafter) *syntax.Draft {
		return d.Node("program", 0, d.Until((&parser{Drafter: d, lexer: tokens}).statement)...)
	})
}

func rules() e.Table {
	table := java.Reader.Rules()
	javaImport, _ := table["import_declaration"].(e.Declarer)
	table["import_declaration"] = e.DeclareFunc(func(x *e.Extractor, n syntax.Node) {
		if alias := n.Get("name"); alias.Exists() {
			imported := jvm.Qualified(x, n.First().Text())
			x.Refer(graph.Imports, imported, n)
			x.Define(alias.Text(), e.Known(imported))
		} else {
			javaImport.Declare(x, n)
		}
	})
	table["string_literal"] = e.String{} // its interpolations are code
	table["formal_parameter"] = e.Param{Name: "name", Type: "type", Default: "value"}
	table["spread_parameter"] = e.Param{Name: "name", Type: "type", Variadic: true}
	// A closure takes any number of arguments, so it says nothing of which overload is meant.
	table["lambda_expression"] = e.Rules{
		e.ExprFunc(func(*e.Extractor, syntax.Node) graph.ExprID { return 0 }), table["lambda_expression"],
	}
	return table
}

// exportTypes leaves out the methods and variables of a script, which are its own.
func exportTypes(x *e.Extractor) {
	for _, implicit := range [...]string{"java.lang", "java.util", "java.io", "groovy.lang", "groovy.util"} {
		x.Open(x.Atom(graph.OpModule, implicit))
	}
	for _, d := range x.Declarations()[1:] {
		if d.Parent == 0 && d.Kind.IsType() {
			x.Export(x.Space, d.Name, x.Declared(d))
		}
	}
}

func describe(x *e.Extractor, d *e.Declaration) {
	java.Reader.Describe(x, d)
	d.Mark(graph.Exported, !d.Flags.Has(graph.Private))
	// Spock's features are methods named by a string.
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && d.Kind == graph.Method &&
		strings.ContainsAny(d.NameAt.Text(), `"'`))
	// Jenkins runs the call method of a script in vars/.
	d.Mark(graph.Entry, d.Kind == graph.Function && d.Name == "call")
}
