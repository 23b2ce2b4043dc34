package ask

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// Similars is existing code that may serve a purpose, best first.
type Similars struct {
	// To is the symbol that the others resemble, if one was named.
	To      *query.Symbol `json:"to,omitempty"`
	Note    string        `json:"note,omitempty"`
	Matches []Reusable    `json:"matches"`
}

// Reusable is a symbol, and what tells whether it is fit to reuse.
type Reusable struct {
	query.Symbol
	// UserFiles counts the other files that use it.
	UserFiles int `json:"user_files"`
}

// Similar finds the functions and types that fit a description, or that resemble a
// symbol in their words. Of the options it reads Root and In. A limit of 0 shows all.
func Similar(g *graph.Graph, text string, limit int, options Options) (*Similars, error) {
	s, err := newSession(g, text, options)
	if err != nil {
		return nil, err
	}
	result := &Similars{}
	var own []graph.NodeID
	if text = strings.TrimSpace(text); namesSymbol(g, text) {
		match, err := query.Lookup(g, text)
		if err != nil {
			return nil, err
		}
		source, err := query.Source(options.Root, g, match.Node)
		if err != nil {
			return nil, err
		}
		symbol := query.Describe(g, match.Node)
		result.To, result.Note, own = &symbol, match.Note, query.Inside(g, match.Node)
		s.ranking = search.FindLike(g, match.Node, strings.Join(source.Lines, "\n"), s.scope)
	} else {
		s.ranking = search.Find(g, text, s.scope)
	}
	result.Matches = query.Capped(s.reusable(own), limit, func(hit search.Hit) Reusable {
		return Reusable{query.Describe(g, hit.ID), g.UserFiles(hit.ID)}
	}).Items
	return result, nil
}

// namesSymbol reports whether text is a symbol and not a description. A name
// that does not exist yet describes the code that would bear it.
func namesSymbol(g *graph.Graph, text string) bool {
	ids := query.Candidates(g, text)
	return len(ids) > 0 && ids[0].File() != graph.Outside || strings.Contains(text, ":") && !strings.Contains(text, " ")
}

// reusable lists the hits that other code could call or extend, leaving out own.
func (s *session) reusable(own []graph.NodeID) []search.Hit {
	// A symbol's likes are scored by their words, and a description's hits by likelihood, which falls off faster.
	nearBest, typeWeight := float32(.6), float32(.8)
	if len(own) == 0 {
		nearBest, typeWeight = .02, .5
	}
	hits := slices.DeleteFunc(slices.Clone(s.ranking.Hits), func(hit search.Hit) bool {
		n := s.g.Node(hit.ID)
		if len(own) > 0 && (slices.Contains(own, hit.ID) || n.Kind.IsType() != s.g.Node(own[0]).Kind.IsType()) {
			return true
		}
		callable := n.Kind.IsCallable() && !n.Flags.Has(graph.Local)
		return !callable && !n.Kind.IsType() || s.ranking.Coverage(hit.ID) < goodFit
	})
	if len(hits) == 0 {
		return nil
	}
	for i := range hits {
		// Whoever describes a task is about to write a function.
		if s.g.Node(hits[i].ID).Kind.IsType() {
			hits[i].Score *= typeWeight
		}
	}
	slices.SortStableFunc(hits, func(a, b search.Hit) int { return cmp.Compare(b.Score, a.Score) })
	bar := hits[0].Score * nearBest
	return slices.DeleteFunc(hits, func(hit search.Hit) bool { return hit.Score < bar })
}

// Text lists the matches by file.
func (s *Similars) Text() string {
	var text strings.Builder
	if s.Note != "" {
		text.WriteString(s.Note + "\n")
	}
	if s.To != nil {
		text.WriteString("Code like " + s.To.Title() + ":\n")
	}
	if len(s.Matches) == 0 {
		return text.String() +
			"Nothing in the graph is similar. Code that does the same in other words would be missed.\n"
	}
	var symbols []query.Symbol
	users := map[graph.NodeID]int{}
	for _, match := range s.Matches {
		symbols, users[match.Node] = append(symbols, match.Symbol), match.UserFiles
	}
	return text.String() + byFile(symbols, func(_ int, symbol query.Symbol) string {
		if count := users[symbol.Node]; count > 0 {
			return fullRow(symbol) + " [used by " + query.Count(count, "other file") + "]\n"
		}
		return fullRow(symbol) + "\n"
	})
}
