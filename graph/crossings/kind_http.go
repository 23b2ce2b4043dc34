package crossings

import (
	"strings"

	"graph/graph"
	"graph/graph/routes"
)

// HTTP is the kind of requests. A key is a path and its detail a method; every route provides one.
const HTTP = "http"

func init() {
	register(&Kind{
		Name: HTTP, Relation: graph.Requests, Scope: OwnOrOnly,
		Normalize: func(string) string { return "/" },
		Clean: func(c *graph.Crossing[graph.NodeID]) bool {
			c.Key, _, _ = strings.Cut(c.Key, "?")
			c.Detail = strings.ToUpper(c.Detail)
			return !strings.Contains(c.Key, "://")
		},
		Fit: func(use, route *End) int {
			if route.Detail != use.Detail && route.Detail != graph.AnyMethod {
				return 0
			}
			return routes.Fit(route.Key, use.Key)
		},
	})
}
