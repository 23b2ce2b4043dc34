package csharp

import (
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func terms() e.Table {
	return e.Table{
		"member_access_expression": e.Access{Of: "0", Name: "name"},

		"element_access_expression": e.Subscript{Of: "expression",
			Key: "subscript/0"},
		"argument attribute_argument":                                  e.Keyword{Name: "name", Value: "$"},
		"initializer_expression":                                       e.Group{Items: "*"},
		"implicit_array_creation_expression array_creation_expression": e.Same{Of: ":initializer_expression"},
		"object_creation_expression implicit_object_creation_expression": e.Call{
			New: true, Find: constructed, List: func(n syntax.Node) []syntax.Node {
				return append(n.All(":argument_list/*"), n.All(":initializer_expression")...)
			},
		},
		"assignment_expression": e.Assignment{Target: "left", Value: "right"},
		"attribute":             e.Annotation{Name: "name", Args: ":attribute_argument_list/*"},
		"typeof_expression":     e.Same{Of: "type"},
	}
}
