package python

import e "graph/parse/extract"

func terms() e.Table {
	return e.Table{
		"dictionary":                      e.Group{Items: "*"},
		"pair":                            e.Keyword{Name: "key", Value: "value"},
		"subscript":                       e.Subscript{Of: "value", Key: "subscript"},
		"assignment augmented_assignment": e.Assignment{Target: "left", Value: "right"},
		"decorator":                       e.Annotation{Name: "0"},
	}
}
