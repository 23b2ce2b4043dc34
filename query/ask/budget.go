package ask

import (
	"fmt"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

const (
	// cutRoom is kept free for the line that says what was cut.
	cutRoom = 76
	// shortCut stands for that line in a tight budget.
	shortCut = "Cut: the rest. Raise --budget."
	// tokensPerRelated keeps the weaker matches to a part of the budget.
	tokensPerRelated = 90
)

// fill adds the parts of an answer in order of their worth, each while the budget has room.
func (s *session) fill(hits []search.Hit, flow []Step) {
	a := s.answer
	shown := map[graph.NodeID]bool{}
	if a.Kind == Name {
		shown[hits[0].ID] = true
	}
	addMatches := func(list *[]query.Symbol, count int) {
		for _, hit := range hits {
			if shown[hit.ID] {
				continue
			}
			if len(*list) == count || !s.addMatch(list, hit.ID) {
				return
			}
			shown[hit.ID] = true
		}
	}
	addFlow := func() {
		for _, step := range flow {
			if !addIfFits(s, &a.Flow, step) {
				break
			}
		}
		a.Flow = withoutLoners(a.Flow)
		for _, step := range a.Flow {
			shown[step.Symbol.Node] = shown[step.Symbol.Node] || a.Kind == Flow
		}
	}
	switch a.Kind {
	case Flow:
		addFlow()
		addMatches(&a.Matches, besideFlow)
	case Name:
		addFlow()
	default:
		addMatches(&a.Matches, bestCount)
		addFlow()
	}
	if a.Kind != Nothing {
		s.addSource(hits)
	}
	addMatches(&a.Related, s.options.Budget/tokensPerRelated)
	left := query.Filter(hits, func(h search.Hit) bool { return !shown[h.ID] })
	s.noteCut(left, len(flow)-len(a.Flow))
}

// addMatch reports whether a symbol fitted. The first may go without its signature and documentation.
func (s *session) addMatch(list *[]query.Symbol, id graph.NodeID) bool {
	symbol := query.Describe(s.g, id)
	if fits := addIfFits(s, list, symbol); fits || len(s.answer.Matches)+len(s.answer.Exact) > 0 {
		return fits
	}
	symbol.Signature, symbol.Doc = "", ""
	return addIfFits(s, list, symbol)
}

func addIfFits[T any](s *session, list *[]T, item T) bool {
	*list = append(*list, item)
	if s.spare() < 0 {
		*list = (*list)[:len(*list)-1]
		return false
	}
	return true
}

func (s *session) spare() int {
	reserved := cutRoom
	if s.room() < 5*cutRoom {
		reserved = len(shortCut + "\n\n")
	}
	return s.room() - reserved - len(s.answer.Text())
}

// addSource shows the best function among the first few hits, in a share of the room that is left.
func (s *session) addSource(hits []search.Hit) {
	const frame, considered = 200, 3
	share := s.spare() / 3
	if s.answer.Kind == Name {
		hits, share = hits[:1], s.spare()*4/5
	}
	for _, hit := range hits[:min(len(hits), considered)] {
		if s.answer.Source = s.excerpt(hit.ID, share-frame); s.spare() < 0 {
			s.answer.Source = nil
		}
		if s.answer.Source != nil {
			return
		}
	}
}

func (s *session) noteCut(hits []search.Hit, steps int) {
	var parts []string
	if steps > 0 {
		parts = append(parts, query.Count(steps, "call step"))
	}
	if len(hits) > 0 {
		parts = append(parts, query.Count(len(hits), "weaker hit"))
	}
	if len(parts) > 0 {
		cut := fmt.Sprintf("Cut: %s. Raise --budget or narrow with --in.", strings.Join(parts, ", "))
		s.answer.Cut = strings.TrimSpace(s.answer.Cut + "\n" + cut)
	}
}

// addExact adds an exact answer with the longest lists that fit the room, and says which command has them whole.
func (s *session) addExact(room, limit int, command string, id graph.NodeID, compute func(limit int) query.Answer) {
	exact := compute(limit)
	for len(exact.Text()) > room && limit > 1 {
		limit = limit * 2 / 3
		exact = compute(limit)
	}
	s.answer.Exact = append(s.answer.Exact, exact)
	if strings.Contains(exact.Text(), "--limit") && s.answer.Cut == "" {
		s.answer.Cut = fmt.Sprintf("Whole lists: %s %s --limit 0", command, query.Printable(s.g.PublicID(id)))
	}
}

// clipped is an exact answer that had to lose its last lines.
type clipped struct {
	Lines string `json:"text"`
}

func (c clipped) Text() string { return c.Lines }

// clip is the last resort, for an answer whose least form overruns the room.
func (a *Answer) clip(room int) {
	if len(a.Text()) <= room {
		return
	}
	if a.Cut = shortCut; len(a.Text()) <= room {
		return
	}
	a.Cut = ""
	text := a.Text()
	text = strings.ToValidUTF8(text[:min(len(text), room-len(shortCut)-len("\n\n\n"))], "")
	if end := strings.LastIndexByte(text, '\n'); end > 0 {
		text = text[:end]
	}
	*a = Answer{Kind: a.Kind, Exact: []query.Answer{clipped{text}}, Matches: []query.Symbol{}, Cut: shortCut}
}
