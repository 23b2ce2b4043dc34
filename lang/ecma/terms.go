package ecma

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func terms() e.Table {
	return e.Table{
		"object": e.Group{Items: "*"},
		"shorthand_property_identifier": e.TermFunc(func(x *e.Extractor, n syntax.Node) graph.TermID {
			return x.Keyed(n, e.Name{}.Term(x, n))
		}),
		"method_definition": e.TermFunc(func(x *e.Extractor, n syntax.Node) graph.TermID {
			return x.Keyed(n.Get("name"), e.Function{}.Term(x, n))
		}),
		"call_expression": e.Call{Callee: "function", TypeArgs: "type_arguments/*",
			List: func(n syntax.Node) []syntax.Node {
				return append(n.All(":arguments/*"), n.All(":template_string")...)
			}},
		"regex":                e.Null{},
		"subscript_expression": e.Subscript{Of: "object", Key: "index"},
		// a case is looked up by the switch's subject
		"switch_case": e.Subscript{Of: "../../value/0", Key: "value"},
		"jsx_opening_element jsx_self_closing_element": e.Call{Callee: "name", Args: "attribute"},
		"jsx_attribute":  e.Keyword{Name: "0", Value: "1"},
		"jsx_expression": e.Same{Of: "0"},
		"assignment_expression augmented_assignment_expression": e.Assignment{Target: "left", Value: "right"},
		"decorator": e.Annotation{Name: "0"},
	}
}
