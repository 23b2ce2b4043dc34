package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/english"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// Laravel finds the routes that are declared through Laravel's Route facade.
func Laravel(class ClassFinder) Custom {
	return func(r *reader) { laravel{r, class}.read() }
}

type laravel struct {
	*reader
	class ClassFinder
}

func (r laravel) read() {
	name := routeFileName(r.Path)
	bootstraps := strings.HasSuffix("/"+r.Path, "/bootstrap/app.php")
	if !bootstraps && (!strings.Contains(r.Tree.Text, "Route::") || name == "" && !strings.Contains(r.Tree.Text, `Facades\Route;`)) {
		return
	}
	prefix := ""
	if name == "api" {
		prefix = "/api"
	}
	r.walk(r.Root(), r.fileRouter(&framework{Name: "laravel"}, prefix, name != "" && name != "api" && name != "web"))
}

func (r laravel) walk(n syntax.Node, b block) {
	for child := range n.Children() {
		switch chain := r.chain(child); {
		case len(chain) > 0:
			r.readChain(chain, b)
		case strings.HasPrefix(child.Kind(), "require") || strings.HasPrefix(child.Kind(), "include"):
			r.load(b, child)
		case r.invocation(child).name() == "withRouting":
			r.readBootstrap(r.invocation(child), b)
		default:
			r.walk(child, b)
		}
	}
}

// readBootstrap mounts the route files that an application is configured with.
func (r laravel) readBootstrap(c invocation, b block) {
	api := b
	if api.path = b.under("api"); r.argument(c, named("apiPrefix")).Exists() {
		api.path = b.under(r.text(r.argument(c, named("apiPrefix")), 0))
	}
	for _, file := range r.items(r.argument(c, named("web"))) {
		r.load(b, file)
	}
	for _, file := range r.items(r.argument(c, named("api"))) {
		r.load(api, file)
	}
	r.walk(c.node, b)
}

// chain lists the calls of Route::a()->b() in order, or nothing if n is no such chain.
func (r laravel) chain(n syntax.Node) (calls []invocation) {
	for ; r.shape(n) == callShape; n = calls[len(calls)-1].receiver {
		calls = append(calls, r.invocation(n))
	}
	if !extract.Among(n.Text(), `Route \Route \Illuminate\Support\Facades\Route`) {
		return nil
	}
	slices.Reverse(calls)
	return calls
}

// load mounts the file whose path ends an expression such as base_path('routes/api.php').
func (r laravel) load(b block, n syntax.Node) {
	for i := n.After() - 1; i >= n.Index() && n.Exists(); i-- {
		if text := r.Tree.Node(i); r.shape(text) == textShape {
			file := r.text(text, 0)
			beside := path.Join(path.Dir(r.Path), file)
			if text.Get("../left").Text() == "__DIR__" {
				r.mountFile(b, n, beside)
			} else if name := cmp.Or(routeFileName(file), routeFileName(beside)); name != "" {
				r.mountFile(b, n, name)
			}
			return
		}
	}
}

func (r laravel) setting(chain []invocation, name string) syntax.Node {
	return append(r.settings(chain, name), syntax.Node{})[0]
}

