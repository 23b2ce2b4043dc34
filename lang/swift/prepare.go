package swift

import (
	"bytes"

	e "graph/parse/extract"
	"graph/source/lazy"
)

// newer captures, in one group per match, the syntax that is newer than the grammar and says
// nothing about calls.
// Its last group is a name in backticks, which may hold any character.
var newer = lazy.Regexp(`(nonisolated\(\w+\)) (?:let|var)|nonisolated(\(\w+\))|throws(\([\w.]+\))|` +
	`[:,&] *(~)(?:Copyable|Escapable)|(isolated) deinit|` +
	`(?:[:>=(]|return|switch) *((?:(?:sending|borrowing|consuming|copy|consume) +)+)(?:[@(\[]|\w+[^\w:])|` +
	`func \x60([^\x60]+)\x60`)

func prepare(text []byte, failed []uint32) (out []byte) {
	if len(failed) > 0 {
		return nil
	}
	start := 0
	for line := range bytes.Lines(text) {
		for _, match := range matchesIn(line) {
			if out == nil {
				out = bytes.Clone(text)
			}
			rewrite(out[start:], match)
		}
		start += len(line)
	}
	return out
}

func rewrite(line []byte, match []int) {
	for group := 2; group < len(match); group += 2 {
		switch start, end := match[group], match[group+1]; {
		case start < 0:
		case group == len(match)-2:
			copy(line[start:end], bytes.Repeat([]byte("x"), end-start))
		default:
			e.Blank(line[start:end])
		}
	}
}

// matchesIn spares most lines the regular expression, which is slow.
func matchesIn(line []byte) [][]int {
	hints := [...]string{"isolated", "throws(", "~", "sending ", "borrowing ", "consum", "copy ", "func `"}
	for _, hint := range hints {
		if bytes.Contains(line, []byte(hint)) {
			return newer().FindAllSubmatchIndex(line, -1)
		}
	}
	return nil
}
