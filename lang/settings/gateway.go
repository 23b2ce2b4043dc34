package settings

import (
	"strconv"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/parse/settings"
)

// findGateways reads the routes of Spring Cloud Gateway, each of which passes some paths on to a service.
func findGateways(f *settings.File, entry *settings.Entry) {
	const deepest = 7 // spring.cloud.gateway.server.webflux.routes, and an item
	var visit func(e *settings.Entry, depth int)
	visit = func(e *settings.Entry, depth int) {
		if e.Field("uri") != "" && len(e.Child("predicates").Children) > 0 {
			addGateway(f, e)
		}
		for _, child := range e.Children {
			if depth < deepest && (e.Key == "routes" || isOnWayToRoutes(child.Key)) {
				visit(child, depth+1)
			}
		}
	}
	visit(entry, 0)
}

func isOnWayToRoutes(key string) bool {
	first, _, _ := strings.Cut(key, ".")
	return strings.Contains(" spring cloud gateway server webflux webmvc mvc routes ", " "+first+" ")
}

// addGateway leaves out a route whose filters change its path in any way but by dropping segments.
func addGateway(f *settings.File, route *settings.Entry) {
	dropped := 0
	for _, filter := range route.Child("filters").Children {
		switch name, argument, _ := strings.Cut(filter.Value, "="); name {
		case "StripPrefix":
			dropped, _ = strconv.Atoi(argument)
		case "RewritePath", "SetPath", "PrefixPath":
			return
		}
	}
	for _, predicate := range route.Child("predicates").Children {
		paths, isPath := strings.CutPrefix(predicate.Value, "Path=")
		for path := range strings.SplitSeq(paths, ",") {
			path = strings.TrimSpace(path)
			kept := strings.Split(strings.TrimSuffix(path, "/**"), "/")
			if !isPath || dropped < 0 || dropped >= len(kept) || !crossings.IsPlainPath(path) {
				continue
			}
			c := graph.Crossing[graph.ExprID]{
				Kind: crossings.HTTP, Key: path, Node: f.Declared(0), Line: uint32(route.Line), Provides: true,
			}
			onward, isOwn := crossings.CleanAddress(route.Field("uri") + "/" + strings.Join(kept[1+dropped:], "/"))
			if c.Forwards = onward; isOwn {
				f.Cross(c)
			}
		}
	}
}
