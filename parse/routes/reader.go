package routes

import (
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

type (
	holder   = graph.Holder[graph.ExprID]
	wire     = graph.Wire[graph.ExprID]
	endpoint = graph.Endpoint[graph.ExprID]
)

// reader holds the state of reading one file.
type reader struct {
	*extract.Extractor
	*family
	// imported are the frameworks that the file imports.
	imported []*framework
	traced   map[int]holder
	// assignments is filled when first needed.
	assignments map[extract.Binding][]assignment
	// hinted are the holders that are named like routers.
	hinted []holder
	// argumentCounts says how often each text is an argument of a call that a rule names. It is filled when first needed.
	argumentCounts map[string]int
	// depth counts the steps of a trace, and parts those of the text being spelled.
	depth, parts int
}

func read(x *extract.Extractor, f *family) {
	r := reader{Extractor: x, family: f}
	r.offerPaths()
	r.traced = map[int]holder{}
	if f.own != nil {
		f.own(&r)
	}
	text, flows := x.Tree.Text, r.findSigns()
	if !flows && len(r.imported) == 0 && !slices.ContainsFunc(f.Signs, func(sign string) bool { return strings.Contains(text, sign) }) {
		return
	}
	r.readDeclarations()
	if flows || len(x.Routing.Wires)+len(x.Routing.Endpoints) > 0 {
		r.readFlows()
	}
	r.prune()
	slices.SortStableFunc(x.Routing.Endpoints, func(a, b endpoint) int { return int(a.Line) - int(b.Line) })
}

// findSigns notes the frameworks that the file imports, and reports whether it may handle a router.
// It reads names rather than text, since every file pays for it.
func (r *reader) findSigns() (flows bool) {
	var found uint64
	for name := range r.AllNames {
		if name == "" {
			continue
		}
		for _, clue := range r.clues[name[0]] {
			if strings.HasPrefix(name, clue.text) && (len(name) == len(clue.text) || isSeparator(name[len(clue.text)])) {
				found |= 1 << clue.framework
			}
		}
	}
	for i, fw := range r.Frameworks {
		if found&(1<<i) != 0 {
			r.imported = append(r.imported, fw)
			flows = flows || mentions(r.Tree.Text, fw.Apps...) || mentions(r.Tree.Text, fw.Parts...)
		}
	}
	return flows || found&(1<<len(r.Frameworks)) != 0
}

func isSeparator(c byte) bool { return strings.IndexByte(`./:\`, c) >= 0 }

// readDeclarations reads the calls and annotations that a framework has a rule for.
func (r *reader) readDeclarations() {
	var annotations []syntax.Node
	for i := range r.Tree.Len() {
		switch n := r.Tree.Node(i); r.shape(n) {
		case callShape:
			if len(r.calls[r.invocation(n).name()]) > 0 {
				r.trace(n)
			}
		case annotationShape:
			annotations = append(annotations, n)
		}
	}
	for _, fw := range r.imported {
		if len(fw.Annotations) > 0 {
			r.readAnnotations(fw, annotations)
		}
	}
}

// nameIn is the name under which a framework offers what an expression stands for, or "".
// A constructor such as Router::new reads Router.new, and the module itself "default".
func (r *reader) nameIn(fw *framework, expr graph.ExprID) string {
	names, imported := r.Spelling(expr)
	if len(names) == 0 || !slices.Contains(r.imported, fw) {
		return ""
	}
	name := names[len(names)-1]
	if len(names) > 1 && name == "new" {
		names = names[:len(names)-1]
		name = lastPart(names[len(names)-1]) + ".new"
	}
	if qualifier := append([]string{"."}, names...)[len(names)-1]; !imported && slices.Contains(fw.Qualifier, qualifier) {
		return name
	}
	full := strings.Join(names, ".")
	for _, module := range fw.Modules {
		if tail, within := strings.CutPrefix(full, module); within && tail == "" {
			return "default"
		} else if within && isSeparator(tail[0]) {
			return name
		}
	}
	return ""
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, `./:\`)+1:] }

// routerNamed finds the framework of which an expression names a router's type or constructor.
func (r *reader) routerNamed(expr graph.ExprID) (fw *framework, part bool) {
	for _, fw := range r.imported {
		if name := r.nameIn(fw, expr); slices.Contains(fw.Apps, name) || slices.Contains(fw.Parts, name) {
			return fw, slices.Contains(fw.Parts, name)
		}
	}
	return nil, false
}

// site is the holder of one expression's value.
func site(n syntax.Node) holder { return holder{Site: uint32(n.Index()) + 1} }

// holderOf is a declaration's value, or one of a function's slots.
func (r *reader) holderOf(d *extract.Declaration, slot uint32) holder {
	h := holder{Of: r.Declared(d)}
	if !d.IsNode() && d != r.File() {
		h = site(d.Syntax)
	}
	h.Slot = slot
	return h
}

func (r *reader) addWire(at syntax.Node, w wire) {
	w.Path, w.Test = strings.Clone(w.Path), r.OwnerAt(at).Flags.Has(graph.Test|graph.TestSupport)
	r.Routing.Wires = append(r.Routing.Wires, w)
}

func (r *reader) hold(at syntax.Node, router, source holder) {
	if router != (holder{}) && source != (holder{}) && router != source {
		r.addWire(at, wire{Role: graph.Holds, Router: router, Source: source})
	}
}

// addEndpoints adds a route for each method and path. It is written from the node from to the end of at.
func (r *reader) addEndpoints(fw *framework, e endpoint, from, at syntax.Node, methods, paths []string) {
	e.Framework, e.HandlerName = fw.Name, strings.Clone(e.HandlerName)
	e.Line, e.LastLine, e.Start, e.End = from.Line(), at.LastLine(), from.Start(), at.End()
	e.Digest = uint32(xxh3.HashString(r.Tree.Text[e.Start:e.End]))
	if e.Owner == 0 {
		e.Owner = r.Declared(r.OwnerAt(at))
	}
	for _, path := range paths {
		for _, method := range methods {
			e.Method, e.Path = strings.Clone(method), strings.Clone(fw.piece(path))
			r.Routing.Endpoints = append(r.Routing.Endpoints, e)
		}
	}
}

// piece is a piece of path as it is to be joined with others.
func (fw *framework) piece(path string) string {
	if fw.Anchored {
		path = unanchored(path)
	}
	if fw.Tokens {
		path = lowerTokens(path)
	}
	if fw.Lax && path == "/" {
		return ""
	}
	return path
}

// paths spells an argument that is a path or a list of them. An absent one is the empty path.
func (r *reader) paths(n syntax.Node) []string {
	if paths := r.texts(n); len(paths) > 0 {
		return paths
	}
	return []string{""}
}

// methodsIn spells an argument that is an HTTP method or a list of them.
func (r *reader) methodsIn(nodes ...syntax.Node) (methods []string) {
	for _, n := range nodes {
		for _, item := range r.items(r.constant(n)) {
			method := methodIn(item.Text())
			if r.shape(r.bare(item)) == textShape && method == graph.AnyMethod && r.text(item, 0) != "*" {
				method = strings.ToUpper(r.text(item, 0))
			}
			if !slices.Contains(methods, method) {
				methods = append(methods, method)
			}
		}
	}
	return methods
}
