package fit

import (
	"cmp"
	"slices"
	"strings"

	"graph/bench/locate"
	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// Example is a question with the features of its candidates.
type Example struct {
	// Set names its row in the table of scores. Examples of one Repository are held out together.
	Set, Repository string
	// Weight is how much it counts in the fit.
	Weight float64

	kind search.Kind
	// The first candidates, as many as ranked, went through every pass. The rest are answers that the first pass lost.
	candidates []candidate
	ranked     int
	// answers lists for each symbol sought the candidates that would do, and then those of each file sought.
	answers [][]int
	symbols int
	task    locate.Task
}

type candidate struct {
	locate.Result
	// values holds the features that are not 0, by pass.
	values [len(search.PassEnds)][]value
}

type value struct {
	feature uint8
	value   float32
}

// NewExample ranks the tree at root for a task's text. Any one symbol of each entry of sought will do.
func NewExample(g *graph.Graph, root string, task locate.Task, sought [][]graph.NodeID) *Example {
	// A commit may renew generated files, but nobody is to edit them.
	isGenerated := func(id graph.NodeID) bool { return g.File(id).Traits&graph.Generated != 0 }
	sought = query.Filter(sought, func(ids []graph.NodeID) bool { return !slices.ContainsFunc(ids, isGenerated) })
	ranking := search.Find(g, task.Text, search.Options{Root: root})
	e := &Example{kind: ranking.Kind, ranked: len(ranking.Candidates), symbols: len(sought), task: task}
	position, inFile := map[graph.NodeID]int{}, map[string][]int{}
	add := func(c *search.Candidate) {
		s, pass := query.Describe(g, c.ID), 0
		added := candidate{Result: locate.Result{
			File: strings.Clone(s.File), Line: int(s.Line), EndLine: int(s.EndLine), Kind: s.Kind,
		}}
		for f, v := range c.Features {
			if search.Feature(f) == search.PassEnds[pass] {
				pass++
			}
			if v != 0 {
				added.values[pass] = append(added.values[pass], value{uint8(f), v})
			}
		}
		position[c.ID], inFile[added.File] = len(e.candidates), append(inFile[added.File], len(e.candidates))
		e.candidates = append(e.candidates, added)
	}
	for _, c := range ranking.Candidates {
		add(c)
	}
	for _, ids := range sought {
		var answer []int
		for _, id := range ids {
			if _, known := position[id]; !known {
				add(ranking.Describe(id))
			}
			answer = append(answer, position[id])
		}
		e.answers = append(e.answers, answer)
	}
	for _, file := range task.Files {
		if id, _ := g.FileAt(file); len(inFile[file]) > 0 && !isGenerated(id) {
			e.answers = append(e.answers, inFile[file])
		}
	}
	return e
}

// order lists the ranked candidates, best first under some weights.
func (e *Example) order(w *Weights) []int {
	scores, order := make([]float32, e.ranked), make([]int, e.ranked)
	for i, c := range e.candidates[:e.ranked] {
		order[i] = i
		for _, v := range slices.Concat(c.values[:]...) {
			scores[i] += w[e.kind][v.feature] * v.value
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return order
}
