package page

import (
	"cmp"
	"slices"

	"graph/graph"
)

// maxPlaced bounds the quadratic work of a layout. No more fit on a screen.
const maxPlaced = 80

// modules are the communities, numbered from 0, with what the map needs of them.
type modules struct {
	list []module
	// of gives each dense node's innermost module, or absent.
	of []int32
	// uses counts the edges from code that is no test to a sibling module.
	uses map[[2]int32]int
}

type module struct {
	Name   string `json:"name"`
	Parent int32  `json:"parent"`
	// Folders hold most of its code, and Doc says what it is for.
	Folders []string `json:"folders,omitempty"`
	Doc     string   `json:"doc,omitempty"`
	depth   int
	// size counts nodes, those of inner modules too.
	size int
}

func newModules(d *graph.Dense, c *graph.Clustering) *modules {
	m := &modules{list: make([]module, len(c.Communities)), uses: map[[2]int32]int{}}
	numbers := map[int32]int32{graph.NoCommunity: absent}
	for i, community := range c.Communities {
		numbers[community.ID] = int32(i)
	}
	for i, community := range c.Communities {
		m.list[i] = module{Name: community.Name, Parent: numbers[community.Parent]}
	}
	for i := range m.list {
		for parent := m.list[i].Parent; parent != absent; parent = m.list[parent].Parent {
			m.list[i].depth++
		}
	}

	m.of = c.ByNode(d)
	for node, community := range m.of {
		m.of[node] = numbers[community]
	}
	m.measure(d)
	return m
}

func (m *modules) measure(d *graph.Dense) {
	for node := range int32(len(d.Nodes)) {
		if d.IsTest(node) || d.Nodes[node].Kind.IsProse() {
			continue
		}
		for i := m.of[node]; i != absent; i = m.list[i].Parent {
			m.list[i].size++
		}
		for _, edge := range d.Out(node) {
			if from, to := m.siblings(m.of[node], m.of[edge.To]); from != to && d.IsDependency(edge) {
				m.uses[[2]int32{from, to}]++
			}
		}
	}
}

// siblings climbs from two modules to their ancestors that share a parent.
// The results are equal if there is no such pair.
func (m *modules) siblings(a, b int32) (int32, int32) {
	if a == absent || b == absent {
		return absent, absent
	}
	for m.list[a].Parent != m.list[b].Parent {
		if m.list[a].depth > m.list[b].depth {
			a = m.list[a].Parent
		} else {
			b = m.list[b].Parent
		}
	}
	return a, b
}

// children lists the largest modules directly inside parent, in the order of list.
func (m *modules) children(parent int32) []int32 {
	var children []int32
	for i := range m.list {
		if m.list[i].Parent == parent {
			children = append(children, int32(i))
		}
	}
	slices.SortStableFunc(children, func(a, b int32) int { return cmp.Compare(m.list[b].size, m.list[a].size) })
	children = children[:min(len(children), maxPlaced)]
	slices.Sort(children)
	return children
}

// link joins two positions in a list of sibling modules.
type link struct{ from, to, weight int }

func (l link) Ends() (from, to int) { return l.from, l.to }

// strongestLinks joins each module to the two with which it shares most edges.
func (m *modules) strongestLinks(siblings []int32) []link {
	var links []link
	for i, a := range siblings {
		var candidates []link
		for j, b := range siblings {
			out, in := m.uses[[2]int32{a, b}], m.uses[[2]int32{b, a}]
			if in > out || in == out && j < i {
				candidates = append(candidates, link{j, i, in + out})
			} else {
				candidates = append(candidates, link{i, j, in + out})
			}
		}
		slices.SortStableFunc(candidates, func(a, b link) int { return cmp.Compare(b.weight, a.weight) })
		for _, candidate := range candidates[:min(len(candidates), 2)] {
			if candidate.weight > 0 && !slices.Contains(links, candidate) {
				links = append(links, candidate)
			}
		}
	}
	return links
}
