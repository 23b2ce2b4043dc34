package ask

import (
	"cmp"
	"math"
	"path"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// merit is what a step adds to a flow.
func (j *journey) merit(id graph.NodeID) float32 {
	const relevanceWeight, substanceWeight = .6, .5
	return relevanceWeight*j.relevance(id) + substanceWeight*substance(j.g.Node(id)) + j.traffic[id]
}

// climb extends the main path back toward where it is entered, for as long as a caller stands out.
func (j *journey) climb(start *trail) {
	const farthest, bar, choiceCost = 3, .5, .2
	for range farthest {
		var best *trail
		ways := j.waysInto(start.to)
		most := bar + choiceCost*log2(len(ways))
		for _, way := range ways {
			id := way.previous.to
			if merit := j.merit(id) * min(1, j.ranking.Prior(id)); merit > most && j.chosen.find(id) == nil {
				best, most = way, merit
			}
		}
		if best == nil {
			return
		}
		j.chosen.add(best.previous)
		start.hop, start.previous = best.hop, best.previous
		start = best.previous
	}
}

// branch adds the trails off the main path that are worth their lines, the best first.
func (j *journey) branch(offshoots []*trail) {
	for {
		var best *trail
		var most float32
		for _, t := range offshoots {
			if gain, added := j.gain(t); gain > most && len(j.chosen.trails)+added <= maxFlowSteps {
				best, most = t, gain
			}
		}
		if best == nil {
			return
		}
		j.chosen.attach(best)
	}
}

// closeRivals are the trails that nearly became the main path, best first.
func (j *journey) closeRivals() []*trail {
	const margin = .6
	return query.Filter(j.rivals, func(t *trail) bool { return t.worth >= j.rivals[0].worth-margin })
}

// addSecondPath adds the best close rival that has no step in common with the flow, if there is room.
// Where only words chose the start, it may well be the one that was meant. It returns the trails off that path.
func (j *journey) addSecondPath(reach int) (offshoots []*trail) {
	for _, rival := range j.closeRivals() {
		var second tree
		second.add(rival)
		isShown := func(t *trail) bool { return j.chosen.find(t.to) != nil }
		if len(j.chosen.trails)+len(second.trails) <= maxFlowSteps && !slices.ContainsFunc(second.trails, isShown) {
			j.chosen.add(rival)
			offshoots = j.walk(second.origins(), reach, maxExpanded/4)
			j.branch(offshoots)
			break
		}
	}
	return offshoots
}

// sideWorth values a call that has no line of its own, by its merit and by how central its caller is to the flow.
func (j *journey) sideWorth(from graph.NodeID, h hop) float32 {
	const anyStep, bar = .3, .3
	if !j.g.Node(h.to).Kind.IsCallable() {
		return 0
	}
	return j.merit(h.to)*(anyStep+j.relevance(from)+j.traffic[from])/h.cost - bar
}

// gain is what an offshoot would add to the flow, and in how many steps. The longer the flow, the more a step must bring.
func (j *journey) gain(t *trail) (gain float32, added int) {
	const firstBar, barPerStep, costWeight, depthWeight = .17, .03, .15, .05
	bar := firstBar + barPerStep*float32(len(j.chosen.trails))
	for ; j.chosen.find(t.to) == nil; t = t.previous {
		if t.member {
			return 0, 0
		}
		gain += j.merit(t.to) - bar - costWeight*t.cost - depthWeight*float32(t.hops-1)
		added++
	}
	return gain / float32(math.Sqrt(float64(max(added, 1)))), added
}

// around ranks what there is to read about a flow: its steps, the most telling first,
// then the offshoots and other paths that nearly made it, and the hits that are good or near it.
func (j *journey) around(offshoots []*trail, hits []search.Hit) (ranked []search.Hit) {
	const bar, stepScore, offshootScore, rivalScore, endWeight, inertWeight = .5, 10, .7, .35, .9, .7
	add := func(id graph.NodeID, score float32) {
		// Types and values take no part in a flow.
		if !j.g.Node(id).Kind.IsCallable() {
			score *= inertWeight
		}
		if score > bar && j.g.Node(id).Kind != graph.KindFile {
			ranked = append(ranked, search.Hit{ID: id, Score: score})
		}
	}
	for _, t := range j.chosen.trails {
		add(t.to, stepScore+j.merit(t.to)+j.relevance(t.to))
	}
	for _, t := range offshoots {
		if gain, added := j.gain(t); added > 0 && !j.g.Node(t.to).Kind.IsData() {
			add(t.to, offshootScore+gain)
		}
	}
	for _, t := range j.closeRivals() {
		for ; t != nil; t = t.previous {
			add(t.to, rivalScore+j.merit(t.to)/2*j.nearness(t.to))
		}
	}
	for _, hit := range slices.Concat(hits, j.goals) {
		add(hit.ID, (max(j.relevance(hit.ID), endWeight*j.ending(hit.ID))+j.traffic[hit.ID])*j.nearness(hit.ID))
	}
	// The flow may be the wrong one, so the best hits keep their standing wherever they are.
	for _, hit := range hits[:min(len(hits), 2*bestCount)] {
		add(hit.ID, hit.Score/hits[0].Score)
	}
	slices.SortStableFunc(ranked, func(a, b search.Hit) int { return cmp.Compare(b.Score, a.Score) })
	return query.FirstOfEach(ranked, func(hit search.Hit) graph.NodeID { return hit.ID })
}

// nearness is 1 for a node in a folder that the flow passes through, and less elsewhere.
func (j *journey) nearness(id graph.NodeID) float32 {
	const elsewhere = .7
	folder := path.Dir(j.g.File(id).Path)
	if slices.ContainsFunc(j.chosen.trails, func(t *trail) bool { return path.Dir(j.g.File(t.to).Path) == folder }) {
		return 1
	}
	return elsewhere
}
