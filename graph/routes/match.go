package routes

import (
	"slices"
	"strings"

	"graph/graph"
)

// Fit rates how well a route's path, in any framework's spelling, fits the path
// of a URL: 0 if it does not, and the more the fewer parameters it needs.
func Fit(pattern, url string) int {
	url, _, _ = strings.Cut(url, "?")
	best := 0
	for _, form := range Parse(pattern) {
		best = max(best, form.Fit(Segments(url)))
	}
	return best
}

// Pattern is a route's path with or without each of its optional parts.
type Pattern []Segment

// Segment is the text between two slashes. In Glob a star stands for each parameter.
type Segment struct {
	Glob string
	// CatchAll takes the rest of a path, and Numeric only digits.
	CatchAll, Numeric bool
}

// Parse lists the forms of a route's path.
func Parse(path string) (forms []Pattern) {
	const mostForms = 16
	for queue := []string{strings.TrimSuffix(path, "/?")}; len(queue) > 0 && len(forms) < mostForms; queue = queue[1:] {
		if with, without, has := cutOptional(queue[0]); has && len(queue) < mostForms {
			queue = append(queue, with, without)
			continue
		}
		var form Pattern
		for _, text := range Segments(queue[0]) {
			if len(form) > 0 { // only the last one takes the rest
				form[len(form)-1].CatchAll = false
			}
			form = append(form, parseSegment(text))
		}
		forms = append(forms, form)
	}
	return forms
}

// cutOptional spells a path with and without its first optional part: (/:tab), {id?}, :id? or [[lang]].
// So is a prefix that is known only at run time.
func cutOptional(path string) (with, without string, has bool) {
	if rest, found := strings.CutPrefix(path, "/${"); found {
		_, rest, _ = strings.Cut(rest, "}")
		return "/{}/" + rest, "/" + rest, true
	}
	for i := 0; i < len(path); i++ {
		rest := path[i:]
		if strings.HasPrefix(rest, "(/") || strings.HasPrefix(rest, "(.:") || strings.HasPrefix(rest, "(:") {
			end := i + closing(rest)
			return path[:i] + strings.TrimSuffix(path[i+1:end], ")") + path[end:], path[:i] + path[end:], true
		}
	}
	segments := Segments(path)
	for i, segment := range segments {
		required := segment
		switch {
		case strings.HasPrefix(segment, "[[") && strings.HasSuffix(segment, "]]"):
			required = segment[1 : len(segment)-1]
		case strings.HasSuffix(segment, "?}"):
			required = strings.TrimSuffix(segment, "?}") + "}"
		case strings.HasPrefix(segment, ":"):
			required = strings.TrimSuffix(segment, "?")
		}
		if required != segment {
			segments[i] = required
			return strings.Join(segments, "/"), strings.Join(slices.Delete(segments, i, i+1), "/"), true
		}
	}
	return "", "", false
}

