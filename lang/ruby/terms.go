package ruby

import (
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func terms() e.Table {
	return e.Table{
		"call": e.Call{Find: callee, Callee: "method", Receiver: "receiver", List: func(n syntax.Node) []syntax.Node {
			return append(n.All("arguments/*"), n.All("block")...)
		}},
		"simple_symbol delimited_symbol bare_symbol": e.String{},
		"heredoc_beginning":                          e.Heredoc{},
		"hash string_array symbol_array":             e.Group{Items: "*"},
		"pair":                                       e.Keyword{Name: "key", Value: "value"},
		"hash_splat_argument splat_argument":         e.Rest{},
		"element_reference":                          e.Subscript{Of: "object", Key: "1"},
		"assignment operator_assignment":             e.Assignment{Target: "left", Value: "right"},
		"body_statement block_body then else":        e.Same{Of: "$"},
	}
}
