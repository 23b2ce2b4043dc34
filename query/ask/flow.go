package ask

import (
	"cmp"
	"math"
	"slices"

	"graph/graph"
	"graph/graph/crossings"
	"graph/query"
	"graph/query/search"
)

// flowSize is how many matches a flow may join.
const flowSize = 25

// defaultDepth lets one symbol that is no match stand between two that are.
const defaultDepth = 2

// weights say how much each match counts in a flow.
type weights map[graph.NodeID]float64

// branch is a symbol in a tree of steps, with the step that leads to it.
type branch struct {
	id       graph.NodeID
	step     Step
	children []*branch
}

// link is a way from one match to another, through symbols that are none.
type link struct {
	from  graph.NodeID
	steps []search.Step
	// doubt grows with each step, and more with a guess.
	doubt int
}

func (l link) to() graph.NodeID { return l.steps[len(l.steps)-1].To }

// connect joins the best hits into trees of steps, the weightiest first.
func (s *session) connect() (steps []Step) {
	// A tree after the first, and a branch of one, must weigh this share of the first tree.
	const mostTrees, leastTree, leastBranch = 3, .25, .025
	hits := s.hits[:min(len(s.hits), flowSize)]
	// The steps of a flow share its likelihood very unevenly, so the root evens them out.
	weights := weights{}
	for _, hit := range hits {
		weights[hit.ID] = math.Sqrt(float64(hit.Score))
	}
	links := map[graph.NodeID][]link{}
	for _, hit := range hits {
		links[hit.ID] = s.linksFrom(hit.ID, weights)
	}
	taken, first := map[graph.NodeID]bool{}, 0.
	for range mostTrees {
		var best *branch
		most := first * leastTree
		for _, hit := range hits {
			if taken[hit.ID] {
				continue
			}
			tree := spanningTree(hit.ID, links, weights, taken)
			weight := tree.weight(weights)
			// A flow starts where the question says, and else at what fits it, not at whatever calls that.
			if weight += weights[hit.ID]; hit.Named {
				weight *= 1.5
			}
			if len(tree.children) > 0 && weight > most {
				best, most = tree, weight
			}
		}
		if best == nil {
			break
		}
		first = cmp.Or(first, best.weight(weights))
		best.prune(weights, first*leastBranch)
		s.addCrossings(best)
		if taken[best.id] = true; len(best.children) > 0 {
			steps = s.appendSteps(steps, best, 0)
		}
		for _, step := range steps {
			taken[step.Symbol.Node] = true
		}
	}
	return steps
}

// addCrossings goes on from each step to the routes, events and tables that it uses, and to their handlers.
// They say what a flow does, but seldom have the words of the question.
func (s *session) addCrossings(tree *branch) {
	const perStep, perTree = 3, 12
	all := []*branch{tree}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].children...)
	}
	for i, most := 0, len(all)+perTree; i < len(all); i++ {
		at, first := all[i], len(all)
		for _, edge := range s.g.OutHere(at.id) {
			if len(all) < min(most, first+perStep) && s.continuesFlow(edge) &&
				!slices.ContainsFunc(all, func(b *branch) bool {
					return b.id == edge.To &&
						(edge.Relation != graph.Writes || b.step.Relation == edge.Relation.String())
				}) {
				step := search.Step{Line: edge.Line, Inferred: true, Relation: edge.Relation}
				all = append(all, at.add(edge.To, stepOf(step)))
			}
		}
	}
}

func (s *session) continuesFlow(edge graph.Edge) bool {
	switch edge.Relation {
	case graph.Requests, graph.Triggers, graph.HandledBy:
		return !s.ranking.Aside(edge.To)
	case graph.Reads, graph.Writes:
		return s.g.KeyOf(edge).Kind == crossings.Table
	}
	return false
}

// linksFrom lists the shortest ways from a symbol to the matches, within the depth.
func (s *session) linksFrom(id graph.NodeID, matches weights) (links []link) {
	const mostVisits = 40
	seen, depth := map[graph.NodeID]bool{id: true}, cmp.Or(s.options.Depth, defaultDepth)
	queue := []link{{from: id}}
	for i := 0; i < min(len(queue), mostVisits); i++ {
		way, at := queue[i], id
		if i > 0 {
			at = way.to()
		}
		steps := slices.Clone(s.ranking.Steps(at))
		slices.SortStableFunc(steps, func(a, b search.Step) int { return cmp.Compare(a.Way, b.Way) })
		for _, step := range steps {
			if seen[step.To] {
				continue
			}
			seen[step.To] = true
			next := link{id, append(slices.Clip(way.steps), step), way.doubt + 1}
			if step.Way >= search.Uses {
				next.doubt += 2
			}
			if _, isMatch := matches[step.To]; isMatch {
				links = append(links, next)
			} else if len(next.steps) < depth && (s.options.Depth > 0 || s.mayConnect(at, step)) {
				queue = append(queue, next)
			}
		}
	}
	return links
}

