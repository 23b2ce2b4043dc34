package crossings

import "graph/graph"

func init() { register(&Kind{Name: "table", Relation: graph.Reads, Scope: Closest}) }
