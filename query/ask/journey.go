package ask

import (
	"cmp"
	"math"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

const (
	defaultDepth = 2
	// journeyReach is how many times as far as the depth a question about a flow is followed.
	journeyReach = 6
	maxFlowSteps = 16
)

// journey is the search for the calls that lead from the first part of a question to the rest.
type journey struct {
	*navigator
	// to stresses the words after the question's turn, and goals match them best.
	to    search.Focus
	goals []search.Hit
	// rivals are the trails that the main path was chosen from, best first.
	rivals []*trail
	// traffic is the share of the likely trails that pass through a node.
	traffic map[graph.NodeID]float32
	chosen  tree
}

// journey answers a question about a flow with a main path, perhaps a second, and the weightiest
// calls off them. It also ranks the hits again, by what they have to do with that flow.
func (s *session) journey(at turn, hits []search.Hit) ([]Step, []search.Hit) {
	const ends, aimedAt, branchReach = 40, 8, 3
	// The words before the turn keep a share of their weight in choosing the end.
	startsBefore, earlierWords := at.offset, float32(.15)
	if !at.stated {
		startsBefore, earlierWords = math.MaxInt, .6
	}
	j := &journey{to: s.ranking.Stress(at.offset, math.MaxInt, earlierWords)}
	if j.goals = s.ranking.Best(j.to, ends); len(j.goals) == 0 {
		return nil, hits
	}
	j.navigator = newNavigator(s.g, s.ranking, s.relations, slices.Concat(s.topHits(ends), j.goals))
	j.aim(j.goals[:min(len(j.goals), aimedAt)])
	origins, named := s.origins(startsBefore)
	var trails []*trail
	for _, o := range origins {
		trails = append(trails, j.walk([]origin{o}, s.depth()*journeyReach, 2*maxExpanded/min(len(origins), 3))...)
	}
	main := j.mainPath(trails)
	if main == nil {
		return nil, hits
	}
	j.chosen.add(main)
	if !named {
		j.climb(main.start())
	}
	offshoots := j.walk(j.chosen.origins(), s.depth()*branchReach, maxExpanded/4)
	if !s.options.DFS {
		j.branch(offshoots)
		if !named {
			offshoots = append(offshoots, j.addSecondPath(s.depth()*branchReach)...)
		}
	}
	steps := j.chosen.steps(s.g)
	s.addCallers(&steps[0], steps)
	if !s.options.DFS {
		j.addSideCalls(steps, maxFlowSideCalls, j.sideWorth)
	}
	return steps, j.around(offshoots, hits)
}

// origins are the symbols named before an offset of the question. If there are none, a flow
// may start at a match of that part or of the whole, and pays for matching that part poorly.
func (s *session) origins(before int) (origins []origin, named bool) {
	const ofPart, ofWhole, otherWords, poorStartCost = 12, 16, .35, 3
	var hits []search.Hit
	for _, hit := range s.ranking.Hits {
		if hit.Named && hit.Offset < before && !s.g.Node(hit.ID).Kind.IsData() && s.g.Node(hit.ID).Kind != graph.KindFile {
			hits = append(hits, hit)
		}
	}
	if named = len(hits) > 0; !named {
		from := s.ranking.Stress(0, before, otherWords)
		hits = s.ranking.Best(from, ofPart)
		for _, hit := range s.topHits(ofWhole) {
			if !slices.ContainsFunc(hits, func(h search.Hit) bool { return h.ID == hit.ID }) {
				hits = append(hits, search.Hit{ID: hit.ID, Score: s.ranking.Score(&from, hit.ID)})
			}
		}
	}
	for _, hit := range hits {
		origins = append(origins, origin{hit.ID, (1 - hit.Score/max(hits[0].Score, .01)) * poorStartCost})
	}
	return origins, named
}

// mainPath picks a worthy trail that has much in common with the other worthy
// ones. That is steadier than the worthiest, which a lucky word at its far end may make.
func (j *journey) mainPath(trails []*trail) (main *trail) {
	const agreementWeight, usualTraffic = .3, .35
	trails = j.judge(trails)
	j.rivals = trails
	j.countTraffic(trails)
	var most float32
	for _, t := range trails {
		worth := t.worth
		for step := t; step != nil; step = step.previous {
			worth += agreementWeight * (j.traffic[step.to] - usualTraffic)
		}
		if main == nil || worth > most {
			main, most = t, worth
		}
	}
	return main
}

// judge values the trails that end in a call by how well they end, how much of the
// question they meet, and how directly. It keeps the best to each end, in order.
func (j *journey) judge(trails []*trail) (judged []*trail) {
	const endWeight, substanceWeight, costWeight, progressWeight = .9, .2, .09, .3
	// Long trails are many, so one of them may meet the question by chance.
	const usualHops, detourCost = 4, .05
	// A trail that starts far from its end tells more than a call next to it.
	progress := map[*trail]float32{}
	for _, t := range trails {
		if progress[t] = progress[t.previous]; t.previous == nil || t.word == has {
			continue
		}
		progress[t] += j.relevance(t.to)
		t.worth = endWeight*j.ending(t.to) + substanceWeight*substance(j.g.Node(t.to)) + j.whole.Match(t.covered) -
			costWeight*t.total + progressWeight*float32(math.Log1p(float64(progress[t])))
		t.worth -= detourCost * float32(max(0, t.hops-usualHops))
		judged = append(judged, t)
	}
	slices.SortStableFunc(judged, func(a, b *trail) int { return cmp.Compare(b.worth, a.worth) })
	// A chain with several origins on it would otherwise count once for each.
	return query.FirstOfEach(judged, func(t *trail) graph.NodeID { return t.to })
}

// countTraffic shares one unit among some judged trails, by a softmax of their worth.
func (j *journey) countTraffic(trails []*trail) {
	const temperature = .08
	var sum float32
	j.traffic = map[graph.NodeID]float32{}
	for _, t := range trails {
		likelihood := float32(math.Exp(float64(t.worth-trails[0].worth) / temperature))
		for sum += likelihood; t != nil; t = t.previous {
			j.traffic[t.to] += likelihood
		}
	}
	for id := range j.traffic {
		j.traffic[id] /= sum
	}
}

// ending is how well a node matches the last part of the question, beside the best that does.
func (j *journey) ending(id graph.NodeID) float32 {
	return j.ranking.Score(&j.to, id) / max(j.goals[0].Score, .01)
}

// substance is 0 for a one-liner, and 1 for a function of 64 lines or more.
func substance(n *graph.Node) float32 {
	if !n.Kind.IsCallable() {
		return 0
	}
	return min(1, log2(query.LineCount(n))/6)
}

func log2(n int) float32 { return float32(math.Log2(float64(max(n, 1)))) }

func (s *session) depth() int { return cmp.Or(s.options.Depth, defaultDepth) }

func (s *session) topHits(count int) []search.Hit {
	return s.ranking.Hits[:min(len(s.ranking.Hits), count)]
}
