package crossings

import "graph/graph"

func init() { register(&Kind{Name: "rpc", Relation: graph.Requests, Scope: OwnOrOnly}) }
