package routes

import (
	"cmp"
	"strings"

	"graph/graph"
	"graph/parse/english"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// Rails finds the routes that a Rails application or engine draws.
func Rails(class ClassFinder) Custom {
	return func(r *reader) { (&rails{reader: r, class: class}).read() }
}

type rails struct {
	*reader
	class ClassFinder
	// engine is the module in which an engine's controllers may be.
	engine   string
	concerns map[string]syntax.Node
	steps    int
}

// railsBlock also knows the resource around it.
type railsBlock struct {
	block
	// outer is the path without the resources around, where shallow ones have their members.
	member, collection, outer string
	shallow                   bool
}

func (r *rails) read() {
	drawn := strings.Contains("/"+r.Path, "/config/routes/")
	if !drawn && !strings.Contains(r.Tree.Text, "routes.") {
		return
	}
	fw := &framework{Name: "rails"}
	r.concerns = map[string]syntax.Node{}
	for i := range r.Tree.Len() {
		c := r.invocation(r.Tree.Node(i))
		routes := r.invocation(c.receiver)
		if !extract.Among(c.name(), "draw append prepend") || routes.name() != "routes" || !c.node.Get("block").Exists() {
			continue
		}
		b := block{fw: fw, router: site(c.node)}
		engine, isEngine := strings.CutSuffix(routes.receiver.Text(), "::Engine")
		if r.engine = ""; isEngine {
			b.router, r.engine = holder{Of: r.Expr(routes.receiver)}, engine
		}
		r.addWire(c.node, wire{Role: graph.Creates, Router: b.router, Framework: fw.Name, Part: isEngine})
		r.walk(c.node.Get("block"), railsBlock{block: b})
		drawn = false
	}
	if drawn {
		r.walk(r.Root(), railsBlock{block: r.fileRouter(fw, "", true)})
	}
}

func (r *rails) walk(n syntax.Node, b railsBlock) {
	const mostSteps = 200_000 // concerns can multiply
	r.steps++
	if r.depth++; r.depth < maxNesting && r.steps < mostSteps {
		for child := range n.Children() {
			if c := r.invocation(child); r.shape(child) != callShape || c.receiver.Exists() || !r.readCall(c, b) {
				r.walk(child, b)
			}
		}
	}
	r.depth--
}

// option spells the first value of a named argument, or of the argument at a position.
func (r *rails) option(c invocation, at position, key string) string {
	return r.paths(r.argument(c, named(key).or(at)))[0]
}

func (r *rails) readCall(c invocation, b railsBlock) (known bool) {
	body := c.node.Get("block")
	switch name := c.name(); name {
	case "get", "post", "put", "patch", "delete", "options", "match", "root":
		r.readRoute(c, b)
		return true
	case "resources", "resource":
		for _, resource := range r.positional(c) {
			r.readResource(c, b, r.text(resource, 0), name == "resources")
		}
		return true
	case "namespace":
		b.module += cmp.Or(r.option(c, 0, "module"), r.option(c, 1, "")) + "/"
		b.path, b.outer = b.under(r.option(c, 1, "path")), block{path: b.outer}.under(r.option(c, 1, "path"))
	case "scope":
		if module := r.option(c, 0, "module"); module != "" {
			b.module += module + "/"
		}
		b.controller = cmp.Or(r.option(c, 0, "controller"), b.controller)
		b.path, b.outer = b.under(r.option(c, 1, "path")), block{path: b.outer}.under(r.option(c, 1, "path"))
	case "controller":
		b.controller = r.option(c, 1, "")
	case "member", "collection":
		b = b.on(name)
	case "shallow":
		b.shallow = true
	case "concern":
		r.concerns[r.option(c, 1, "")] = body
		return true
	case "concerns":
		r.useConcerns(b, r.positional(c)...)
	case "draw":
		r.mountFile(b.block, c.node, r.option(c, 1, ""))
	case "mount":
		r.readMount(c, b)
	default:
		return false
	}
	r.walk(body, b)
	return true
}

func (b railsBlock) on(where string) railsBlock {
	switch where {
	case "member":
		b.path = b.member
	case "collection":
		b.path = b.collection
	case "new":
		b.path = b.collection + "/new"
	}
	return b
}

func (r *rails) useConcerns(b railsBlock, lists ...syntax.Node) {
	for _, list := range lists {
		for _, name := range r.texts(list) {
			body := r.concerns[name]
			delete(r.concerns, name) // it may not use itself
			r.walk(body, b)
			r.concerns[name] = body
		}
	}
}

// rocket finds the pair in get "path" => "target".
func (r *rails) rocket(c invocation) (key, value syntax.Node) {
	if pair := c.node.Get("arguments/0"); r.shape(pair) == pairShape && !strings.HasSuffix(pair.First().Kind(), "symbol") {
		return pair.First(), pair.Last()
	}
	return syntax.Node{}, syntax.Node{}
}

func (r *rails) readMount(c invocation, b railsBlock) {
	app, at := r.rocket(c)
	app, path := app.Or(r.argument(c, first)), b.under(r.paths(at.Or(r.argument(c, named("at"))))[0])
	e := endpoint{Router: b.router, Delegate: holder{Of: r.Expr(app)}}
	r.handledAt(&e, app)
	r.addEndpoints(b.fw, e, c.node, c.node, []string{graph.AnyMethod}, []string{path})
	r.addWire(c.node, wire{Role: graph.Mounts, Router: b.router, Source: e.Delegate, Path: path})
}

func (r *rails) readRoute(c invocation, b railsBlock) {
	key, to := r.rocket(c)
	to = to.Or(r.argument(c, named("to")))
	written, methods := r.paths(key.Or(r.argument(c, first)))[0], r.methodsIn(r.argument(c, named("via")))
	if c.name() == "root" {
		written, methods, to = "", []string{"GET"}, to.Or(r.argument(c, first))
	} else if len(methods) == 0 {
		methods = []string{methodIn(c.name())}
	}
	b = b.on(r.option(c, 0, "on"))
	// Without a target, "photos/search" names its own controller and action.
	controller, action := "", strings.ReplaceAll(strings.Trim(written, "/"), "-", "_")
	if i := strings.LastIndexByte(action, '/'); i >= 0 && b.controller == "" {
		controller, action = action[:i], action[i+1:]
	}
	if r.shape(to) == textShape {
		if named, method, has := strings.Cut(r.text(to, 0), "#"); has {
			controller, action = named, method
		} else {
			action = named
		}
	}
	e := r.action(b, c.node, cmp.Or(r.option(c, 0, "controller"), controller, b.controller), cmp.Or(r.option(c, 0, "action"), action))
	if to.Exists() && r.shape(to) != textShape {
		e = endpoint{Router: b.router}
		r.handledAt(&e, to)
	}
	r.addEndpoints(b.fw, e, c.node, c.node, methods, []string{b.under(cmp.Or(r.option(c, 0, "path"), written))})
}

func (r *rails) action(b railsBlock, at syntax.Node, controller, action string) endpoint {
	controller, absolute := strings.CutPrefix(controller, "/")
	if !absolute {
		controller = b.module + controller
	}
	name := ""
	for part := range strings.SplitSeq(controller, "/") {
		name += "::" + extract.PascalCase(part, "_")
	}
	classes := []graph.ExprID{r.class(r.Extractor, name+"Controller", at)}
	if r.engine != "" {
		classes = []graph.ExprID{r.class(r.Extractor, r.engine+name+"Controller", at), classes[0]}
	}
	return r.toAction(b.block, controller+"#"+action, action, classes...)
}

// railsActions have an ":id" where their path starts with a member's.
var railsActions = [...]resourceAction{
	{"index", "GET", ""}, {"create", "POST", ""}, {"new", "GET", "/new"}, {"edit", "GET", ":id/edit"},
	{"show", "GET", ":id"}, {"update", "PATCH", ":id"}, {"update", "PUT", ":id"}, {"destroy", "DELETE", ":id"},
}

func (r *rails) readResource(c invocation, b railsBlock, name string, many bool) {
	segment, param, actions := cmp.Or(r.option(c, 0, "path"), name), cmp.Or(r.option(c, 0, "param"), "id"), railsActions[:]
	b.shallow = b.shallow || r.argument(c, named("shallow")).Text() == "true"
	if module := r.option(c, 0, "module"); module != "" {
		b.module += module + "/"
	}
	b.collection, b.controller = b.under(segment), name
	if b.member, b.path = b.collection, b.collection; !many {
		b.controller, actions = english.Plural(name), actions[1:]
	} else {
		if b.shallow {
			b.path = block{path: b.outer}.under(segment)
		}
		b.member, b.path = b.path+"/:"+param, b.path+"/:"+english.Singular(name)+"_"+param
	}
	b.controller = cmp.Or(r.option(c, 0, "controller"), b.controller)
	for _, action := range r.chosen(actions, r.argument(c, named("only")).All("."), r.argument(c, named("except")).All(".")) {
		path := b.collection + action.Path
		if tail, ofMember := strings.CutPrefix(action.Path, ":id"); ofMember {
			path = b.member + tail
		}
		r.addEndpoints(b.fw, r.action(b, c.node, b.controller, action.Name), c.node, c.node.Get("arguments"), []string{action.Method}, []string{path})
	}
	r.useConcerns(b, r.argument(c, named("concerns")))
	r.walk(c.node.Get("block"), b)
}
