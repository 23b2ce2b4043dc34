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
	case !isWithin:
		return 0
	case namespace == "" && use.Detail == provider.Detail:
		return 4
	case namespace == "":
		return 3
	case strings.Contains("/"+graph.TrimExt(provider.File.Path)+"/", folder):
		return 2
	// Whatever includes the routes may give the namespace. A name of one word could as well be a library's.
	case strings.HasSuffix(namespace, ":") && namespace != "admin:" && strings.ContainsAny(provider.Key, "._-"):
		return 1
	}
	return 0
}
