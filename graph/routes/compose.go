// Package routes puts HTTP routes together. Linking finds only each file's own pieces,
// so an edit to one prefix relinks one file and yet changes every path beneath it.
package routes

import (
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"graph/graph"
)

type holder = graph.Holder[graph.NodeID]

// wire is a graph.Wire and the file that says it.
type wire struct {
	*graph.Wire[graph.NodeID]
	file graph.FileID
}

// origin is a router: the place that makes it, and the calls through which it came from there.
type origin struct {
	at holder
	// calls holds 8 bytes a call, the outermost first.
	calls string
	// shared means that it was stored in a variable on the way, so every further call yields the same router.
	shared bool
}

// mount is a wire that mounts a router, and the calls of that router's origin.
type mount struct {
	wire
	calls string
}

// prefix is the start of a path. If it is unmounted, more may come before it that was not found.
type prefix struct {
	path      string
	unmounted bool
}

// maxChoices bounds the routers in one holder and the prefixes of one router.
const maxChoices = 1024

// composer follows routers from where they are made to where they are used.
type composer struct {
	files []graph.File
	wires map[holder][]wire
	// bases are the wires that prefix a whole application.
	bases    []wire
	mounts   map[holder][]mount
	guards   map[holder][]wire
	origins  map[holder][]origin
	prefixes map[origin][]prefix
	// frameworks is filled as routers are found.
	frameworks map[holder][]string
}

func newComposer(files []graph.File, wires []wire) *composer {
	c := &composer{
		files: files, wires: map[holder][]wire{}, mounts: map[holder][]mount{},
		origins: map[holder][]origin{}, prefixes: map[origin][]prefix{}, frameworks: map[holder][]string{},
	}
	var mounts, passed, guards []wire
	for _, w := range wires {
		switch w.Role {
		case graph.Mounts:
			mounts = append(mounts, w)
		case graph.Hands:
			passed = append(passed, w)
		case graph.Guards:
			guards = append(guards, w)
		case graph.Prefixes:
			c.bases = append(c.bases, w)
		default:
			c.wires[w.Router] = append(c.wires[w.Router], w)
		}
	}
	for _, w := range passed {
		c.passToFunction(w)
	}
	for _, w := range mounts {
		for _, child := range c.routersIn(w.Source, w.file) {
			for _, root := range c.rootsOf(child) {
				c.mounts[root.at] = append(c.mounts[root.at], mount{w, root.calls})
			}
		}
	}
	c.guards = c.guardsByRouter(guards)
	return c
}

// passToFunction gives a group to the first parameter of a function, and of each function that it holds or returns.
func (c *composer) passToFunction(w wire) {
	given := wire{&graph.Wire[graph.NodeID]{Role: graph.Holds, Source: w.Router}, w.file}
	for functions, i := []holder{w.Source}, 0; i < len(functions); i++ {
		function := functions[i]
		function.Call = 0
		for _, held := range c.wires[function] {
			if held.Role == graph.Holds {
				functions = include(functions, held.Source)
			}
		}
		if function.Slot == 0 {
			function.Slot = 1
			c.wires[function] = append(c.wires[function], given)
		}
	}
}

// routersIn lists the routers that a holder may have, as one file names it.
func (c *composer) routersIn(h holder, file graph.FileID) []origin {
	call := h.Call
	h.Call = 0
	found, known := c.origins[h]
	if !known && len(c.wires[h]) > 0 {
		c.origins[h] = nil
		found = c.trace(h)
		c.origins[h] = found
	}
	if call == 0 {
		return found
	}
	found = slices.Clone(found)
	site := binary.LittleEndian.AppendUint64(nil, uint64(file)<<32|uint64(call))
	for i := range found {
		if !found[i].shared {
			found[i].calls = string(site) + found[i].calls
		}
	}
	return found
}

// trace follows the wires of a holder back to where its routers are made.
func (c *composer) trace(h holder) (found []origin) {
	typed := false
	for _, w := range c.wires[h] {
		switch {
		case w.Role == graph.Holds:
			for _, o := range c.routersIn(w.Source, w.file) {
				o.shared = o.shared || h.Slot != graph.ResultSlot && (h.Site == 0 || h.Slot != 0)
				found = include(found, o)
			}
		case w.Role == graph.Typed:
			typed, c.frameworks[h] = true, include(c.frameworks[h], w.Framework)
		case w.Role == graph.Creates || len(c.routersOf(w.Framework, w.Source, w.file)) > 0:
			found, c.frameworks[h] = include(found, origin{at: h}), include(c.frameworks[h], w.Framework)
		}
		c.origins[h] = found // what a cycle sees
	}
	if typed && len(found) == 0 {
		return []origin{{at: h}}
	}
	return found
}

