package extract

import (
	"graph/graph"
	"graph/parse/syntax"
)

// Naming gives a name to a function or class that is written as a value.
type Naming struct {
	// Name is taken from NameAt unless it is set.
	Name          string
	NameAt, Outer syntax.Node
	Owner         Lazy
	Qualifier     string
	Flags         graph.Flags
	Kind          graph.Kind
	// Binds says that the name is a variable of the scope around.
	Binds bool
}

// NameValue names the function or class at value before the walk reaches it, and reports whether value is one.
func (x *Extractor) NameValue(value syntax.Node, naming Naming) bool {
	if !x.IsDefinition(value) {
		return false
	}
	x.Consume(naming.NameAt)
	if at := x.Unwrap(value).Index(); !x.namings[at].Outer.Exists() { // the outermost name stands
		x.namings[at] = naming
	}
	return true
}

// begin starts the declaration of a function or class, under the name that it was given if any.
func (x *Extractor) begin(kind graph.Kind, n, name, body syntax.Node, expression bool) *Declaration {
	naming, named := x.namings[n.Index()]
	if !named {
		d := x.NewDeclaration(kind, n, name, body)
		d.Unbound = expression
		x.definitions[n.Index()] = d
		return d
	}
	d := &Declaration{
		Syntax: n, Outer: naming.Outer, NameAt: naming.NameAt, Body: body,
		Owner: naming.Owner, Qualifier: naming.Qualifier, Unbound: !naming.Binds,
	}
	d.Kind, d.Name, d.Flags = kind, naming.Name, naming.Flags
	if d.Name == "" {
		d.Name = NameText(naming.NameAt)
	}
	if naming.Kind != unsetKind && !kind.IsType() {
		d.Kind = naming.Kind
	}
	x.Consume(name)
	x.findOuter(d)
	x.definitions[n.Index()] = d
	return d
}
