package rust

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"string_literal raw_string_literal": e.String{},
		"field_expression":                  e.Access{Of: "value", Name: "field"},
		"struct_expression":                 e.Group{Items: "body/*"},
		"field_initializer":                 e.Keyword{Name: "field", Value: "value"},
		"try_expression await_expression":   e.Same{Of: "0"},
		"block":                             e.Same{Of: "$"},
		"let_declaration":                   e.Assignment{Target: "pattern", Value: "value"},
		"macro_invocation":                  e.Call{Callee: "macro", Args: ":token_tree/*"},
		"return_expression":                 e.Return{},
	}
}
