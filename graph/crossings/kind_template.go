package crossings

import "graph/graph"

func init() { register(&Kind{Name: "template", Relation: graph.Renders, Scope: Closest}) }
