package wiki

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"graph/graph"
	"graph/report/markdown"
	"graph/report/outline"
)

// godPage is a God Node, and what it and its members are linked with.
type godPage struct {
	outline.God
	Module                 *outline.Module
	users, Used, TestFiles outline.EdgeCounts
	UsersByModule          []moduleUsers
	Bases                  []int32
}

type moduleUsers struct {
	Module *outline.Module
	Users  outline.EdgeCounts
}

func (w writer) study(god outline.God) godPage {
	p := godPage{God: god, Module: w.ModuleOf(god.Node)}
	p.users, p.Used, p.TestFiles = outline.EdgeCounts{}, outline.EdgeCounts{}, outline.EdgeCounts{}
	parts := []int32{god.Node}
	for _, edge := range w.Out(god.Node) {
		switch {
		case edge.Relation.IsStructural():
			parts = append(parts, edge.To)
		case edge.Relation == graph.Inherits || edge.Relation == graph.Implements && w.IsDependency(edge):
			p.Bases = append(p.Bases, edge.To)
		}
	}
	for _, part := range parts {
		for _, edge := range w.Out(part) {
			other := w.Owner(edge.To)
			if w.IsDependency(edge) && other != god.Node && w.IsProduction(other) && w.IsPublic(other) {
				p.Used[other]++
			}
		}
		for _, i := range w.In(part) {
			switch edge := w.Edges[i]; {
			case !w.IsDependency(edge) || w.Owner(edge.From) == god.Node:
			case w.IsTest(edge.From):
				p.TestFiles[w.FileOf(edge.From).First]++
			case w.IsProduction(edge.From):
				p.users[w.outermost(edge.From)]++
			}
		}
	}
	delete(p.users, god.Node)
	p.UsersByModule = w.byModule(p.users)
	return p
}

// outermost is the type or function in which a node lies.
func (w writer) outermost(node int32) int32 {
	for w.Nodes[node].Flags.Has(graph.Local) && w.Nodes[node].Parent != 0 {
		node = w.Parent(node)
	}
	return w.Owner(node)
}

// byModule puts the module with most users first.
func (w writer) byModule(users outline.EdgeCounts) []moduleUsers {
	groups := map[*outline.Module]moduleUsers{}
	for user, edges := range users {
		m := w.ModuleOf(user)
		if groups[m].Users == nil {
			groups[m] = moduleUsers{m, outline.EdgeCounts{}}
		}
		groups[m].Users[user] = edges
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b moduleUsers) int {
		return cmp.Or(len(b.Users)-len(a.Users), int(a.Module.ID-b.Module.ID))
	})
}

func (w writer) godDiagram(p godPage, limit int) markdown.Diagram {
	users, used, ids := p.users.Most(limit), p.Used.Most(limit), map[int32]string{}
	slices.Sort(users)
	slices.Sort(used)
	return markdown.Star(markdown.Box{ID: "god", Label: w.Name(p.Node)}, users, used, func(node int32) markdown.Box {
		ids[node] = cmp.Or(ids[node], "n"+strconv.Itoa(len(ids)))
		return markdown.Box{ID: ids[node], Label: w.Name(node)}
	})
}
