package routes

import (
	"slices"

	"graph/graph"
)

// relevance says which holders of a file have a router, and which are used as one.
type relevance struct{ routers, used map[Holder]bool }

// prune keeps of the values that travel only those that come from a router, or end up used as one.
func (r *Reader) prune() {
	known := r.declaredRelevance()
	known.spread(r.Routing.Wires)
	seen := map[Wire]bool{}
	r.Routing.Wires = slices.Clone(slices.DeleteFunc(r.Routing.Wires, func(w Wire) bool {
		drop := seen[w] || !known.needs(w) || w.Role == graph.Holds && w.Router.Of == 0 && w.Router.Site == 0
		seen[w] = true
		return drop
	}))
}

// declaredRelevance is what the routes, mounts and names of a file show directly.
func (r *Reader) declaredRelevance() relevance {
	routers, used := map[Holder]bool{}, map[Holder]bool{}
	for _, h := range r.hinted {
		used[h] = true
	}
	for _, e := range r.Routing.Endpoints {
		used[e.Router] = true
		if function := e.Router; function.Slot == 1 { // a group may be handed to it
			function.Slot = 0
			routers[function] = true
		}
	}
	for _, w := range r.Routing.Wires {
		if w.Role == graph.Guards {
			used[w.Router] = true
		} else if w.Role != graph.Holds {
			routers[w.Router] = true
			if w.Role == graph.Hands && w.Source.Site != 0 { // a closure may hand its parameter on
				routers[Holder{Site: w.Source.Site, Slot: 1}] = true
			}
			used[w.Router], used[w.Source] = used[w.Router] || w.Role == graph.Mounts || w.Role == graph.Typed, true
		}
	}
	delete(used, Holder{})
	return relevance{routers, used}
}

func (k relevance) needs(w Wire) bool {
	return w.Role != graph.Holds || k.used[w.Router] || k.used[w.Source] || k.routers[w.Source]
}

// spread carries use back to where a value comes from, and routers on to where they go.
func (k relevance) spread(wires []Wire) {
	for changed := true; changed; {
		changed = false
		for _, w := range wires {
			if w.Role != graph.Holds || !k.needs(w) {
				continue
			}
			if k.used[w.Router] && !k.used[w.Source] {
				k.used[w.Source], changed = true, true
			}
			if !k.routers[w.Router] {
				k.routers[w.Router], changed = true, true
			}
		}
	}
}
