package crossings

import (
	"strings"

	"graph/graph"
)

// A route's name leads to its handler. A use may put a namespace before the name, as in shop:cart or shop.cart,
// which the provider need not spell if its file or folder does. The Detail of either is an HTTP method.
func init() {
	register(&Kind{
		Name: "route name", Relation: graph.Requests, Fit: fitRouteName, Scope: nearest(fitRouteName),
		Clean:     hasHandler,
		Normalize: func(key string) string { return key[strings.LastIndexAny(key, ":.")+1:] },
	})
}

func fitRouteName(use, provider *End) int {
	if fitFamily(use, provider) == 0 || use.Detail != "" && provider.Detail != "" && use.Detail != provider.Detail {
		return 0
	}
	namespace, isWithin := strings.CutSuffix(use.Key, provider.Key)
	folder := "/" + strings.TrimRight(namespace, ":.") + "/"
	switch {
	case isWithin && namespace == "" && use.Detail == provider.Detail:
		return 3
	case isWithin && namespace == "":
		return 2
	case isWithin && strings.Contains("/"+graph.TrimExt(provider.File.Path)+"/", folder):
		return 1
	}
	return 0
}
