package ask

import (
	"graph/graph"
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
		return int(n.End) <= len(text) && graph.HasWordFunc(string(text[n.Start:n.End]), name, isPartOfName)
	})
}

// isPartOfName leaves out $, with which a shell or PHP only marks a name.
func isPartOfName(c byte) bool { return c != '$' && word.InIdentifier(rune(c)) }
