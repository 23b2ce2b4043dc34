package golang

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"composite_literal": e.Group{Items: "body/*"},
		"literal_value":     e.Group{Items: "*"},
		"keyed_element":     e.Keyword{Name: "0", Value: "1"},
		"literal_element expression_list unary_expression": e.Same{Of: "0"},
		"index_expression":     e.Subscript{Of: "operand", Key: "index"},
		"assignment_statement": e.Assignment{Target: "left/0", Value: "right/0"},
	}
}
