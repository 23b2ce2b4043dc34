package search

import (
	"cmp"
	"math"
	"slices"

	"graph/graph"
	"graph/query"
)

// FindLike ranks nodes by the telling words that they share with one node, whose source is given.
func FindLike(g *graph.Graph, id graph.NodeID, source string, options Options) *Ranking {
	const consideredWords = 200
	words, model := newLexicon(g), g.Node(id)
	var concepts []concept
	add := func(text string, weight float32) {
		for _, word := range Words(text) {
			key := termKey(word)
			known := slices.ContainsFunc(concepts, func(c concept) bool { return c.variants[0].key == key })
			// A word that only the model has finds nothing.
			if len(concepts) < consideredWords && !known && len(words.lookup(key)) > 1 {
				rarity := words.rarity(len(words.lookup(key)))
				concepts = append(concepts, concept{word: word, weight: weight * rarity, variants: []variant{{key: key, fit: 1}}})
			}
		}
	}
	add(model.Name, 2)
	add(model.Doc, 1.2)
	add(source, 1)
	slices.SortStableFunc(concepts, func(a, b concept) int { return cmp.Compare(b.weight, a.weight) })
	r := newRanking(words, concepts[:min(len(concepts), maxConcepts)], options)
	if g.IsTest(id) {
		r.asked = graph.TestFile
	}
	r.Hits = r.Best(r.Whole(), shortlistSize)
	for i := range r.Hits {
		// A much longer function shares words only because it has so many.
		ratio := float64(query.LineCount(g.Node(r.Hits[i].ID))+4) / float64(query.LineCount(model)+4)
		r.Hits[i].Score /= float32(1 + math.Abs(math.Log2(ratio))/8)
	}
	r.sort(r.Hits)
	return r
}
