package clike

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// declarator is the part of a declaration that holds one name.
type declarator struct {
	// holder is the declaration, and top the declarator within it.
	holder, top syntax.Node
	name, value syntax.Node
	// function holds the parameters, if the name is that of a function.
	function syntax.Node
	// plain says that the name has the type of the declaration itself: no pointer, reference or array.
	plain bool
}

// inner is the declarator within another, and reports whether n is one that wraps.
func inner(n syntax.Node) (syntax.Node, bool) {
	switch kind := n.Kind(); kind {
	case "structured_binding_declarator":
		return n, false
	case "reference_declarator", "parenthesized_declarator", "variadic_declarator", "abstract_reference_declarator",
		"abstract_parenthesized_declarator":
		return n.Last(), true
	case "attributed_declarator":
		return n.First(), true
	default:
		return n.Get("declarator"), strings.HasSuffix(kind, "_declarator")
	}
}

func readDeclarator(holder, top syntax.Node) declarator {
	d := declarator{holder: holder, top: top, name: top, plain: true}
	for {
		next, wraps := inner(d.name)
		if !wraps {
			break
		}
		switch d.name.Kind() {
		case "init_declarator":
			d.value = d.name.Get("value")
		case "function_declarator":
			d.function = d.name
		case "parenthesized_declarator", "attributed_declarator":
		default:
			d.function, d.plain = syntax.Node{}, false
		}
		d.name = next
	}
	if next := top.Next(); next.Field() == "value" || next.Field() == "default_value" {
		d.value = next
	}
	if d.name.Is("operator_cast", "qualified_identifier") {
		if parts := split(d.name); parts[len(parts)-1].Is("operator_cast") {
			d.function = parts[len(parts)-1].Get("declarator")
		}
	}
	return d
}

// typ is the type of the name, or the result of a function.
// C needs no pointers or arrays to find members, so it has none.
func (d declarator) typ(x *e.Extractor) graph.ExprID {
	typ := x.Expr(d.holder.Get("type"))
	if result := d.function.Get(":trailing_return_type/0"); result.Exists() {
		return x.Expr(result)
	}
	for n, wraps := d.top, true; wraps && n.Exists() && n != d.function; n, wraps = inner(n) {
		switch kind := strings.TrimPrefix(n.Kind(), "abstract_"); {
		case kind == "function_declarator":
			typ = x.Func(make([]graph.ExprID, len(parameters(x, n))), x.Instance(typ))
		case !state(x).plusPlus:
		case kind == "pointer_declarator":
			typ = x.Unary(graph.OpPointer, typ)
		case kind == "array_declarator":
			typ = x.Builtin("array", typ)
		}
	}
	return typ
}

// isArrayOfObjects reports whether the declarator is as in "T name[n];".
func (d declarator) isArrayOfObjects() bool {
	return d.top.Is("array_declarator") && d.name.Parent() == d.top
}

// instance is a value of the declared type, or nil for auto.
func (d declarator) instance(x *e.Extractor) e.Lazy {
	typ := d.holder.Get("type")
	isAuto := typ.Is("placeholder_type_specifier") || typ.Text() == "auto"
	if isAuto && !d.function.Get(":trailing_return_type").Exists() {
		return nil
	}
	return func() graph.ExprID { return x.Instance(d.typ(x)) }
}

func describedType(x *e.Extractor, n syntax.Node) graph.ExprID {
	return declarator{holder: n, top: n.Get("declarator")}.typ(x)
}

func primitiveType(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch {
	case !state(x).plusPlus:
		return 0
	case n.Text() == "bool":
		return x.Builtin("boolean")
	}
	return x.Builtin(strings.Join(strings.Fields(n.Text()), " "))
}

type parameter struct{}

func (parameter) Parameters(x *e.Extractor, n syntax.Node) []e.Parameter {
	d := readDeclarator(n, n.Get("declarator"))
	if !d.top.Exists() && n.Get("type").Text() == "void" {
		return nil
	}
	d.function = syntax.Node{}
	return []e.Parameter{
		{
			Pattern: d.name, Type: d.instance(x), Default: n.Get("default_value"),
			Variadic: n.Is("variadic_parameter_declaration"),
			Receiver: strings.HasPrefix(n.Parent().Text(), "(this ") && n == n.Parent().First(),
		},
	}
}

func parameters(x *e.Extractor, function syntax.Node) []e.Parameter {
	list := function.Get("parameters")
	params := e.ParamList{}.Parameters(x, list)
	if strings.HasSuffix(list.Text(), "...)") && state(x).plusPlus &&
		(len(params) == 0 || !params[len(params)-1].Variadic) {
		params = append(params, e.Parameter{Variadic: true})
	}
	return params
}

// isExternal also knows the macros that stand for extern in Objective-C, such as FOUNDATION_EXPORT.
func isExternal(n syntax.Node) bool {
	first := n.Get(":type_qualifier").Text()
	return hasSpecifier(n, "extern") || strings.HasSuffix(first, "_EXPORT") || strings.HasSuffix(first, "_EXTERN")
}

// hasSpecifier reports whether a declaration has a keyword such as static before its declarator.
func hasSpecifier(n syntax.Node, word string) bool {
	for child := n.First(); child.Exists() && child.Field() != "declarator"; child = child.Next() {
		if child.Text() == word {
			return true
		}
	}
	return false
}
