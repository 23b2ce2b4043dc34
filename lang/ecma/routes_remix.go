package ecma

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/routes"
	"graph/parse/syntax"
)

// listedRoutes is the shared space of the app folders whose routes.ts lists the routes, so that file names make none.
const listedRoutes = "listed routes"

// remix reads the route modules of Remix, and of React Router as a framework.
func (f routeFile) remix() {
	f.framework = "react-router"
	if f.name == "routes" && strings.Contains(f.Tree.Text, "@react-router/dev/routes") {
		if !routes.Mentions(f.Tree.Text, "flatRoutes", "remixRoutesOptionAdapter") {
			f.ExportFile(listedRoutes, path.Dir(f.Path))
		}
		f.readListed(f.Root(), "")
		return
	}
	root := slices.Index(f.folders, "routes")
	if root < 1 || f.Traits&graph.TestFile != 0 {
		return
	}
	route, isRoute := flatPath(f.folders[root+1:], f.name)
	if !isRoute {
		return
	}
	f.needs = []string{"root.tsx", "root.jsx", "root.js"}
	f.unless = f.InSpace(listedRoutes, strings.Join(f.folders[:root], "/"))
	if f.addExport("loader", "GET", route) {
		page := &f.Routing.Endpoints[len(f.Routing.Endpoints)-1]
		page.Uses = append(page.Uses, f.Member(f.Atom(graph.OpModule, ""), "default"))
	} else {
		f.addExport("default", "GET", route)
	}
	f.addExport("action", "POST", route)
}

// flatPath spells the path of a file under routes/. Dots and folders that end in a plus part its segments.
// Any other folder is one route, whose module has a set name. A layout is no route.
func flatPath(folders []string, name string) (route string, isRoute bool) {
	if len(folders) > 0 && !strings.HasSuffix(folders[len(folders)-1], "+") {
		if !extract.OneOf(name, "route", "index", "_index", "_route") {
			return "", false
		}
		name = "index"
	}
	var parts, segments []string
	for _, folder := range append(slices.Clone(folders), name) {
		parts = append(parts, splitOutsideBrackets(strings.TrimSuffix(folder, "+"))...)
	}
	last := parts[len(parts)-1]
	if last == "index" || last == "route" {
		parts = parts[:len(parts)-1]
	}
	if len(parts) > 0 {
		last = parts[len(parts)-1]
	}
	for _, part := range parts {
		if !strings.HasPrefix(part, "_") {
			segments = append(segments, flatSegment(strings.TrimSuffix(part, "_")))
		}
	}
	isLayout := strings.HasPrefix(last, "_") && last != "_index"
	return strings.Join(segments, "/"), !isLayout && last != "server" && last != "client"
}

func splitOutsideBrackets(name string) (parts []string) {
	escaped, start := false, 0
	for i, r := range name {
		if escaped = r == '[' || escaped && r != ']'; r == '.' && !escaped {
			parts, start = append(parts, name[start:i]), i+1
		}
	}
	return append(parts, name[start:])
}

// flatSegment writes a segment as the router does: ":id" for $id, "*" for $, and a "?" after one in parentheses.
func flatSegment(part string) string {
	if inner, optional := strings.CutPrefix(part, "("); optional {
		return flatSegment(strings.TrimSuffix(inner, ")")) + "?"
	}
	if part == "$" {
		return "*"
	}
	if name, isParameter := strings.CutPrefix(part, "$"); isParameter {
		part = ":" + name
	}
	return strings.NewReplacer("[", "", "]", "").Replace(part)
}

// readListed reads the calls of route, index and prefix with which routes.ts names each module.
func (f routeFile) readListed(n syntax.Node, prefix string) {
	c := f.Invocation(n)
	switch args := f.Positional(c); {
	case c.Name() == "index" && len(args) > 0:
		f.addListed(args[0], prefix)
	case extract.OneOf(c.Name(), "route", "prefix") && len(args) > 1:
		prefix = routes.Block{Path: prefix}.Under(f.Text(args[0], 0))
		f.addListed(args[1], prefix)
	}
	for child := range n.Children() {
		f.readListed(child, prefix)
	}
}

func (f routeFile) addListed(file syntax.Node, route string) {
	if !file.Is("string") {
		return
	}
	module, e := f.Atom(graph.OpModule, "./"+path.Clean(extract.NameText(file))), f.endpoint()
	page := f.Member(module, "default")
	e.Optional = true
	e.HandlerName, e.Handlers, e.Uses = "loader", []graph.ExprID{f.Member(module, "loader"), page}, []graph.ExprID{page}
	f.add(e, file, "GET", route)
	e.HandlerName, e.Handlers, e.Uses = "action", []graph.ExprID{f.Member(module, "action")}, nil
	f.add(e, file, "POST", route)
}
