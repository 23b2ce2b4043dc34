package ecma

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/routes"
	"graph/parse/syntax"
)

// nextRoutes finds the routes that Next.js makes of the files under app/ and pages/.
func nextRoutes(r *routes.Reader) {
	if !strings.Contains(r.Path, "app/") && !strings.Contains(r.Path, "pages/") {
		return
	}
	parts := strings.Split(graph.TrimExt(r.Path), "/")
	folders, name := parts[:len(parts)-1], parts[len(parts)-1]
	configs := []string{"next.config.js", "next.config.mjs", "next.config.ts", "next-env.d.ts"}
	e := routes.Endpoint{Router: routes.Site(r.Root()), Needs: configs, Owner: r.Declared(r.File())}
	if routes.Mentions(r.Tree.Text, `'next'`, `"next"`, "NextApiRequest", "NextPage") {
		e.Needs = nil
	}
	switch app, pages := lastRoot(folders, "app"), slices.Index(folders, "pages"); {
	case app >= 0 && name == "route":
		e.Needs = nil
		for _, method := range graph.HTTPMethods {
			addNextRoute(r, e, method, method, folders[app+1:])
		}
	case app >= 0 && name == "page":
		addNextRoute(r, e, "default", "GET", folders[app+1:])
	case pages >= 0 && (app < 0 || app > pages):
		segments, method := parts[pages+1:], "GET"
		if segments[0] == "api" {
			method = graph.AnyMethod
		}
		if name == "index" {
			segments = segments[:len(segments)-1]
		}
		if !slices.Contains(folders[:pages], "components") {
			addNextRoute(r, e, "default", method, segments)
		}
	}
}

// lastRoot finds the folder of a name that lies in src/ or in a workspace's member, or else the first.
func lastRoot(folders []string, name string) int {
	for i := 1; i < len(folders); i++ {
		if folders[i] == name && (folders[i-1] == "src" || i > 1 && extract.OneOf(folders[i-2], "apps", "packages")) {
			return i
		}
	}
	return slices.Index(folders, name)
}

// addNextRoute adds a route if the file exports a name.
// Groups and slots are no part of a path, and private folders have none.
func addNextRoute(r *routes.Reader, e routes.Endpoint, name, method string, segments []string) {
	at := exportStatement(r.Root(), name)
	if !at.Exists() || slices.ContainsFunc(segments, func(segment string) bool {
		return strings.HasPrefix(segment, "_")
	}) {
		return
	}
	segments = slices.DeleteFunc(slices.Clone(segments), func(segment string) bool {
		return strings.HasPrefix(segment, "@") || strings.HasPrefix(segment, "(") && strings.HasSuffix(segment, ")")
	})
	fw := &routes.Framework{Name: "next.js"}
	e.HandlerName, e.Handlers = name, []graph.ExprID{r.Member(r.Atom(graph.OpModule, ""), name)}
	if value := at.Get("value"); value.Exists() && !r.IsDefinition(value) {
		r.HandledAt(&e, value)
	}
	r.Create(r.Root(), fw, false, []string{""})
	r.AddEndpoints(fw, e, at, at, []string{method}, []string{strings.Join(segments, "/")})
}

// exportStatement finds the statement that exports a name.
func exportStatement(root syntax.Node, name string) syntax.Node {
	for _, statement := range root.All(":export_statement") {
		declaration := statement.Get("declaration|value")
		names := slices.Concat(declaration.All("name"), declaration.All(":variable_declarator/name"),
			declaration.All(":variable_declarator/name/*"), statement.All(":export_clause/*/$"))
		if extract.HasWord(statement.TextBefore(declaration), "default") && declaration.Exists() {
			names = nil
			if name == "default" {
				return statement
			}
		}
		if slices.ContainsFunc(names, func(n syntax.Node) bool { return n.Text() == name }) {
			return statement
		}
	}
	return syntax.Node{}
}
