package crossings

import "graph/graph"

func init() { register(&Kind{Name: "event", Relation: graph.Triggers, Scope: Everywhere}) }
