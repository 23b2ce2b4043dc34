package routes

import (
	"graph/graph"
	"graph/parse/syntax"
)

// addGuards reads a call that gives a router middleware.
func (r *Reader) addGuards(rule rule, c Invocation, router Holder) {
	middleware := r.middlewareIn(c, rule.Middleware)
	if d := r.Annotated(c.Node.Parent()); rule.Decorates && d != nil {
		middleware = []graph.ExprID{r.Declared(d)}
	}
	w := Wire{Router: router}
	if rule.framework.Ordered {
		w.Line = c.Node.LastLine()
	}
	for _, w.Path = range r.Paths(r.pathOf(rule, c)) {
		r.guard(c, rule.framework, w, middleware...)
	}
}

// middlewareIn lists the functions that some arguments name, with those that make or wrap them.
func (r *Reader) middlewareIn(c Invocation, wanted Argument) (found []graph.ExprID) {
	args := []syntax.Node{r.Argument(c, wanted)}
	if wanted.At == rest {
		args = r.Positional(c)
	}
	for _, arg := range args {
		if arg.Exists() {
			found = append(found, r.handlersIn(arg).all()...)
		}
	}
	return found
}

func (r *Reader) guard(c Invocation, fw *Framework, w Wire, middleware ...graph.ExprID) {
	w.Role, w.Framework = graph.Guards, fw.Name
	for _, w.Source.Of = range middleware {
		r.AddWire(c.Node, w)
	}
}
