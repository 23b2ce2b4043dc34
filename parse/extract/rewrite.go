package extract

import (
	"bytes"
	"regexp"
	"strings"

	"graph/source/lazy"
)

// Rewrite turns one form that a grammar rejects into one of the same length that it reads.
type Rewrite struct {
	// hints spare most text the pattern, which is slow: it is tried only on a line that holds one,
	// with so many lines after that.
	hints   []string
	lines   int
	pattern func() *regexp.Regexp
	with    []string
}

// Replace puts the given texts in place of a pattern's groups, and fills them up with blanks. The pattern lies
// within a line that holds one of the hints, which are separated by "|".
func Replace(hints, pattern string, with ...string) Rewrite {
	return Rewrite{hints: strings.Split(hints, "|"), pattern: lazy.Regexp(pattern), with: with}
}

// Over lets the pattern take in further lines.
func (r Rewrite) Over(lines int) Rewrite {
	r.lines = lines
	return r
}

// Rewrites is a table of the syntax that is newer than a grammar.
type Rewrites []Rewrite

// Apply rewrites repaired in place, each entry seeing the work of those before. It is made for Repair.
func (table Rewrites) Apply(_, repaired []byte) {
	for _, r := range table {
		for _, hint := range r.hints {
			for rest := repaired; ; {
				at := bytes.Index(rest, []byte(hint))
				if at < 0 || len(rest) == 0 {
					break
				}
				rest = rest[bytes.LastIndexByte(rest[:at], '\n')+1:]
				r.apply(firstLines(rest, 1+r.lines))
				rest = rest[len(firstLines(rest, 1)):]
			}
		}
	}
}

func (r Rewrite) apply(text []byte) {
	for _, match := range r.pattern().FindAllSubmatchIndex(text, -1) {
		for group := range len(match)/2 - 1 {
			if start, end := match[2*group+2], match[2*group+3]; start >= 0 {
				if Blank(text[start:end]); group < len(r.with) {
					copy(firstLines(text[start:end], 1), r.with[group])
				}
			}
		}
	}
}

// firstLines cuts a text before the end of its last line of so many. An empty first line does not count.
func firstLines(text []byte, lines int) []byte {
	end := 0
	for range lines {
		length := bytes.IndexByte(text[min(end+1, len(text)):], '\n')
		if length < 0 {
			return text
		}
		end += 1 + length
	}
	return text[:end]
}

// Then makes a Prepare that applies this table to every file, and another as well after a syntax error.
// The first suits forms that are common or are misread in silence, and the second patterns that may match sound code.
func (table Rewrites) Then(mend func(text, repaired []byte)) func([]byte, []uint32) []byte {
	return func(text []byte, failed []uint32) []byte {
		if len(failed) > 1 {
			return nil
		}
		prepared := bytes.Clone(text)
		if table.Apply(text, prepared); len(failed) == 0 {
			return prepared
		}
		return Repair(mend)(prepared, failed)
	}
}