// settings finds what a chain gives under a name: in a call of that name, or under that key of an array.
func (r laravel) settings(chain []invocation, name string) []syntax.Node {
	for _, c := range chain {
		if c.name() == name {
			return r.positional(c)
		}
		if extract.Among(c.name(), "view inertia where parameters names") { // their keys are the project's own
			continue
		}
		if value := valueUnder(name, c.node.All("arguments/*/:array_creation_expression/*")); value.Exists() {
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

func (r laravel) readChain(chain []invocation, b block) {
	b.path, b.controller = b.under(r.paths(r.setting(chain, "prefix"))[0]), cmp.Or(r.className(b, r.setting(chain, "controller")), b.controller)
	if module := r.paths(r.setting(chain, "namespace"))[0]; module != "" && !strings.Contains(module, "$") {
		b.module = r.qualified(b, module)
	}
	for _, c := range chain {
		args := r.positional(c)
		switch name := c.name(); {
		case extract.Among(name, "get post put patch delete options any"):
			if uri, action := r.argument(c, named("uri").or(1)), r.argument(c, named("action").or(2)); uri.Exists() && action.Exists() {
				r.add(chain, c, b, r.handler(b, r.setting([]invocation{c}, "uses").Or(action)), []string{methodIn(name)}, r.text(uri, 0))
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
			r.add(chain, c, b, r.handler(b, args[0]), []string{"GET"}, fallbackPath)
		case len(args) == 1:
		case name == "match" && len(args) > 2:
			r.add(chain, c, b, r.handler(b, args[2]), r.methodsIn(args[0]), r.text(args[1], 0))
		case extract.Among(name, "view inertia redirect permanentRedirect"):
			method := graph.AnyMethod
			if extract.Among(name, "view inertia") {
				method = "GET"
			}
			r.add(chain, c, b, endpoint{Router: b.router, HandlerName: name + "()"}, []string{method}, r.text(args[0], 0))
		case name == "resource" || name == "apiResource":
			r.readResource(chain, c, b, args[0], args[1])
		}
	}
}

func (r laravel) add(chain []invocation, c invocation, b block, e endpoint, methods []string, path string) {
	r.addEndpoints(b.fw, e, c.nameAt, chain[len(chain)-1].node, methods, []string{b.under(path)})
}

// className is the class that C::class or a string names, in a form for ClassFinder.
func (r laravel) className(b block, n syntax.Node) string {
	switch r.shape(n) {
	case memberShape:
		return n.First().Text()
	case textShape:
		return r.qualified(b, r.text(n, 0))
	}
	return ""
}

func (r laravel) qualified(b block, name string) string {
	if strings.HasPrefix(name, `\`) || strings.HasPrefix(name, `App\`) {
		return `\` + strings.TrimPrefix(name, `\`)
	}
	return cmp.Or(b.module, `\App\Http\Controllers`) + `\` + name
}

func (r laravel) action(b block, at syntax.Node, class, method string) endpoint {
	return r.toAction(b, lastPart(class)+"@"+method, method, r.class(r.Extractor, class, at))
}

// handler reads [C::class, 'm'], 'C@m', a method of the group's controller, a class to invoke, or a closure.
func (r laravel) handler(b block, n syntax.Node) endpoint {
	switch items := r.items(n); {
	case r.shape(n) == listShape && len(items) == 2 && r.shape(items[1]) == textShape:
		return r.action(b, n, r.className(b, items[0]), r.text(items[1], 0))
	case r.shape(n) == textShape && strings.Contains(n.Text(), "@"):
		class, method, _ := strings.Cut(r.text(n, 0), "@")
		return r.action(b, n, r.qualified(b, class), method)
	case r.shape(n) == textShape && b.controller != "":
		return r.action(b, n, b.controller, r.text(n, 0))
	case r.className(b, n) != "":
		return r.action(b, n, r.className(b, n), "__invoke")
	}
	e := endpoint{Router: b.router}
	r.handledAt(&e, n)
	return e
}

// laravelActions have "{}" for the resource's parameter.
var laravelActions = [...]resourceAction{
	{"index", "GET", ""}, {"store", "POST", ""}, {"show", "GET", "/{}"}, {"update", "PUT", "/{}"}, {"update", "PATCH", "/{}"},
	{"destroy", "DELETE", "/{}"}, {"create", "GET", "/create"}, {"edit", "GET", "/{}/edit"},
}

func (r laravel) readResource(chain []invocation, c invocation, b block, name, controller syntax.Node) {
	const forms = 2 // create and edit, which an API lacks
	actions := laravelActions[:]
	if strings.HasPrefix(c.name(), "api") {
		actions = actions[:len(actions)-forms]
	}
	collection, member := r.resourcePaths(chain, r.text(name, 0))
	for _, action := range r.chosen(actions, r.settings(chain, "only"), r.settings(chain, "except")) {
		full := collection + action.Path
		if tail, ofMember := strings.CutPrefix(action.Path, "/{}"); ofMember {
			full = member + tail
		}
		r.add(chain, c, b, r.action(b, controller, r.className(b, controller), action.Name), []string{action.Method}, full)
	}
}

// resourcePaths reads a name such as "photos.comments", in which each part brings its parameter.
func (r laravel) resourcePaths(chain []invocation, name string) (collection, member string) {
	shallow := slices.ContainsFunc(chain, func(c invocation) bool { return c.name() == "shallow" }) || r.setting(chain, "shallow").Text() == "true"
	own := ""
	for part := range strings.SplitSeq(name, ".") {
		param := english.Singular(lastPart(part))
		if given := valueUnder(lastPart(part), r.setting(chain, "parameters").All("*")); given.Exists() {
			param = r.text(given, 0)
		}
		own = "/" + part + "/{" + strings.ReplaceAll(param, "-", "_") + "}"
		collection, member = member+"/"+part, member+own
	}
	if shallow && strings.Contains(name, ".") {
		return collection, name[:max(strings.LastIndexByte(name, '/'), 0)] + own
	}
	return collection, member
}
