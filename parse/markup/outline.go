package markup

import (
	"graph/graph"
	"graph/parse/extract"
)

// Outline reads a template that has a small language of its own, and so needs no grammar.
type Outline struct {
	*Page
	*Expressions
	File *extract.Outline
	// Owner is the node that uses what is being read.
	Owner uint32
}

// NewOutline starts a template whose free names are variables, and whose members may be getters.
func NewOutline(filePath string, text []byte) *Outline {
	o := &Outline{Page: NewPage(filePath, text), File: extract.NewOutline(filePath, text)}
	o.Expressions = &Expressions{
		Builder: o.File.Builder, Locals: map[string]graph.ExprID{}, Properties: true,
		Free: func(name string, _ int) graph.ExprID { return Variable(o.Builder, name) },
		Refer: func(relation graph.Relation, expr graph.ExprID, at int) {
			o.File.Refer(o.Owner, relation, expr, uint32(at))
		},
	}
	return o
}

// Finish returns the facts.
func (o *Outline) Finish() (*graph.Facts, error) {
	o.readTranslations()
	o.Record(o.Builder, o.File.Declared(0))
	return o.File.Finish("", testPaths(o.Path)), nil
}

var testPaths = extract.TestPaths([]string{"test", "tests", "spec", "testdata", "fixtures"})
