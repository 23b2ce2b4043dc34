package search

import (
	"cmp"
	"math"
	"slices"

	"graph/graph"
	"graph/query"
)

// FindLike ranks symbols by the words that they share with one symbol, whose source is given.
func FindLike(g *graph.Graph, id graph.NodeID, source string, options Options) *Ranking {
	model := g.Node(id)
	q := readQuestion(model.Name + " " + model.Doc + "\n" + source)
	q.kind = Lookup
	words := newLexicon(g, 0)
	words.respelled = math.MaxInt
	r := newRanking(words, q, options)
	r.asked = graph.TestFile * graph.Traits(flag(g.IsTest(id)))
	r.tally.finish()
	for _, hit := range r.shortlist(effort[Lookup].shortlist) {
		// A much longer function shares words only because it has so many.
		ratio := float64(query.LineCount(g.Node(hit.ID))+4) / float64(query.LineCount(model)+4)
		hit.Score = *r.tallyOf(hit.ID).sum(allFields) / float32(1+math.Abs(math.Log2(ratio))/8)
		r.Hits = append(r.Hits, hit)
	}
	slices.SortStableFunc(r.Hits, func(a, b Hit) int { return cmp.Compare(b.Score, a.Score) })
	return r
}
