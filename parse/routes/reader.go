package routes

import (
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// The routing facts, as one file holds them.
type (
	Holder   = graph.Holder[graph.ExprID]
	Wire     = graph.Wire[graph.ExprID]
	Endpoint = graph.Endpoint[graph.ExprID]
)

// Reader finds the routes of one file.
type Reader struct {
	*extract.Extractor
	*family
	// imported are the frameworks that the file imports.
	imported []*Framework
	traced   map[int]Holder
	// assignments is filled when first needed.
	assignments map[extract.Binding][]assignment
	// hinted are the holders that are named like routers.
	hinted []Holder
	// argumentCounts says how often each text is an argument of a call that a rule names.
	// It is filled when first needed.
	argumentCounts map[string]int
	// depth counts the steps of a trace, and parts those of the text being spelled.
	depth, parts int
}

func read(x *extract.Extractor, f *family) {
	r := Reader{Extractor: x, family: f}
	r.traced = map[int]Holder{}
	if f.own != nil {
		f.own(&r)
	}
	text, flows := x.Tree.Text, r.findSigns()
	if !flows && len(r.imported) == 0 &&
		!slices.ContainsFunc(f.Signs, func(sign string) bool { return strings.Contains(text, sign) }) {
		return
	}
	r.readDeclarations()
	if flows || len(x.Routing.Wires)+len(x.Routing.Endpoints) > 0 {
		r.readFlows()
	}
	r.prune()
	slices.SortStableFunc(x.Routing.Endpoints, func(a, b Endpoint) int { return int(a.Line) - int(b.Line) })
}

// findSigns notes the frameworks that the file imports, and reports whether it may handle a router.
// It reads names rather than text, since every file pays for it.
func (r *Reader) findSigns() (flows bool) {
	var found uint64
	for name := range r.AllNames {
		if name == "" {
			continue
		}
		for _, clue := range r.clues[name[0]] {
			if strings.HasPrefix(name, clue.text) &&
				(len(name) == len(clue.text) || isSeparator(name[len(clue.text)])) {
				found |= 1 << clue.framework
			}
		}
	}
	for i, fw := range r.Frameworks {
		if found&(1<<i) != 0 {
			r.imported = append(r.imported, fw)
			flows = flows || Mentions(r.Tree.Text, fw.Apps...) || Mentions(r.Tree.Text, fw.Parts...)
		}
	}
	return flows || found&(1<<len(r.Frameworks)) != 0
}

func isSeparator(c byte) bool { return strings.IndexByte(`./:\`, c) >= 0 }

// readDeclarations reads the calls and annotations that a framework has a rule for.
func (r *Reader) readDeclarations() {
	var annotations []syntax.Node
	for i := range r.Tree.Len() {
		switch n := r.Tree.Node(i); r.Shape(n) {
		case CallShape:
			if len(r.calls[r.Invocation(n).Name()]) > 0 {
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
func (r *Reader) nameIn(fw *Framework, expr graph.ExprID) string {
	names, imported := r.Spelling(expr)
	if len(names) == 0 || !slices.Contains(r.imported, fw) {
		return ""
	}
	name := names[len(names)-1]
	if len(names) > 1 && name == "new" {
		names = names[:len(names)-1]
		name = LastPart(names[len(names)-1]) + ".new"
	}
	if qualifier := append([]string{"."}, names...)[len(names)-1]; !imported &&
		slices.Contains(fw.Qualifier, qualifier) {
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

func LastPart(name string) string { return name[strings.LastIndexAny(name, `./:\`)+1:] }

// routerNamed finds the framework of which an expression names a router's type or constructor.
func (r *Reader) routerNamed(expr graph.ExprID) (fw *Framework, part bool) {
	for _, fw := range r.imported {
		if name := r.nameIn(fw, expr); slices.Contains(fw.Apps, name) || slices.Contains(fw.Parts, name) {
			return fw, slices.Contains(fw.Parts, name)
		}
	}
	return nil, false
}

// Site is the holder of one expression's value.
func Site(n syntax.Node) Holder { return Holder{Site: uint32(n.Index()) + 1} }

// HolderOf is a declaration's value.
func (r *Reader) HolderOf(d *extract.Declaration) Holder { return r.holderOf(d, 0) }

// holderOf is a declaration's value, or one of a function's slots.
func (r *Reader) holderOf(d *extract.Declaration, slot uint32) Holder {
	h := Holder{Of: r.Declared(d)}
	if !d.IsNode() && d != r.File() {
		h = Site(d.Syntax)
	}
	h.Slot = slot
	return h
}

func (r *Reader) AddWire(at syntax.Node, w Wire) {
	w.Path, w.Test = strings.Clone(w.Path), r.OwnerAt(at).Flags.Has(graph.Test|graph.TestSupport)
	if w.Role == graph.Mounts || w.Role == graph.Groups {
		w.Line = at.LastLine()
	}
	r.Routing.Wires = append(r.Routing.Wires, w)
}

func (r *Reader) hold(at syntax.Node, router, source Holder) {
	if router != (Holder{}) && source != (Holder{}) && router != source {
		r.AddWire(at, Wire{Role: graph.Holds, Router: router, Source: source})
	}
}

// AddEndpoints adds a route for each method and path. It is written from the node from to the end of at.
func (r *Reader) AddEndpoints(fw *Framework, e Endpoint, from, at syntax.Node, methods, paths []string) {
	e.Framework, e.HandlerName = fw.Name, strings.Clone(e.HandlerName)
	e.Names = slices.DeleteFunc(slices.Clone(e.Names), func(name string) bool { return name == "" })
	for i, name := range e.Names {
		e.Names[i] = strings.Clone(name)
	}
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
func (fw *Framework) piece(path string) string {
	if fw.Anchored {
		path = unanchored(path)
	}
	if fw.Tokens != nil {
		path = fw.Tokens.lower(path)
	}
	if fw.Lax && path == "/" {
		return ""
	}
	return path
}

// Paths spells an argument that is a path or a list of them. An absent one is the empty path.
func (r *Reader) Paths(n syntax.Node) []string {
	if paths := r.Texts(n); len(paths) > 0 {
		return paths
	}
	return []string{""}
}

// MethodsIn spells an argument that is an HTTP method or a list of them.
func (r *Reader) MethodsIn(nodes ...syntax.Node) (methods []string) {
	for _, n := range nodes {
		for _, item := range r.Items(r.constant(n)) {
			method := graph.MethodIn(item.Text())
			if r.Shape(r.bare(item)) == TextShape && method == graph.AnyMethod && r.Text(item, 0) != "*" {
				method = strings.ToUpper(r.Text(item, 0))
			}
			if !slices.Contains(methods, method) {
				methods = append(methods, method)
			}
		}
	}
	return methods
}