// closing is the offset after the bracket that closes the one with which a text starts.
func closing(text string) int {
	depth := 0
	for i := range len(text) {
		if strings.IndexByte("({[<", text[i]) >= 0 {
			depth++
		} else if strings.IndexByte(")}]>", text[i]) >= 0 {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// Segments splits a path at the slashes that are in no brackets. The root has one empty segment.
func Segments(path string) (segments []string) {
	for path != "" {
		end := 0
		for end < len(path) && path[end] != '/' {
			if strings.IndexByte("({[<", path[end]) >= 0 {
				end += closing(path[end:]) - 1
			}
			end++
		}
		if end > 0 {
			segments = append(segments, path[:end])
		}
		path = path[min(end+1, len(path)):]
	}
	if segments == nil {
		return []string{""}
	}
	return segments
}

func parseSegment(text string) Segment {
	s := Segment{
		CatchAll: strings.HasPrefix(strings.TrimPrefix(text, "{"), "*") || strings.Contains(text, "...") ||
			strings.HasPrefix(text, "<path:") || strings.HasSuffix(text, ":path}") || text == "{fallback}" ||
			text[:min(len(text), 1)] == ":" && strings.HasSuffix(text, "*"),
		Numeric: strings.HasPrefix(text, "<int:") || strings.HasSuffix(text, ":int}") ||
			strings.HasSuffix(text, ":long}"),
	}
	for rest := text; rest != ""; {
		length := 1
		switch c := rest[0]; {
		case strings.IndexByte("({[<", c) >= 0:
			length = closing(rest)
			s.Glob = strings.TrimSuffix(s.Glob, "*") + "*"
		// after a parameter it starts a verb
		case (c == ':' || c == '$' || c == '*') && !strings.HasSuffix(s.Glob, "*"):
			length = len(rest) - len(strings.TrimLeftFunc(rest[1:], isNameRune))
			s.Glob += "*"
		case c != '\\':
			s.Glob += rest[:1]
		}
		rest = rest[length:]
	}
	return s
}

func isNameRune(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// perLiteral is what a segment that is spelled out adds to a fit. The doubts about a fit take less than that away.
const perLiteral = 16

// Literals counts the segments of a fit that both sides spell out.
func Literals(fit int) int { return fit / perLiteral }

// Fit rates the segments of a URL's path, which may have holes. A hole fits only a parameter.
func (p Pattern) Fit(given []string) int {
	literals, doubts := 0, 0
	for i := 0; i < len(p); i, given = i+1, given[1:] {
		if p[i].CatchAll {
			return perLiteral * literals // one that takes everything says nothing about one URL
		}
		if len(given) == 0 {
			return 0
		}
		// A resource's name, such as "users/7", is a collection and an id.
		if strings.EqualFold(given[0], graph.Hole("name")) && i+1 < len(p) && p[i].Glob != "*" && p[i+1].Glob == "*" &&
			len(p)-i > len(given) {
			i, doubts = i+1, doubts+2
		}
		doubt, fits := p[i].fit(given[0], len(given) == 1)
		if !fits {
			return 0
		}
		if doubts += doubt; strings.Trim(p[i].Glob, "*.") != "" || p[i].Glob == "" {
			literals++
		}
	}
	if len(given) > 0 {
		return 0
	}
	return perLiteral*literals + max(perLiteral-1-doubts, 1)
}

// unknown stands for a hole while a segment is matched.
const unknown = "\x00"

func (s Segment) fit(given string, isLast bool) (doubt int, fits bool) {
	given = graph.ReplaceHoles(given, unknown)
	switch {
	case s.Numeric && strings.Trim(given, "0123456789-"+unknown) != "":
		return 0, false
	case s.Glob == given:
		return 0, true
	case matchesGlob(s.Glob, given), strings.EqualFold(s.Glob, given):
		return 1, true
	}
	// A path may end in a format, or in a query that is not known.
	return 2, isLast && s.Glob != "" && s.Glob == Stem(given)
}

// Stem is a segment of a URL's path without a format or a hole at its end.
func Stem(segment string) string {
	segment = strings.TrimRight(graph.ReplaceHoles(segment, unknown), unknown)
	for _, format := range [...]string{".json", ".xml", ".yaml", ".rss", ".atom", ".csv", ".html", ".txt", ".js"} {
		segment = strings.TrimSuffix(segment, format)
	}
	return segment
}

// matchesGlob lets each star take at least one byte.
func matchesGlob(glob, text string) bool {
	first, rest, hasStar := strings.Cut(glob, "*")
	text, starts := strings.CutPrefix(text, first)
	if !hasStar || !starts || text == "" {
		return starts && !hasStar && text == ""
	}
	next, _, more := strings.Cut(rest, "*")
	if !more {
		return strings.HasSuffix(text[1:], next)
	}
	at := strings.Index(text[1:], next)
	return at >= 0 && matchesGlob(rest, text[1+at:])
}
