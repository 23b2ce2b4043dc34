package ask

import (
	"bytes"

	"graph/query"
	"graph/query/search"
	"graph/query/word"
)

// answerByText serves a name that the graph knows little of, such as a setting,
// an environment variable or a library's function, with the hits that spell it out.
func (s *session) answerByText() bool {
	name, preface := s.unused, "It may be reached in a way that the graph does not follow."
	if missing := s.ranking.Unnamed(); name == "" && len(missing) == 1 && s.ranking.OnlyNames() {
		name, preface = missing[0], "No symbol is named "+query.Shorten(missing[0], 80)+"."
	}
	if name == "" {
		return false
	}
	hits := s.spelling(name)
	if len(hits) == 0 {
		return s.unused != ""
	}
	s.answer.Lead = preface + " Code that has the name in its text includes:"
	s.fill(hits, nil)
	return true
}

// spelling lists the functions and values among the hits whose text has a name.
func (s *session) spelling(name string) []search.Hit {
	textOf := query.Remembered(func(path string) []byte {
		text, _ := query.FileText(s.options.Root, path) // a file that cannot be read spells nothing
		return text
	})
	return query.Filter(s.ranking.Hits, func(hit search.Hit) bool {
		n := s.g.Node(hit.ID)
		if s.options.Root == "" || n.Name == name || !n.Kind.IsCallable() && !n.Kind.IsData() {
			return false
		}
		text := textOf(s.g.File(hit.ID).Path)
		return int(n.End) <= len(text) && spells(text[n.Start:n.End], name)
	})
}

// spells reports whether a text has a name, which may have several parts, and not only as part of a longer one.
func spells(text []byte, name string) bool {
	inName := func(i int) bool { return i >= 0 && i < len(text) && text[i] != '$' && word.InIdentifier(rune(text[i])) }
	for from := 0; ; {
		at := bytes.Index(text[from:], []byte(name))
		if at < 0 {
			return false
		}
		start := from + at
		if from = start + 1; !inName(start-1) && !inName(start+len(name)) {
			return true
		}
	}
}
