package search

import (
	"path"
	"slices"
	"strings"
)

// KindOf says how Find would read a text.
func KindOf(text string) Kind { return readQuestion(text).kind }

// Bare is a name without its case style.
func Bare(name string) string { return bare(name) }

// LinesOf lists the line numbers that follow a file's name in the question.
func (r *Ranking) LinesOf(filePath string) (numbers []uint32) {
	for _, l := range r.question.lines {
		if _, rest, ok := strings.Cut(l.text, path.Base(filePath)); ok {
			numbers = append(numbers, (&pathMention{rest: rest}).lineNumber())
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
