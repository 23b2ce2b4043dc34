package search

import (
	"math"

	"graph/graph"
	"graph/query"
)

const (
	// spreadFrom is how many of the best hits lend weight to what they use.
	spreadFrom = 24
	// callersFrom is how many also lend weight to their callers, which costs more to load.
	callersFrom = 5
	// HubFiles is the number of user files past which a node says nothing of any one of them.
	HubFiles = 12
)

// refine ranks a shortlist again, now with its records and its edges.
func (r *Ranking) refine(hits []Hit) []Hit {
	focus := r.Whole()
	for i := range hits {
		hits[i].Score = r.Score(&focus, hits[i].ID)
	}
	r.sort(hits)
	hits = r.spread(&focus, hits)
	r.sort(hits)
	hits = r.bestOverloads(hits)
	r.promoteNamed(hits)
	r.sort(hits)
	return hits
}

// bestOverloads keeps the first of each set of overloads.
func (r *Ranking) bestOverloads(hits []Hit) []Hit {
	type overloads struct {
		file graph.FileID
		name string
	}
	return query.FirstOfEach(hits, func(hit Hit) overloads {
		return overloads{hit.ID.File(), query.WithoutOverload(r.g.Node(hit.ID).Qualified)}
	})
}

// Score is how well a node answers a focus by its own words.
func (r *Ranking) Score(focus *Focus, id graph.NodeID) float32 {
	n := r.g.Node(id)
	score := focus.Match(r.Profile(id)) * r.Prior(id)
	score *= 1 + nameShareBonus*r.nameShare(focus, n.Name)
	if n.Kind.IsCallable() {
		// A longer function does the work, where a short one passes it on.
		score *= 1 + lengthBonus*float32(math.Log2(float64(min(query.LineCount(n), 64))/8))
	}
	// What other files use is more likely to be asked about.
	score *= 1 + usersBonus*float32(math.Log2(1+float64(min(r.g.UserFiles(id), 15))))
	if n.Flags.Has(graph.Local) {
		score *= localFactor
	}
	return score
}

// nameShare is the part of a name that the question has too.
func (r *Ranking) nameShare(focus *Focus, name string) float32 {
	var words, matched float32
	eachWord([]byte(name), func(word []byte) {
		if key := cachedKey(word); key != noTerm {
			var best float32
			r.eachConcept(key, func(concept int, fit float32) {
				best = max(best, fit*min(1, focus[concept]*float32(len(r.concepts))))
			})
			words, matched = words+1, matched+best
		}
	})
	return matched / max(words, 1)
}

// spread lets hits that use one another rise together, and brings in their close neighbours. Hits are sorted.
func (r *Ranking) spread(focus *Focus, hits []Hit) []Hit {
	scores := make(map[graph.NodeID]float32, len(hits))
	for _, hit := range hits {
		scores[hit.ID] = hit.Score
	}
	// The two strongest lenders count, so that many weak ones make no hub.
	support := map[graph.NodeID][2]float32{}
	lend := func(to graph.NodeID, lent float32) {
		s := support[to]
		support[to] = [2]float32{max(s[0], lent), max(s[1], min(s[0], lent))}
	}
	linked := map[[2]graph.NodeID]bool{}
	for rank, hit := range hits[:min(len(hits), spreadFrom)] {
		for _, edge := range r.neighbourhood(hit.ID, rank < callersFrom) {
			other := query.FarEnd(edge, hit.ID)
			if _, ok := scores[other]; !ok {
				scores[other] = r.Score(focus, other)
				hits = append(hits, Hit{ID: other, Score: scores[other]})
			}
			if pair := [2]graph.NodeID{min(hit.ID, other), max(hit.ID, other)}; !linked[pair] {
				linked[pair] = true
				lend(other, r.closeness(edge)*hit.Score)
				lend(hit.ID, r.closeness(edge)*scores[other])
			}
		}
	}
	for i := range hits {
		s, merit := support[hits[i].ID], scores[hits[i].ID]/max(scores[hits[0].ID], math.SmallestNonzeroFloat32)
		hits[i].Score += (s[0] + s[1]/2) * (strongSpread*merit + weakSpread*(1-merit))
	}
	return hits
}

// closeness is 1 for a call of something that no other file uses.
func (r *Ranking) closeness(edge graph.Edge) float32 {
	closeness := 1 / float32(math.Sqrt(1+float64(r.g.UserFiles(edge.To))/2))
	if !edge.Relation.IsCall() {
		closeness *= referenceSpread
	}
	return closeness
}

// neighbourhood lists a node's edges to other symbols, hubs aside.
func (r *Ranking) neighbourhood(id graph.NodeID, callers bool) (near []graph.Edge) {
	edges := r.g.OutHere(id)
	if callers && r.g.UserFiles(id) <= HubFiles {
		edges = append(edges, r.g.In(id)...)
	}
	for _, edge := range edges {
		other := query.FarEnd(edge, id)
		if other == id || edge.Relation.IsStructural() || edge.Relation == graph.Imports || r.g.UserFiles(edge.To) > HubFiles {
			continue
		}
		if n := r.g.Node(other); n != nil && n.Kind != graph.KindFile && !r.Aside(other) {
			near = append(near, edge)
		}
	}
	return near
}
