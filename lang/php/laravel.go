package php

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/english"
	"graph/parse/extract"
	"graph/parse/routes"
	"graph/parse/syntax"
)

type laravel struct{ *routes.Reader }

// laravelRoutes finds the routes that are declared through Laravel's Route facade.
func laravelRoutes(file *routes.Reader) {
	r := laravel{file}
	name := routes.RouteFileName(r.Path)
	bootstraps := strings.HasSuffix("/"+r.Path, "/bootstrap/app.php")
	if !bootstraps && (!strings.Contains(r.Tree.Text, "Route::") ||
		name == "" && !strings.Contains(r.Tree.Text, `Facades\Route;`)) {
		return
	}
	prefix := ""
	if name == "api" {
		prefix = "/api"
	}
	r.walk(r.Root(), r.FileRouter(&routes.Framework{Name: "laravel"}, prefix, !extract.OneOf(name, "", "api", "web")))
}

func (r laravel) walk(n syntax.Node, b routes.Block) {
	for child := range n.Children() {
		switch chain := r.chain(child); {
		case len(chain) > 0:
			r.readChain(chain, b)
		case strings.HasPrefix(child.Kind(), "require") || strings.HasPrefix(child.Kind(), "include"):
			r.load(b, child)
		case r.Invocation(child).Name() == "withRouting":
			r.readBootstrap(r.Invocation(child), b)
		default:
			r.walk(child, b)
		}
	}
}

// readBootstrap mounts the route files that an application is configured with.
func (r laravel) readBootstrap(c routes.Invocation, b routes.Block) {
	api := b
	if api.Path = b.Under("api"); r.Argument(c, routes.Keyword("apiPrefix")).Exists() {
		api.Path = b.Under(r.Text(r.Argument(c, routes.Keyword("apiPrefix")), 0))
	}
	for _, file := range r.Items(r.Argument(c, routes.Keyword("web"))) {
		r.load(b, file)
	}
	for _, file := range r.Items(r.Argument(c, routes.Keyword("api"))) {
		r.load(api, file)
	}
	r.walk(c.Node, b)
}

// chain lists the calls of Route::a()->b() in order, or nothing if n is no such chain.
func (r laravel) chain(n syntax.Node) (calls []routes.Invocation) {
	for ; r.Shape(n) == routes.CallShape; n = calls[len(calls)-1].Receiver {
		calls = append(calls, r.Invocation(n))
	}
	if !extract.OneOf(n.Text(), `Route`, `\Route`, `\Illuminate\Support\Facades\Route`) {
		return nil
	}
	slices.Reverse(calls)
	return calls
}

// load mounts the file whose path ends an expression such as base_path('routes/api.php').
func (r laravel) load(b routes.Block, n syntax.Node) {
	for i := n.After() - 1; i >= n.Index() && n.Exists(); i-- {
		if text := r.Tree.Node(i); r.Shape(text) == routes.TextShape {
			file := r.Text(text, 0)
			beside := path.Join(path.Dir(r.Path), file)
			if text.Get("../left").Text() == "__DIR__" {
				r.MountFile(b, n, beside)
			} else if name := cmp.Or(routes.RouteFileName(file), routes.RouteFileName(beside)); name != "" {
				r.MountFile(b, n, name)
			}
			return
		}
	}
}

func (r laravel) setting(chain []routes.Invocation, name string) syntax.Node {
	return append(r.settings(chain, name), syntax.Node{})[0]
}

// settings finds what a chain gives under a name: in a call of that name, or under that key of an array.
func (r laravel) settings(chain []routes.Invocation, name string) []syntax.Node {
	for _, c := range chain {
		if c.Name() == name {
			return r.Positional(c)
		}
		// Their keys are the project's own.
		if extract.OneOf(c.Name(), "view", "inertia", "where", "parameters", "names") {
			continue
		}
		if value := valueUnder(name, c.Node.All("arguments/*/:array_creation_expression/*")); value.Exists() {
			return []syntax.Node{value}
		}
	}
	return nil
}

// valueUnder finds a key among the items of an array.
func valueUnder(key string, items []syntax.Node) syntax.Node {
	for _, item := range items {
		if item.First() != item.Last() && extract.NameText(item.First()) == key {
			return item.Last()
		}
	}
	return syntax.Node{}
}

