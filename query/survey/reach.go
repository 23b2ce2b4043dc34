package survey

import (
	"path"
	"slices"

	"graph/graph"
	"graph/query"
)

// How surely tests get to a node.
const (
	unreached uint8 = iota
	reached
	possiblyReached
)

// reach marks what test code can run.
type reach struct {
	d       *graph.Dense
	state   []uint8
	mark    uint8
	pending []int32
	// overrides lists by method those that replace it.
	overrides map[int32][]int32
	// loaded, loading and goPackages, by folder, hold indexes of d.Files.
	loaded     []bool
	loading    []int32
	goPackages map[string][]int32
}

// HasTests reports whether a graph holds anything that a test runner runs. A file of helpers does not count.
func HasTests(d *graph.Dense) bool {
	return slices.ContainsFunc(d.Nodes, func(n graph.DenseNode) bool { return n.Flags.Has(graph.Test) })
}

// MayBeTested says, for each node, whether tests reach it or may do so. It takes linear time.
func MayBeTested(d *graph.Dense) []bool {
	tested := make([]bool, len(d.Nodes))
	for node, state := range reachFromTests(d).state {
		tested[node] = state != unreached
	}
	return tested
}

func reachFromTests(d *graph.Dense) *reach {
	r := &reach{d: d, state: make([]uint8, len(d.Nodes)), mark: reached, overrides: map[int32][]int32{}}
	if !HasTests(d) {
		return r
	}
	r.loaded, r.goPackages = make([]bool, len(d.Files)), map[string][]int32{}
	for i, file := range d.Files {
		if folder := path.Dir(file.Path); file.IsGo() {
			r.goPackages[folder] = append(r.goPackages[folder], int32(i))
		}
	}
	for _, edge := range d.Edges {
		if edge.Relation == graph.Overrides {
			r.overrides[edge.To] = append(r.overrides[edge.To], edge.From)
		}
	}
	for node := range int32(len(d.Nodes)) {
		if d.IsTest(node) {
			r.visit(node)
		}
	}
	r.drain(func(int32) {})
	r.guess()
	return r
}

func (r *reach) visit(node int32) {
	if r.state[node] == unreached {
		r.state[node] = r.mark
		r.pending = append(r.pending, node)
	}
}

func (r *reach) drain(also func(node int32)) {
	for len(r.pending)+len(r.loading) > 0 {
		if len(r.loading) > 0 {
			r.load(pop(&r.loading))
			continue
		}
		node := pop(&r.pending)
		r.load(r.d.Nodes[node].File)
		for _, edge := range r.d.Out(node) {
			if r.runs(edge) {
				r.visit(edge.To)
			}
		}
		for _, override := range r.overrides[node] {
			r.visit(override)
		}
		also(node)
	}
}

func pop(stack *[]int32) int32 {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}

// runs reports whether getting to the source of an edge gets to its target.
func (r *reach) runs(edge graph.DenseEdge) bool {
	if !edge.Relation.IsStructural() {
		return query.IsUse(edge.Relation) || edge.Relation == graph.Inherits
	}
	from, to := r.d.Nodes[edge.From], r.d.Nodes[edge.To]
	return from.Kind.IsCallable() || from.Kind.IsData() || from.Kind.IsType() && (to.Kind == graph.Constructor || to.Flags.Has(graph.Entry))
}

// guess goes on through calls on unknown receivers, to whatever has their name, and from a type to the methods that libraries call.
func (r *reach) guess() {
	d := r.d
	waiting := map[string][]int32{}
	for node, n := range d.Nodes {
		if r.state[node] == unreached && (n.Kind.IsCallable() || n.Kind.IsType()) {
			waiting[n.Name] = append(waiting[n.Name], int32(node))
		}
	}
	sites := map[int32][]string{}
	for _, file := range d.Files {
		for _, site := range file.Unresolved {
			if len(waiting[site.Name]) == 0 {
				continue
			}
			if from, ok := d.Index(site.From); ok {
				sites[from] = append(sites[from], site.Name)
			}
		}
	}
	r.mark = possiblyReached
	follow := func(from int32) {
		if d.Nodes[from].Kind.IsType() {
			for _, edge := range d.Out(from) {
				if edge.Relation == graph.HasMethod && meetsLibraryInterface(d.FileOf(edge.To).File, d.Nodes[edge.To].Node) {
					r.visit(edge.To)
				}
			}
		}
		for _, name := range sites[from] {
			waiting[name] = slices.DeleteFunc(waiting[name], func(node int32) bool {
				if query.MayCall(d.FileOf(from).File, d.FileOf(node).File, d.Nodes[node].Node) {
					r.visit(node)
				}
				return r.state[node] != unreached
			})
		}
	}
	for from, state := range r.state {
		if state == reached {
			follow(int32(from))
		}
	}
	r.drain(follow)
}

// load marks what runs as a file loads: the files that it imports, the rest of its Go package,
// its init functions, and what its top-level statements and initialisers call.
// What those only name, as export lists and route tables do, does not run.
func (r *reach) load(position int32) {
	if r.loaded[position] {
		return
	}
	r.loaded[position] = true
	d, file := r.d, &r.d.Files[position]
	if file.IsGo() {
		folder := path.Dir(file.Path)
		r.loading = append(r.loading, r.goPackages[folder]...)
		delete(r.goPackages, folder)
	}
	for node := file.First; node < file.End; node++ {
		switch n := d.Nodes[node]; {
		case query.IsInit(n.Node):
			r.visit(node)
		case node == file.First || n.Parent == 0 && n.Kind.IsData():
			for _, edge := range d.Out(node) {
				if edge.Relation == graph.Imports {
					r.loading = append(r.loading, d.Nodes[edge.To].File)
				} else if edge.Relation.IsCall() && d.Nodes[edge.To].Name != "main" { // which a script calls only when it is run
					r.visit(edge.To)
				}
			}
		}
	}
}
