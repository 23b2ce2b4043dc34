package java

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"element_value_array_initializer array_initializer": e.Group{Items: "*"},
		"array_creation_expression":                         e.Same{Of: "value"},
		"element_value_pair":                                e.Keyword{Name: "key", Value: "value"},
		"assignment_expression":                             e.Assignment{Target: "left", Value: "right"},
		"annotation marker_annotation":                      e.Annotation{Name: "name", Args: "arguments/*"},

		"enum_constant": e.Call{New: true, Callee: "../../name", Args: "arguments/*"},
		"class_literal": e.Same{Of: "0"},
	}
}
