package ask

import (
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// proseFit is the share of a question that prose must cover to be shown beside code.
const proseFit = .5

// addProse adds the notes on the best code, and the few pieces of prose that fit a sentence.
// It runs before the code fills the budget, and takes a bounded share of it.
func (s *session) addProse(question string) {
	const considered, nearBest = 12, .05
	a := s.answer
	ids, count, room := s.notesOn(s.hits), 2, s.room()/6
	if !s.ranking.Kind.IsReport() {
		ranking, asked := search.FindProse(s.g, question, s.scope, considered), search.AsksForProse(question)
		fit, fitOfCode := float32(0), s.fit()
		for _, hit := range ranking.Hits {
			covered := ranking.Coverage(hit.ID)
			// A document that was not asked for must say more than the code does.
			isRemark := s.g.Node(hit.ID).Kind == graph.Note || s.g.Node(hit.ID).Kind == graph.Rationale
			if covered >= proseFit && (asked || covered > fitOfCode || covered > closeFit && isRemark) &&
				hit.Score >= ranking.Hits[0].Score*nearBest && !s.repeats(ids, hit.ID) &&
				(!isChangelog(s.g.File(hit.ID).Path) || isChangelog(question)) {
				ids, fit = append(ids, hit.ID), max(fit, covered)
			}
		}
		if a.proseFirst = fit > 0 && (asked || fit > 1.5*fitOfCode); a.proseFirst {
			count, room = 6, s.room()/3
		}
	}
	isNote := func(id graph.NodeID) bool { return s.g.Node(id).Kind == graph.Note }
	slices.SortStableFunc(ids, func(a, b graph.NodeID) int { return query.FalseFirst(!isNote(a), !isNote(b)) })
	for i, id := range ids {
		if i >= count && !isNote(id) {
			break
		}
		remark := query.NewRemark(s.g, s.options.Root, id)
		if size := len(remark.String()); size <= room && addIfFits(s, &a.Prose, remark) {
			room -= size
		}
	}
}

// isChangelog reports whether a path or a question has a word for a list of past changes.
func isChangelog(text string) bool {
	return slices.ContainsFunc(search.Words(text), func(word string) bool {
		return accepts("changelog|changelogs|changes|changeset|history|news|whatsnew|releases|releasenotes", word)
	})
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
