package php

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"function_call_expression": e.Call{Find: callee, Args: "arguments/*"},
		"member_call_expression nullsafe_member_call_expression scoped_call_expression": e.Call{
			Find: callee, Receiver: "0", Args: "arguments/*",
		},
		"object_creation_expression": e.Call{New: true, Callee: "0", Args: ":arguments/*"},
		"argument":                   e.Keyword{Name: "name", Value: "$"},
		"array_element_initializer":  e.Keyword{Name: "0", Value: "$"},
		"subscript_expression":       e.Subscript{Of: "0", Key: "1"},
		"assignment_expression augmented_assignment_expression": e.Assignment{Target: "left", Value: "right"},
		"attribute": e.Annotation{Name: "0", Args: "parameters/*"},
	}
}