func (r laravel) readChain(chain []routes.Invocation, b routes.Block) {
	b.Path = b.Under(r.Paths(r.setting(chain, "prefix"))[0])
	b.Name += r.Paths(r.setting(chain, "name").Or(r.setting(chain, "as")))[0]
	b.Controller = cmp.Or(r.className(b, r.setting(chain, "controller")), b.Controller)
	if module := r.Paths(r.setting(chain, "namespace"))[0]; module != "" && !strings.Contains(module, "$") {
		b.Module = r.qualified(b, module)
	}
	for _, c := range chain {
		args := r.Positional(c)
		switch name := c.Name(); {
		case extract.OneOf(name, "get", "post", "put", "patch", "delete", "options", "any"):
			uri, action := r.Argument(c, routes.Keyword("uri").Or(1)), r.Argument(c, routes.Keyword("action").Or(2))
			if uri.Exists() && action.Exists() {
				r.add(chain, c, b, r.handler(b, r.setting([]routes.Invocation{c}, "uses").Or(action)),
					[]string{graph.MethodIn(name)}, r.Text(uri, 0))
			}
		case len(args) == 0:
		case name == "group" && r.IsDefinition(args[len(args)-1]):
			r.walk(args[len(args)-1], b)
		case name == "group":
			r.load(b, args[len(args)-1])
		case name == "resources" || name == "apiResources":
			for _, item := range args[0].All("*") {
				r.readResource(chain, c, b, item.First(), item.Last())
			}
		case name == "fallback":
			r.add(chain, c, b, r.handler(b, args[0]), []string{"GET"}, routes.FallbackPath)
		case len(args) == 1:
		case name == "match" && len(args) > 2:
			r.add(chain, c, b, r.handler(b, args[2]), r.MethodsIn(args[0]), r.Text(args[1], 0))
		case extract.OneOf(name, "view", "inertia", "redirect", "permanentRedirect"):
			method := graph.AnyMethod
			if extract.OneOf(name, "view", "inertia") {
				method = "GET"
			}
			r.add(chain, c, b, routes.Endpoint{Router: b.Router, HandlerName: name + "()"}, []string{method},
				r.Text(args[0], 0))
		case name == "resource" || name == "apiResource":
			r.readResource(chain, c, b, args[0], args[1])
		}
	}
}

func (r laravel) add(chain []routes.Invocation, c routes.Invocation, b routes.Block, e routes.Endpoint,
	methods []string, path string) {
	if e.Names == nil && r.setting(chain, "name").Or(r.setting(chain, "as")).Exists() {
		e.Names = []string{b.Name}
	}
	r.AddEndpoints(b.Framework, e, c.NameAt, chain[len(chain)-1].Node, methods, []string{b.Under(path)})
}

// className is the class that C::class or a string names, in a form for Class.
func (r laravel) className(b routes.Block, n syntax.Node) string {
	switch r.Shape(n) {
	case routes.MemberShape:
		return n.First().Text()
	case routes.TextShape:
		return r.qualified(b, r.Text(n, 0))
	}
	return ""
}

func (r laravel) qualified(b routes.Block, name string) string {
	if strings.HasPrefix(name, `\`) || strings.HasPrefix(name, `App\`) {
		return `\` + strings.TrimPrefix(name, `\`)
	}
	return cmp.Or(b.Module, `\App\Http\Controllers`) + `\` + name
}

func (r laravel) action(b routes.Block, at syntax.Node, class, method string) routes.Endpoint {
	return r.ToAction(b, routes.LastPart(class)+"@"+method, method, Class(r.Extractor, class, at))
}

// handler reads [C::class, 'm'], 'C@m', a method of the group's controller, a class to invoke, or a closure.
func (r laravel) handler(b routes.Block, n syntax.Node) routes.Endpoint {
	switch items := r.Items(n); {
	case r.Shape(n) == routes.ListShape && len(items) == 2 && r.Shape(items[1]) == routes.TextShape:
		return r.action(b, n, r.className(b, items[0]), r.Text(items[1], 0))
	case r.Shape(n) == routes.TextShape && strings.Contains(n.Text(), "@"):
		class, method, _ := strings.Cut(r.Text(n, 0), "@")
		return r.action(b, n, r.qualified(b, class), method)
	case r.Shape(n) == routes.TextShape && b.Controller != "":
		return r.action(b, n, b.Controller, r.Text(n, 0))
	case r.className(b, n) != "":
		return r.action(b, n, r.className(b, n), "__invoke")
	}
	e := routes.Endpoint{Router: b.Router}
	r.HandledAt(&e, n)
	return e
}

func (r laravel) readResource(chain []routes.Invocation, c routes.Invocation, b routes.Block,
	name, controller syntax.Node) {
	const forms = 2 // create and edit, which an API lacks
	actions := r.Actions
	if strings.HasPrefix(c.Name(), "api") {
		actions = actions[:len(actions)-forms]
	}
	collection, member := r.resourcePaths(chain, r.Text(name, 0))
	for _, action := range r.Chosen(actions, r.settings(chain, "only"), r.settings(chain, "except")) {
		full := collection + action.Path
		if tail, ofMember := strings.CutPrefix(action.Path, "/{}"); ofMember {
			full = member + tail
		}
		e := r.action(b, controller, r.className(b, controller), action.Name)
		e.Names = []string{b.Name + path.Base(r.Text(name, 0)) + "." + action.Name}
		r.add(chain, c, b, e, []string{action.Method}, full)
	}
}

// resourcePaths reads a name such as "photos.comments", in which each part brings its parameter.
func (r laravel) resourcePaths(chain []routes.Invocation, name string) (collection, member string) {
	shallow := slices.ContainsFunc(chain, func(c routes.Invocation) bool { return c.Name() == "shallow" }) ||
		r.setting(chain, "shallow").Text() == "true"
	own := ""
	for part := range strings.SplitSeq(name, ".") {
		param := english.Singular(routes.LastPart(part))
		if given := valueUnder(routes.LastPart(part), r.setting(chain, "parameters").All("*")); given.Exists() {
			param = r.Text(given, 0)
		}
		own = "/" + part + "/{" + strings.ReplaceAll(param, "-", "_") + "}"
		collection, member = member+"/"+part, member+own
	}
	if shallow && strings.Contains(name, ".") {
		return collection, name[:max(strings.LastIndexByte(name, '/'), 0)] + own
	}
	return collection, member
}