// include adds an item to a list that lacks it and is not full.
func include[T comparable](list []T, item T) []T {
	if len(list) >= maxChoices || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// routersOf is routersIn for the routers of one framework.
func (c *composer) routersOf(framework string, h holder, file graph.FileID) []origin {
	return slices.DeleteFunc(slices.Clone(c.routersIn(h, file)), func(o origin) bool {
		return !slices.Contains(c.frameworks[o.at], framework)
	})
}

// eachParent visits the routers of which one is a group, and reports whether it is one.
func (c *composer) eachParent(o origin, visit func(w wire, parent origin)) (isGroup bool) {
	for _, w := range c.wires[o.at] {
		if w.Role != graph.Groups {
			continue
		}
		for _, parent := range c.routersOf(w.Framework, w.Source, w.file) {
			if !parent.shared {
				parent.calls = o.calls + parent.calls
			}
			isGroup = true
			visit(w, parent)
		}
	}
	return isGroup
}

// rootsOf leads from a group to its router, which is what a mount of the group serves.
func (c *composer) rootsOf(o origin) (roots []origin) {
	chain := []origin{o}
	visit := func(_ wire, parent origin) {
		if !slices.ContainsFunc(chain, func(seen origin) bool { return seen.at == parent.at }) {
			chain = include(chain, parent)
		}
	}
	for i := 0; i < len(chain); i++ {
		if !c.eachParent(chain[i], visit) {
			roots = append(roots, chain[i])
		}
	}
	return roots
}

// prefixesOf lists the paths under which a router serves.
func (c *composer) prefixesOf(o origin) []prefix {
	const longestChain = 16 * 8 // 16 calls
	found, known := c.prefixes[o]
	if known || len(o.calls) > longestChain {
		return found
	}
	c.prefixes[o] = nil // what a cycle sees
	isGroup := c.eachParent(o, func(w wire, parent origin) {
		for _, p := range c.prefixesOf(parent) {
			found = include(found, prefix{join(p.path, w.Path), p.unmounted})
		}
	})
	if !isGroup {
		for _, w := range c.wires[o.at] {
			if w.Role == graph.Creates || w.Role == graph.Typed {
				found = c.appendMounted(found, o, w)
			}
		}
	}
	c.prefixes[o] = found
	return found
}

// appendMounted adds the paths under which a router that a wire makes is mounted, or else its own.
func (c *composer) appendMounted(found []prefix, o origin, made wire) []prefix {
	mounted := false
	for _, m := range c.mounts[o.at] {
		if !strings.HasSuffix(m.calls, o.calls) && !strings.HasSuffix(o.calls, m.calls) {
			continue
		}
		inner := m.Path
		if !m.Replaces {
			inner = join(inner, made.Path)
		}
		parents := c.routersIn(m.Router, m.file)
		if len(parents) == 0 {
			found, mounted = include(found, prefix{inner, true}), true
		}
		for _, parent := range parents {
			for _, p := range c.prefixesOf(parent) {
				found, mounted = include(found, prefix{join(p.path, inner), p.unmounted}), true
			}
		}
	}
	if !mounted {
		found = include(found, prefix{made.Path, made.Part})
	}
	return found
}

// pathsOf lists the full paths of an endpoint: none if it proves to be no route.
func (c *composer) pathsOf(e *graph.Endpoint[graph.NodeID], file graph.FileID) (paths []prefix) {
	if len(c.routersIn(e.Delegate, file)) > 0 {
		return nil
	}
	base := c.baseOf(e.Framework, c.files[file].Path)
	for _, router := range c.routersOf(e.Framework, e.Router, file) {
		for _, p := range c.prefixesOf(router) {
			if p.path = join(p.path, e.Path); p.path == "" && e.Default != "" {
				p.path = e.Default
			}
			if p.path = "/" + strings.TrimPrefix(join(base, p.path), "/"); len(e.Tokens) > 0 {
				p.path = strings.NewReplacer(e.Tokens...).Replace(p.path)
			}
			if i := slices.IndexFunc(paths, func(other prefix) bool { return other.path == p.path }); i >= 0 {
				paths[i].unmounted = paths[i].unmounted && p.unmounted
			} else {
				paths = include(paths, p)
			}
		}
	}
	return paths
}

// baseOf is the prefix of the application whose source tree holds a file most closely.
func (c *composer) baseOf(framework, filePath string) (base string) {
	closest := -1
	for _, w := range c.bases {
		tree := path.Dir("/"+c.files[w.file].Path) + "/"
		if i := strings.LastIndex(tree, "/src/"); i >= 0 {
			tree = tree[:i]
		}
		tree = strings.TrimSuffix(tree, "/") + "/"
		if w.Framework == framework && len(tree) > closest && strings.HasPrefix("/"+filePath, tree) {
			base, closest = w.Path, len(tree)
		}
	}
	return base
}

// join puts one slash between two pieces of a path.
func join(outer, inner string) string {
	if outer == "" || inner == "" {
		return outer + inner
	}
	return strings.TrimSuffix(outer, "/") + "/" + strings.TrimPrefix(inner, "/")
}
