// Package jupyter reads the code cells of a notebook as one Python module.
package jupyter

import (
	"graph/graph"
	"graph/parse"
)

// Language describes notebooks. Their lines are those of the JSON file.
var Language = &parse.Language{
	Language: graph.Language{Name: "Jupyter", Extensions: []string{".ipynb"}},
	Reader:   parse.ReaderFunc(read),
}