// mayConnect keeps a flow from loading the links of files that have nothing to do with the question.
func (s *session) mayConnect(from graph.NodeID, step search.Step) bool {
	return step.To.File() == from.File() && step.Way != search.MayCall ||
		slices.ContainsFunc(s.hits, func(hit search.Hit) bool { return hit.ID == step.To })
}

// spanningTree grows a tree from a root by the surest link at each turn, from the weightiest of equals.
func spanningTree(root graph.NodeID, links map[graph.NodeID][]link, weights weights,
	taken map[graph.NodeID]bool) *branch {
	tree := map[graph.NodeID]*branch{root: {id: root}}
	for open := slices.Clone(links[root]); len(open) > 0; {
		surest := slices.MinFunc(open, func(a, b link) int {
			return cmp.Or(a.doubt-b.doubt, cmp.Compare(weights[b.from], weights[a.from]))
		})
		open = slices.DeleteFunc(open, func(l link) bool { return l.to() == surest.to() })
		if tree[surest.to()] != nil || slices.ContainsFunc(surest.steps, func(s search.Step) bool {
			return taken[s.To]
		}) {
			continue
		}
		at := tree[surest.from]
		for _, step := range surest.steps {
			if tree[step.To] == nil {
				tree[step.To] = at.add(step.To, stepOf(step))
			}
			at = tree[step.To]
		}
		open = append(open, links[at.id]...)
	}
	return tree[root]
}

func stepOf(step search.Step) Step {
	return Step{Relation: step.Verb(), Line: step.Line, Inferred: step.Inferred}
}

func (b *branch) add(id graph.NodeID, step Step) *branch {
	child := &branch{id: id, step: step}
	b.children = append(b.children, child)
	return child
}

func (b *branch) weight(weights weights) float64 {
	sum := weights[b.id]
	for _, child := range b.children {
		sum += child.weight(weights)
	}
	return sum
}

func (b *branch) prune(weights weights, least float64) {
	b.children = query.Filter(b.children, func(child *branch) bool {
		child.prune(weights, least)
		return child.weight(weights) >= least
	})
}

// appendSteps lists a tree depth first, the calls of a step in the order of their lines, and marks those lines.
func (s *session) appendSteps(steps []Step, b *branch, depth int) []Step {
	b.step.Symbol, b.step.Depth = query.Describe(s.g, b.id), depth
	steps = append(steps, b.step)
	slices.SortStableFunc(b.children, func(x, y *branch) int { return cmp.Compare(x.step.Line, y.step.Line) })
	for _, child := range b.children {
		if child.step.Line != 0 {
			s.marked[b.id] = append(s.marked[b.id], child.step.Line)
		}
		steps = s.appendSteps(steps, child, depth+1)
	}
	return steps
}

// explore follows the chosen relations from the best hits, level by level. Under DFS it keeps the longest chain.
func (s *session) explore() (steps []Step) {
	const chainLength, chainVisits = 6, 100
	hits, depth, most := s.hits[:min(len(s.hits), 3)], cmp.Or(s.options.Depth, defaultDepth), flowSize
	if s.options.DFS {
		depth, most = depth*chainLength, chainVisits
	}
	seen := map[graph.NodeID]bool{}
	for _, hit := range hits {
		root := &branch{id: hit.ID}
		if slices.Contains(s.relations, graph.Imports) {
			root.id = graph.NewNodeID(hit.ID.File(), 0)
		}
		if seen[root.id] {
			continue
		}
		seen[root.id] = true
		last := root
		for queue := []*branch{root}; len(queue) > 0 && queue[0].step.Depth < depth; queue = queue[1:] {
			for _, next := range s.successors(queue[0].id) {
				if !seen[next.id] && len(seen) < most {
					next.step.Depth = queue[0].step.Depth + 1
					last, seen[next.id] = queue[0].add(next.id, next.step), true
					queue = append(queue, last)
				}
			}
		}
		if last == root {
			continue
		}
		if s.options.DFS {
			root.prune(weights{last.id: 1}, 1)
			return s.appendSteps(nil, root, 0)
		}
		steps = s.appendSteps(steps, root, 0)
	}
	return steps
}

// successors lists where the chosen relations lead from a symbol, or else its sure steps.
func (s *session) successors(id graph.NodeID) (next []branch) {
	for _, edge := range s.g.OutHere(id) {
		if slices.Contains(s.relations, edge.Relation) && !s.ranking.Aside(edge.To) {
			step := Step{Relation: edge.Relation.String(), Line: edge.Line, Inferred: edge.Confidence == graph.Inferred}
			next = append(next, branch{id: edge.To, step: step})
		}
	}
	if len(s.relations) == 0 {
		for _, step := range s.ranking.Steps(id) {
			if step.Way < search.Uses {
				next = append(next, branch{id: step.To, step: stepOf(step)})
			}
		}
	}
	return next
}
