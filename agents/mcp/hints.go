package mcp

import (
	"regexp"
	"strings"
	"sync"
)

// hints turns the advice in answers, which names commands and flags, into that for tools. More stands for
// the argument that lengthens the answer.
var hints = [...][2]string{
	{`\(--limit 0 (shows|reads|seeks) all\)`, "(MORE $1 all)"},
	{`: --limit 0 finds all`, ": MORE finds all"},
	{`Whole lists?: graph (\w+) (.*) --limit 0`, "Whole lists: `graph $1` on $2, with a high token_budget"},
	{`Whole list: graph routes --limit 0`, "Raise token_budget for the whole list."},
	{`([Rr]aise) --budget`, "$1 token_budget"},
	{`narrow with --in\b`, "narrow with `in`"},
	{`raise --depth\b`, "raise depth"},
	{`for exact text, use -F`, "for exact text, set fixed"},
	{`try graph query "words that describe it"`, "try query_graph with words that describe it"},
	{`Keep one with: graph note .*`, "Give text to keep one."},
	{"`graph callers`", "get_callers"},
	{"`graph affected`", "get_impact"},
	{"`graph (callees|explain)`", "query_graph"},
}

var hintPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, hint := range hints {
		patterns = append(patterns, regexp.MustCompile(hint[0]))
	}
	return patterns
})

// reword applies the hints to an answer, but never to its numbered lines, which are source.
func reword(answer, more string) string {
	var text strings.Builder
	for line := range strings.Lines(answer) {
		if rest := strings.TrimLeft(line, "0123456789"); rest == line || strings.IndexAny(rest, "\t:-") != 0 {
			for i, pattern := range hintPatterns() {
				line = pattern.ReplaceAllString(line, strings.Replace(hints[i][1], "MORE", more, 1))
			}
		}
		text.WriteString(line)
	}
	return text.String()
}
