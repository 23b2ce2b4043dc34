package ask

import (
	"slices"
	"strings"
	"unicode"
)

// journeyVerbs part a question about a flow into where it starts and where it ends.
var journeyVerbs = [...]string{
	"end up", "ends up", "wind up", "get to", "gets to", "get into", "turn into", "turns into", "turned into", "become",
	"becomes", "reach", "reaches", "lead to", "leads to", "result in", "trigger", "triggers", "arrive", "propagate", "travel",
	"flow", "flows", "make its way", "get from", "get", "gets", "into",
}

// journeyOf finds the offset at which a question about a flow turns to its destination.
func journeyOf(question string) (turn int, ok bool) {
	// Lowering only ASCII keeps the offsets.
	lower := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToLower(r)
	}, question) + " "
	has := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(" "+lower, " "+p+" ") })
	}
	if !has("how", "trace", "path", "flow", "what happens", "walk me", "lifecycle", "chain") {
		return 0, false
	}
	if from := strings.Index(lower, " from "); from >= 0 && has("get from", "go from", "path from", "flow from", "chain from", "trace") {
		if to := strings.Index(lower[from:], " to "); to >= 0 {
			return from + to, true
		}
	}
	for _, verb := range journeyVerbs {
		if at := strings.Index(lower, " "+verb+" "); at >= 0 {
			return at, true
		}
	}
	// "How do I" asks for something to call, and "how many" for a value.
	_, _, howItWorks := match([]string{"how", "does|do|is|are"}, essentialWords(question))
	return len(question) / 2, howItWorks && !has("how do i", "how do we", "how do you") || has("trace", "what happens", "walk me", "lifecycle", "call chain")
}
