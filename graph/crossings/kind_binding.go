package crossings

import "graph/graph"

func init() { register(&Kind{Name: "binding", Relation: graph.Injects, Scope: OwnOrOnly}) }
