package impact

import (
	"bytes"
	"iter"
	"slices"
	"unicode"

	"graph/graph"
	"graph/query/word"
)

// version is one file at one time. The zero version is that of a missing file.
type version struct {
	text     []byte
	nodes    []graph.Node
	byName   map[string]int
	children map[uint32][]int
}

func newVersion(text []byte, nodes []graph.Node) version {
	nodes = graph.WithoutRationale(nodes)
	v := version{text, nodes, make(map[string]int, len(nodes)), map[uint32][]int{}}
	for i := range nodes {
		v.byName[nodes[i].Qualified] = i
		if i > 0 {
			v.children[nodes[i].Parent] = append(v.children[nodes[i].Parent], i)
		}
	}
	return v
}

// ownCode is the lines of a node that are neither a child's nor a comment nor bare punctuation.
func (v version) ownCode(i int) [][]byte {
	start, end := 0, len(v.text)
	if i > 0 {
		start, end = min(int(v.nodes[i].Start), end), min(int(v.nodes[i].End), end)
	}
	var own []byte
	for _, child := range v.children[uint32(i)] {
		if n := &v.nodes[child]; start <= int(n.Start) && int(n.End) <= end {
			own = append(append(own, withoutKeywords(v.text[start:n.Start])...), '\n')
			start = int(n.End)
		}
	}
	own = append(own, v.text[start:end]...)
	return slices.DeleteFunc(bytes.Split(own, []byte("\n")), func(line []byte) bool {
		return word.IsComment(line) || !bytes.ContainsFunc(line, word.InIdentifier)
	})
}

// withoutKeywords drops words such as "export const" that open the line of the declaration after text.
func withoutKeywords(text []byte) []byte {
	rest := bytes.TrimRightFunc(text, func(r rune) bool { return unicode.IsLower(r) || r == ' ' || r == '\t' })
	if len(rest) == 0 || rest[len(rest)-1] == '\n' {
		return rest
	}
	return text
}

// lineNaming finds the first line of a node's own code that has a word.
func (v version) lineNaming(i int, name string) (uint32, bool) {
	number := uint32(0)
	for line := range bytes.Lines(v.text) {
		number++
		holds := func(node int) bool { return v.nodes[node].FirstLine <= number && number <= v.nodes[node].LastLine }
		if (i == 0 || holds(i)) && word.InCode(line, name) && (number == v.nodes[i].Line || !slices.ContainsFunc(v.children[uint32(i)], holds)) {
			return number, true
		}
	}
	return 0, false
}

// statement yields a line, and the next ones up to the end of the brackets that it opens.
func (v version) statement(first uint32) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		number, open := uint32(0), 0
		for line := range bytes.Lines(v.text) {
			if number++; number < first {
				continue
			}
			for _, pair := range [...]string{"()", "{}"} {
				open += bytes.Count(line, []byte(pair[:1])) - bytes.Count(line, []byte(pair[1:]))
			}
			if !yield(line) || open <= 0 {
				return
			}
		}
	}
}

// statementNames reports whether an import at a line has a word other than in its module's name.
func (v version) statementNames(first uint32, name string) bool {
	for line := range v.statement(first) {
		if word.InCode(withoutModule(line), name) {
			return true
		}
	}
	return false
}

// withoutModule drops the "from a.b" that opens a line, or the quoted module that ends it.
func withoutModule(line []byte) []byte {
	if module, names, ok := bytes.Cut(line, []byte(" import ")); ok && bytes.HasPrefix(bytes.TrimSpace(module), []byte("from ")) {
		return names
	}
	if quote := bytes.IndexAny(line, `"'`); quote >= 0 {
		return line[:quote]
	}
	return line
}

// differs reports whether node i has changed since it was node j of an older version.
// A file or type has not, if only its members or the comments between them have.
func (v version) differs(i int, old version, j int) bool {
	now, before := &v.nodes[i], &old.nodes[j]
	switch {
	case now.Kind != before.Kind || now.Flags != before.Flags || now.Signature != before.Signature:
		return true
	case now.Kind.IsCallable() || len(v.children[uint32(i)])+len(old.children[uint32(j)]) == 0 && i > 0:
		return now.Digest != before.Digest
	default:
		return !slices.EqualFunc(v.ownCode(i), old.ownCode(j), bytes.Equal)
	}
}
