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

// turn is where a question about a flow goes from its start to its destination.
type turn struct {
	offset int
	// stated is unset where no word marks a turn. The offset is then the middle, and all the words may speak of either end.
	stated bool
}

// journeyOf reports whether a question is about a flow.
func journeyOf(question string) (turn, bool) {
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
		return turn{}, false
	}
	if from := strings.Index(lower, " from "); from >= 0 && has("get from", "go from", "path from", "flow from", "chain from", "trace") {
		if to := strings.Index(lower[from:], " to "); to >= 0 {
			return turn{from + to, true}, true
		}
	}
	middle := turn{offset: len(question) / 2}
	// All of "what happens when the worker gets a message" is the start.
	if has("what happens") {
		return middle, true
	}
	for _, verb := range journeyVerbs {
		if at := strings.Index(lower, " "+verb+" "); at >= 0 {
			return turn{at, true}, true
		}
	}
	// "How do I" asks for something to call, and "how many" for a value.
	_, _, howItWorks := match([]string{"how", "does|do|is|are"}, essentialWords(question))
	return middle, howItWorks && !has("how do i", "how do we", "how do you") || has("trace", "walk me", "lifecycle", "call chain")
}
