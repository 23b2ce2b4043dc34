package ask

import "graph/query"

// Answer is the reply to a question. Its text keeps within the budget, and its
// JSON form holds the same selection.
type Answer struct {
	Kind Kind `json:"kind"`
	// Notes say how the question was read, and what was not found.
	Notes []string `json:"notes,omitempty"`
	// Exact holds the answers to a structural question, one for each symbol that it may mean.
	Exact []query.Answer `json:"exact,omitempty"`
	// Lead says what the matches are, where they are not simply the best.
	Lead string `json:"lead,omitempty"`
	// Matches are best first.
	Matches []query.Symbol `json:"matches"`
	// Flow lists call paths as a tree, each step after the one that leads to it.
	Flow   []Step  `json:"flow,omitempty"`
	Source *Source `json:"source,omitempty"`
	// Related are weaker matches, best first.
	Related []query.Symbol `json:"related,omitempty"`
	// Prose holds the notes, documents and rationale comments that fit.
	Prose []query.Remark `json:"prose,omitempty"`
	// Cut says what the budget left out, and how to get it.
	Cut string `json:"cut,omitempty"`

	proseFirst bool
}

// Step is a symbol on a call path.
type Step struct {
	Symbol query.Symbol `json:"symbol"`
	// Depth is 0 where a path starts.
	Depth int `json:"depth"`
	// Relation leads here from the nearest earlier step of lesser depth, in whose file Line is.
	Relation string `json:"relation,omitempty"`
	Line     uint32 `json:"line,omitempty"`
	Inferred bool   `json:"inferred,omitempty"`
	// CalledBy and AlsoCalls are some of the symbol's neighbours off the path.
	CalledBy  []query.Symbol `json:"called_by,omitempty"`
	AlsoCalls []query.Symbol `json:"also_calls,omitempty"`
	// MaybeCalledBy call something of that name on a receiver of unknown type.
	MaybeCalledBy []query.Symbol `json:"maybe_called_by,omitempty"`
}

// Source is the text of the best match, or its most telling part.
type Source struct {
	Symbol query.Symbol `json:"symbol"`
	*query.Excerpt
}
