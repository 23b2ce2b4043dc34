package crossings

import "graph/graph"

func init() { register(&Kind{Name: "column", Relation: graph.Reads, Scope: Closest}) }
