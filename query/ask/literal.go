package ask

import (
	"graph/query"
	"graph/query/search"
	"graph/query/word"
)

// answerByText serves a name that the graph knows little of, such as a setting,
// an environment variable or a library's function, with the hits that spell it out.
func (s *session) answerByText() bool {
	missing := s.ranking.Unnamed()
	if len(missing) != 1 || !s.ranking.OnlyNames() {
		return false
	}
	hits := s.spelling(missing[0])
	if len(hits) == 0 {
		return false
	}
	s.answer.Lead = "No symbol is named " + query.Shorten(missing[0], 80) + ". Code that has the name in its text includes:"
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
		return int(n.End) <= len(text) && len(word.NewNames(name).In(text[n.Start:n.End], 1)) > 0
	})
}
