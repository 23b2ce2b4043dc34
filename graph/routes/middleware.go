package routes

import (
	"slices"
	"strings"

	"graph/graph"
)

// guardsByRouter lists middleware under the place that makes its router. What proves to be a router is mounted instead.
func (c *composer) guardsByRouter(guards []wire) map[holder][]wire {
	byRouter := map[holder][]wire{}
	for _, w := range guards {
		made := holder{Of: w.Source.Of, Slot: graph.ResultSlot}
		if len(c.routersIn(w.Source, w.file))+len(c.routersIn(made, w.file)) > 0 {
			continue
		}
		for _, router := range c.routersOf(w.Framework, w.Router, w.file) {
			byRouter[router.at] = append(byRouter[router.at], w)
		}
	}
	return byRouter
}

// addition is the call that adds a route, a group or a mount to a router, and the holder that it names the router by.
type addition struct {
	router origin
	by     holder
	file   graph.FileID
	line   uint32
}

// middlewareOf lists what the routers above a route run before it, but for what the route names itself.
func (c *composer) middlewareOf(
	e *graph.Endpoint[graph.NodeID], file graph.FileID, full string,
) (found []graph.NodeID) {
	if len(c.guards) == 0 {
		return nil
	}
	var above []addition
	for _, router := range c.routersOf(e.Framework, e.Router, file) {
		above = append(above, addition{router, e.Router, file, e.LastLine})
	}
	for i := 0; i < len(above); i++ {
		a := above[i]
		for _, w := range c.guards[a.router.at] {
			if id := w.Source.Of; c.applies(w, a, full) && !slices.Contains(e.Uses, id) &&
				!slices.Contains(e.Handlers, id) {
				found = include(found, id)
			}
		}
		c.eachParent(a.router, func(w wire, parent origin) {
			above = include(above, addition{parent, w.Source, w.file, w.Line})
		})
		for _, m := range c.mounts[a.router.at] {
			for _, parent := range c.routersIn(m.Router, m.file) {
				if c.serves(parent, m.Path, full) {
					above = include(above, addition{parent, m.Router, m.file, m.Line})
				}
			}
		}
	}
	return found
}

// applies reports whether middleware comes in time for an addition, and covers a path. Order is known only
// between calls on the same holder in one file.
func (c *composer) applies(guard wire, to addition, full string) bool {
	isLate := guard.file == to.file && guard.Router == to.by && guard.Line > to.line
	return !isLate && c.serves(to.router, guard.Path, full)
}

// serves reports whether a full path lies under a piece of a router's path.
func (c *composer) serves(router origin, piece, full string) bool {
	return slices.ContainsFunc(c.prefixesOf(router), func(p prefix) bool {
		start := strings.Trim(join(p.path, strings.TrimRight(piece, "*")), "/")
		return start == "" || strings.HasPrefix(full+"/", "/"+start+"/")
	})
}
