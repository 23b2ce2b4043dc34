package python

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"dictionary":                      e.Group{Items: "*"},
		"pair":                            e.Keyword{Name: "key", Value: "value"},
		"subscript":                       e.Subscript{Of: "value", Key: "subscript"},
		"assignment augmented_assignment": e.Assignment{Target: "left", Value: "right"},
		"as_pattern":                      e.Assignment{Target: "alias/0", Value: "0"},
		"decorator":                       e.Annotation{Name: "0"},
	}
}
