package ecma

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/routes"
	"graph/parse/syntax"
)

// ownRoutes finds the routes that a file has by its path, or lists in a table.
func ownRoutes(r *routes.Reader) {
	if strings.Contains(r.Path, "app/") || strings.Contains(r.Path, "pages/") ||
		strings.Contains(r.Path, "routes") || strings.Contains(r.Path, "server/") {
		parts := strings.Split(graph.TrimExt(r.Path), "/")
		f := routeFile{Reader: r, folders: parts[:len(parts)-1], name: parts[len(parts)-1]}
		f.next()
		f.nuxt()
		f.svelteKit()
		f.remix()
	}
	pageTables(r)
}

// routeFile is a file that a framework may make routes of.
type routeFile struct {
	*routes.Reader
	folders []string
	name    string

	// The rest is set for one framework: its name, the files that show it, and what turns its convention off.
	framework string
	needs     []string
	unless    graph.ExprID
}

// next reads the files under app/ and pages/. Private folders have no routes.
func (f routeFile) next() {
	f.framework = "next.js"
	if !routes.Mentions(f.Tree.Text, `'next'`, `"next"`, "NextApiRequest", "NextPage") && f.name != "route" {
		f.needs = []string{"next.config.js", "next.config.mjs", "next.config.ts", "next-env.d.ts"}
	}
	isPrivate := func(segment string) bool { return strings.HasPrefix(segment, "_") }
	switch app, pages := lastRoot(f.folders, "app"), slices.Index(f.folders, "pages"); {
	case app >= 0 && (f.name == "route" || f.name == "page"):
		switch segments := f.folders[app+1:]; {
		case slices.ContainsFunc(segments, isPrivate):
		case f.name == "page":
			f.addExport("default", "GET", withoutGroups(segments))
		default:
			f.addMethods(withoutGroups(segments))
		}
	case pages >= 0 && (app < 0 || app > pages) && !slices.Contains(f.folders[:pages], "components"):
		segments, method := f.segmentsAfter(pages), "GET"
		if len(segments) > 0 && segments[0] == "api" {
			method = graph.AnyMethod
		}
		if !slices.ContainsFunc(segments, isPrivate) {
			f.addExport("default", method, withoutGroups(segments))
		}
	}
}

// nuxt reads the components under pages/, and the handlers under server/, whose names may end in a method.
func (f routeFile) nuxt() {
	f.framework, f.needs = "nuxt", []string{"nuxt.config.ts", "nuxt.config.js", "nitro.config.ts"}
	if pages := slices.Index(f.folders, "pages"); pages >= 0 && strings.HasSuffix(f.Path, ".vue") &&
		!slices.Contains(f.folders[:pages], "components") {
		f.addComponent(withoutGroups(f.segmentsAfter(pages)))
	}
	method := graph.AnyMethod
	if i := strings.LastIndexByte(f.name, '.'); i >= 0 && graph.IsHTTPMethod(strings.ToUpper(f.name[i+1:])) {
		f.name, method = f.name[:i], strings.ToUpper(f.name[i+1:])
	}
	for i := 1; i < len(f.folders); i++ {
		if f.folders[i-1] == "server" && f.folders[i] == "api" {
			f.addExport("default", method, withoutGroups(f.segmentsAfter(i-1)))
		} else if f.folders[i-1] == "server" && f.folders[i] == "routes" {
			f.addExport("default", method, withoutGroups(f.segmentsAfter(i)))
		}
	}
}

// svelteKit reads the files under routes/ whose names start with a plus.
func (f routeFile) svelteKit() {
	root := slices.Index(f.folders, "routes")
	if root < 0 {
		return
	}
	f.framework = "sveltekit"
	switch path := withoutGroups(f.folders[root+1:]); {
	case f.name == "+server":
		f.addMethods(path)
	case strings.HasPrefix(f.name, "+page") && strings.HasSuffix(f.Path, ".svelte"):
		f.addComponent(path)
	case f.name == "+page" || f.name == "+page.server":
		f.addExport("load", "GET", path)
		actions := exportStatement(f.Root(), "actions").Get("declaration/:variable_declarator/value")
		for _, action := range f.Unwrap(actions).All(":pair|:method_definition|:shorthand_property_identifier") {
			e, name := f.endpoint(), extract.NameText(action.Get("key|name").Or(action))
			e.HandlerName, e.Handlers = name, []graph.ExprID{f.Member(f.Expr(actions), name)}
			f.add(e, action, "POST", strings.TrimSuffix(path+"?/"+name, "?/default"))
		}
	}
}

// segmentsAfter is the file's path below one of its folders, where an index stands for its folder.
func (f routeFile) segmentsAfter(folder int) []string {
	if f.name == "index" {
		return f.folders[folder+1:]
	}
	return append(slices.Clone(f.folders[folder+1:]), f.name)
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

// withoutGroups joins the segments of a path, of which groups and slots are no part.
func withoutGroups(segments []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(segments), func(segment string) bool {
		return strings.HasPrefix(segment, "@") || strings.HasPrefix(segment, "(") && strings.HasSuffix(segment, ")")
	}), "/")
}

func (f routeFile) endpoint() routes.Endpoint {
	return routes.Endpoint{Router: routes.Site(f.Root()), Needs: f.needs, Unless: f.unless, Owner: f.Declared(f.File())}
}

func (f routeFile) add(e routes.Endpoint, at syntax.Node, method, path string) {
	fw := &routes.Framework{Name: f.framework}
	f.Create(f.Root(), fw, false, []string{""})
	f.AddEndpoints(fw, e, at, at, []string{method}, []string{path})
}

// addMethods adds a route for each HTTP method that the file exports.
func (f routeFile) addMethods(path string) {
	for _, method := range graph.HTTPMethods {
		f.addExport(method, method, path)
	}
}

// addExport adds a route if the file exports a name, and reports whether it does.
func (f routeFile) addExport(name, method, path string) bool {
	at := exportStatement(f.Root(), name)
	if !at.Exists() {
		return false
	}
	e := f.endpoint()
	e.HandlerName, e.Handlers = name, []graph.ExprID{f.Member(f.Atom(graph.OpModule, ""), name)}
	if value := at.Get("value"); value.Exists() && !f.IsDefinition(value) && wrappedBy(f.Extractor, value) == nil {
		f.HandledAt(&e, value)
	}
	f.add(e, at, method, path)
	return true
}

// addComponent adds a page that the file itself shows. The route takes none of the file's lines.
func (f routeFile) addComponent(path string) {
	e := f.endpoint()
	e.HandlerName, e.Handlers = f.name, []graph.ExprID{f.Declared(f.File())}
	f.add(e, f.Root(), "GET", path)
	added := &f.Routing.Endpoints[len(f.Routing.Endpoints)-1]
	added.Line, added.LastLine, added.Start, added.End, added.Digest = 1, 1, 0, 0, 0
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
