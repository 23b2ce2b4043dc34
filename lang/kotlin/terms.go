package kotlin

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"navigation_expression":  e.Access{Of: "0", Name: ":navigation_suffix/0"},
		"indexing_expression":    e.Subscript{Of: "0", Key: "1/0"},
		"value_argument":         e.Keyword{Name: "0", Value: "$"},
		"collection_literal":     e.Group{Items: "*"},
		"assignment":             e.Assignment{Target: "0", Value: "$"},
		"annotation":             e.Annotation{Name: "$"},
		"constructor_invocation": constructor,
		"property_declaration":   e.Assignment{Target: ":variable_declaration/0", Value: "$"},
		"jump_expression":        e.Return{},
	}
}
