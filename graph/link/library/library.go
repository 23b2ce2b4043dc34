// Package library reads declarations of code outside the tree: the types and functions through which
// the tree's own objects pass. docs/libraries.md describes the notation.
package library

import (
	"slices"
	"strings"
	"sync"
)

// Any names the type whose members every value has, and the member that stands for those not listed.
const Any = "_"

// Call names the method that runs when a value is itself called.
const Call = "()"

// Declaration is a module, a type or a function. One name may be all three. A nil one declares nothing.
type Declaration struct {
	Shape Shape
	// Forms are the ways to write a type, and Calls the ways to call a function.
	Forms, Calls Signatures
	bases        []*Declaration
	// inner holds what a module declares, and a type's static methods.
	inner           map[string]*Declaration
	methods, fields map[string]Signatures
}

// Signature is that of a function, a field or a type. A type has a Result if it is an alias.
type Signature struct {
	// Owner holds the type parameters of the type that a member belongs to.
	Owner, TypeParams, Params []*Term
	Result                    *Term
}

// Signatures are overloads, the shortest first.
type Signatures []*Signature

// Term is a type within a signature: a declared one, a type parameter, an operator, or a function.
type Term struct {
	Name string
	Type *Declaration
	// Args are type arguments or, with the name Arrow, a function's parameters.
	Args   []*Term
	Result *Term
	// Path names a member of a type parameter, a member of that, and so on.
	Path []string
	// Rest marks a type parameter that stands for a list of types.
	Rest bool
}

// Arrow is the name of a Term that is a function.
const Arrow = "=>"

// Shape says how a type holds its type arguments.
type Shape uint8

// The shapes.
const (
	NoShape Shape = iota
	// List holds any number of its first argument, as lists, sets, streams and optionals do.
	List
	Map
	// Dictionary is a map whose keys are also its members, as a JavaScript object's are.
	Dictionary
	Tuple
	Promise
)

var shapeNames = []string{"", "list", "map", "dictionary", "tuple", "promise"}

// ShapeNamed is the shape of one of the types that every language has, or NoShape.
func ShapeNamed(name string) Shape { return Shape(max(slices.Index(shapeNames, name), 0)) }

func (s Shape) String() string { return shapeNames[s] }

// Lazy decodes some files when they are first needed. They are part of the program, so a fault in one panics.
func Lazy(texts ...string) func() *Declaration {
	return sync.OnceValue(func() *Declaration {
		prelude, err := Decode(texts...)
		if err != nil {
			panic(err)
		}
		return prelude
	})
}

// Find looks up a dotted name within a declaration. It passes over an arity, as in List`1.
func (d *Declaration) Find(name string) *Declaration {
	name, _, _ = strings.Cut(name, "`")
	for part := range strings.SplitSeq(name, ".") {
		d = inherited(d, func(d *Declaration) *Declaration { return d.inner[part] })
	}
	return d
}

// Method finds the method of a type that suits a number of arguments.
func (d *Declaration) Method(name string, args int) *Signature {
	return inherited(d, func(d *Declaration) *Signature { return d.methods[name].For(args) })
}

// Field finds a field or property of a type.
func (d *Declaration) Field(name string) *Signature {
	return inherited(d, func(d *Declaration) *Signature { return d.fields[name].For(0) })
}

// Declares reports whether a type lists a method or field of a name.
func (d *Declaration) Declares(name string) bool {
	return d.Method(name, 0) != nil || d.Field(name) != nil
}

// Extends reports whether a type descends from another.
func (d *Declaration) Extends(base *Declaration) bool {
	return d != nil && slices.ContainsFunc(d.bases, func(b *Declaration) bool { return b == base || b.Extends(base) })
}

// Function finds the signature of a function that suits a number of arguments.
func (d *Declaration) Function(args int) *Signature {
	if d == nil {
		return nil
	}
	return d.Calls.For(args)
}

// IsType reports whether a name is declared as a type.
func (d *Declaration) IsType() bool { return d != nil && len(d.Forms) > 0 }

func inherited[T any](d *Declaration, own func(*Declaration) *T) *T {
	if d == nil {
		return nil
	}
	found := own(d)
	for i := 0; found == nil && i < len(d.bases); i++ {
		found = inherited(d.bases[i], own)
	}
	return found
}

// For is the first overload that takes so many arguments, or else the last.
func (all Signatures) For(args int) (found *Signature) {
	for _, found = range all {
		if len(found.Params) >= args {
			break
		}
	}
	return found
}

// IsParam reports whether a term is a type parameter, which is one capital letter.
func (t *Term) IsParam() bool { return len(t.Name) == 1 && t.Name[0] >= 'A' && t.Name[0] <= 'Z' }

// Mentions reports whether a term holds a type parameter that passes a test.
func (t *Term) Mentions(test func(name string) bool) bool {
	return t != nil && (t.IsParam() && test(t.Name) || t.Result.Mentions(test) ||
		slices.ContainsFunc(t.Args, func(arg *Term) bool { return arg.Mentions(test) }))
}
