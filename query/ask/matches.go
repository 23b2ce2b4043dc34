package ask

import (
	"slices"
	"strings"

	"graph/query"
	"graph/query/search"
)

const (
	// bestCount matches are shown in full, before the source.
	bestCount = 8
	// besideFlow are shown in full after a flow.
	besideFlow = 6
	// nearestCount are shown when nothing fits well.
	nearestCount = 5
	// worthShowing is the share of the best score below which a hit is noise.
	worthShowing = .55
	// By the share of a question that the best hit covers, an answer is plain, names the words
	// that it missed, owns to doubt, gives only the nearest matches, or gives none.
	closeFit, goodFit, poorFit, someFit = .7, .4, .24, .15
)

func (s *session) answerBySearch(question string) {
	s.ranking = search.Find(s.g, question, s.scope)
	hits := s.worthwhile()
	if len(hits) == 0 || !hits[0].Named || !s.ranking.OnlyNames() { // a name's explanation has its prose
		s.addProse(question, hits)
	}
	if s.answerByText() || !s.noteFit(hits) {
		return
	}
	var flow []Step
	at, isJourney := journeyOf(question)
	switch {
	case s.answer.Kind == Nothing:
		s.fill(hits[:min(len(hits), nearestCount)], nil)
		return
	case s.ranking.OnlyNames() && hits[0].Named && s.answer.Kind == Search:
		hits = s.explain(hits)
	case isJourney && s.answer.Kind == Search:
		if flow, hits = s.journey(at, hits); len(flow) > 0 {
			s.answer.Kind, s.answer.Lead = Flow, "Off this path:"
		}
	}
	if len(flow) == 0 && (s.options.DFS || len(s.relations) > 0) {
		flow = s.explore(hits)
	} else if len(flow) == 0 && s.answer.Kind == Search {
		flow = s.join(hits[:min(len(hits), bestCount+2)])
	}
	s.fill(hits, flow)
}

// worthwhile lists the hits that score near the best.
func (s *session) worthwhile() []search.Hit {
	hits := s.ranking.Hits
	if len(hits) == 0 {
		return nil
	}
	// A name is lifted above the rest, and would set the bar too high.
	bar := hits[0].Score
	if first := slices.IndexFunc(hits, func(h search.Hit) bool { return !h.Named }); first > 0 && !s.ranking.OnlyNames() {
		bar = hits[first].Score
	}
	return query.Filter(hits, func(h search.Hit) bool { return h.Named || h.Score >= bar*worthShowing })
}

// noteFit tells the reader how well the hits fit. It reports whether any is worth showing.
func (s *session) noteFit(hits []search.Hit) bool {
	const listed = 5
	fit := s.ranking.Fit()
	if fit < goodFit && len(s.answer.Exact)+len(s.answer.Prose) > 0 {
		return false
	}
	switch {
	case fit < someFit || len(hits) == 0:
		s.answer.Kind = Nothing
		s.notef("Nothing in the graph fits this question. Try other words, a symbol's name or a file's path.")
	case fit < goodFit:
		if fit < poorFit {
			s.answer.Kind = Nothing
		}
		s.notef("Nothing in the graph fits this question well; the nearest matches share only some of its words.")
	}
	if unknown := s.ranking.Unknown(); len(unknown) > 0 && fit < closeFit {
		s.notef("Words that no indexed code has: %s.", strings.Join(unknown[:min(len(unknown), listed)], ", "))
	}
	for _, pair := range s.ranking.Respelled() {
		s.notef("Read %q as %q.", pair[0], pair[1])
	}
	if missing := s.ranking.Unnamed(); len(missing) > 0 && len(s.answer.Exact) == 0 {
		s.notef("No symbol is named %s.", query.Shorten(strings.Join(missing[:min(len(missing), listed)], " or "), 120))
	}
	return fit >= someFit && len(hits) > 0
}

// explain answers a question that is only a name: the symbol and its relations, then others of that name.
func (s *session) explain(hits []search.Hit) []search.Hit {
	const lookalikes, longestList = 5, 8
	s.answer.Kind = Name
	named := slices.IndexFunc(hits, func(h search.Hit) bool { return !h.Named })
	if named < 0 {
		named = len(hits)
	}
	if named > 1 && s.g.Node(hits[1].ID).Name == s.g.Node(hits[0].ID).Name {
		s.notef("Several symbols have this name. The likeliest comes first, and `graph explain` lists them all.")
	}
	s.addExact(s.room()/2, longestList, "graph explain", hits[0].ID, func(limit int) query.Answer {
		// Without a source root, nothing can fail.
		explanation, _ := query.Explain(s.g, hits[0].ID, query.ExplainOptions{Limit: limit, Root: s.options.Root})
		return explanation
	})
	return hits[:min(len(hits), named+lookalikes)]
}
