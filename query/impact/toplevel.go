package impact

import (
	"bytes"
	"slices"

	"graph/graph"
	"graph/parse"
	"graph/query/word"
)

// topLevel is the code of a file that lies in none of its symbols, line by line.
type topLevel struct{ imports, statements [][]byte }

// newTopLevel takes the facts of the version's text.
func newTopLevel(v version, facts *graph.Facts) topLevel {
	importing := map[string]bool{}
	lines := bytes.Split(v.text, []byte("\n"))
	for _, ref := range facts.Refs {
		if ref.Relation != graph.Imports || ref.From != 0 {
			continue
		}
		// The line of an import may be any of a statement that spans several.
		first := min(ref.Line, uint32(len(lines)))
		for first > 1 && (len(lines[first-1]) == 0 || bytes.ContainsAny(lines[first-1][:1], " \t})")) {
			first--
		}
		for _, start := range []uint32{first, ref.Line} {
			for line := range v.statement(start) {
				importing[string(bytes.TrimSpace(line))] = true
			}
		}
	}
	var top topLevel
	for _, line := range v.ownCode(0) {
		if importing[string(bytes.TrimSpace(line))] {
			top.imports = append(top.imports, line)
		} else {
			top.statements = append(top.statements, line)
		}
	}
	return top
}

// touchedFromTop tells which of a file's nodes a change to its top level may affect, given that
// some symbols changed too. Imports and export lists usually change for the sake of those, and then affect no other.
func (e *edit) touchedFromTop() func(node int) bool {
	all := func(int) bool { return true }
	facts, err := parse.Parse(e.Path, e.after.text)
	if err != nil {
		return all
	}
	before, after := newTopLevel(e.before, e.facts), newTopLevel(e.after, facts)
	if !bytes.Equal(e.essence(before.statements), e.essence(after.statements)) {
		return all
	}
	// Where an import was replaced, and not only added or extended, its names may mean something else.
	var rebound []string
	if kept := wordsIn(after.imports); slices.ContainsFunc(wordsIn(before.imports), func(name string) bool { return !slices.Contains(kept, name) }) {
		rebound = wordsIn(slices.DeleteFunc(after.imports, func(line []byte) bool {
			return slices.ContainsFunc(before.imports, func(old []byte) bool { return bytes.Equal(old, line) })
		}))
	}
	return func(node int) bool {
		return node > 0 && len(rebound) > 0 && slices.ContainsFunc(wordsIn(e.after.ownCode(node)), func(name string) bool { return slices.Contains(rebound, name) })
	}
}

// essence is some lines without their separators, and without the names of the symbols that came or went.
func (e *edit) essence(lines [][]byte) []byte {
	var kept []byte
	for _, line := range lines {
		end := 0
		for start, name := range word.All(line) {
			_, was := e.before.byName[string(name)]
			if _, is := e.after.byName[string(name)]; was != is {
				kept, end = append(kept, line[end:start]...), start+len(name)
			}
		}
		kept = append(kept, line[end:]...)
	}
	return slices.DeleteFunc(kept, func(c byte) bool { return bytes.IndexByte([]byte(" \t,;'\""), c) >= 0 })
}

func wordsIn(lines [][]byte) []string {
	var found []string
	for _, line := range lines {
		for _, name := range word.All(line) {
			found = append(found, string(name))
		}
	}
	return found
}
