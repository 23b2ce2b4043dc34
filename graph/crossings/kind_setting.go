package crossings

import "graph/graph"

func init() { register(&Kind{Name: "setting", Relation: graph.Reads, Scope: OwnService}) }
