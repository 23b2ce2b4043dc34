package query

import (
	"fmt"

	"graph/graph"
)

// Evidence counts what a graph's edges rest on, declarations aside.
type Evidence struct {
	Extracted  int `json:"extracted"`
	Inferred   int `json:"inferred"`
	Unresolved int `json:"unresolved"`
}

// Audit reads the links of every file.
func Audit(g *graph.Graph) *Evidence {
	e := &Evidence{}
	for _, file := range FilesUnder(g, ".") {
		links := g.Links(file.File())
		e.Unresolved += len(links.Unresolved)
		for _, edge := range links.Edges {
			if edge.Confidence == graph.Extracted {
				e.Extracted++
			} else {
				e.Inferred++
			}
		}
	}
	return e
}

// Text explains each count.
func (e *Evidence) Text() string {
	return fmt.Sprintf("EXTRACTED: %s, proved by scope, import or declared type\n"+
		"INFERRED: %s, from an inferred type or a convention\n"+
		"Unresolved: %s on receivers of unknown type or with an unsure overload, which are possible callers\n",
		Count(e.Extracted, "site"), Count(e.Inferred, "site"), Count(e.Unresolved, "call"))
}
