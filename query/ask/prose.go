package ask

import (
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// proseFit is the share of a question that prose must cover to be shown beside code.
const proseFit = .45

// addProse adds the notes on the best code, and the few pieces of prose that fit the question.
// It runs before the code fills the budget, and takes a bounded share of it.
func (s *session) addProse(question string, code []search.Hit) {
	const considered = 12
	a := s.answer
	ranking := search.FindProse(s.g, question, s.scope, considered)
	count, room := 3, s.room()/6
	fit := ranking.Fit()
	if a.proseFirst = fit >= proseFit && (search.AsksForProse(question) || fit > 1.5*s.ranking.Fit()); a.proseFirst {
		count, room = 6, s.room()/3
	}
	ids := s.notesOn(code)
	focus := ranking.Whole()
	for _, hit := range ranking.Hits {
		if focus.Match(ranking.Profile(hit.ID)) >= proseFit && hit.Score >= ranking.Hits[0].Score*.7 && !s.repeats(ids, hit.ID) {
			ids = append(ids, hit.ID)
		}
	}
	slices.SortStableFunc(ids, func(a, b graph.NodeID) int {
		return query.FalseFirst(s.g.Node(a).Kind != graph.Note, s.g.Node(b).Kind != graph.Note)
	})
	for _, id := range ids[:min(len(ids), count)] {
		remark := query.NewRemark(s.g, s.options.Root, id)
		if size := len(remark.String()); size <= room && addIfFits(s, &a.Prose, remark) {
			room -= size
		}
	}
}

// repeats reports whether a node is listed already, or is the whole of a document that has a part listed.
func (s *session) repeats(listed []graph.NodeID, id graph.NodeID) bool {
	return slices.ContainsFunc(listed, func(other graph.NodeID) bool {
		return other == id || other.File() == id.File() && (s.g.Index(id) == 0 || s.g.Index(other) == 0)
	})
}

func (s *session) notesOn(code []search.Hit) (notes []graph.NodeID) {
	const best = 3
	if !slices.ContainsFunc(s.g.Files(), func(f graph.File) bool { return f.Language == graph.NoteLanguage }) {
		return nil
	}
	for _, hit := range code[:min(len(code), best)] {
		for _, edge := range s.g.ProseEdges(hit.ID) {
			if s.g.Node(edge.From).Kind == graph.Note && !slices.Contains(notes, edge.From) {
				notes = append(notes, edge.From)
			}
		}
	}
	return notes
}

func proseText(remarks []query.Remark) (text string) {
	for _, remark := range remarks {
		text += "  " + remark.String() + "\n"
	}
	return text
}
