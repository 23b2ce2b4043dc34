package query

import (
	"slices"
	"strings"

	"graph/query/word"
)

// The forms in which code, templates and configuration write a name. They go by the
// line alone and fit no language exactly, so they only rank matches and never drop one.

const quotes = "\"'`"

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func hasAnySuffix(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

// isAccess holds for story.title, $story->title, Story::title, Story#title and @title.
func (m TextMatch) isAccess() bool { return hasAnySuffix(m.Before, ".", "->", "::", "#", "@", "$") }

// receiver is "story." in story.title.
func (m TextMatch) receiver() string {
	start := strings.LastIndexFunc(m.Before, func(r rune) bool {
		return !word.InIdentifier(r) && !strings.ContainsRune(".:#->?&!", r)
	})
	return m.Before[start+1:]
}

// isCall holds for title(, and for Story.find and Story::find.
func (m TextMatch) isCall() bool {
	member, dotted := strings.CutPrefix(m.After, ".")
	return hasAnyPrefix(m.After, "(", "::") || dotted && strings.IndexFunc(member, word.InIdentifier) == 0
}

// isHyphenated holds for title-bar and page-title, which are other names.
func (m TextMatch) isHyphenated() bool {
	return strings.HasSuffix(m.Before, "-") ||
		strings.HasPrefix(m.After, "-") && !hasAnyPrefix(m.After, "->", "-%", "-}")
}

// isTag holds for <user-card>, and for <x-user-card> and <ui:user-card>.
func (m TextMatch) isTag() bool {
	before := m.Before[strings.LastIndexAny(m.Before, " \t>")+1:]
	return strings.HasPrefix(before, "<") && hasAnySuffix(before, "<", "<x-", ":") && !hasAnyPrefix(m.After, "-")
}

// isKeyword holds for title=x and title: x.
func (m TextMatch) isKeyword() bool {
	return hasAnyPrefix(m.After, "=", ":") && !hasAnyPrefix(m.After, "==")
}

// isInterpolated holds between the marks with which templates and strings set code apart.
func (m TextMatch) isInterpolated() bool {
	marks := [...][2]string{{"{{", "}}"}, {"{%", "%}"}, {"<%", "%>"}, {"<?", "?>"}, {"${", "}"}, {"#{", "}"}}
	return strings.HasSuffix(m.Before, "{") || slices.ContainsFunc(marks[:], func(mark [2]string) bool {
		return strings.LastIndex(m.Before, mark[0]) > strings.LastIndex(m.Before, mark[1])
	})
}

// isWholeString holds for "title", and for the symbol :title.
func (m TextMatch) isWholeString() bool {
	last := m.Before[max(len(m.Before)-1, 0):]
	return last != "" && strings.Contains(quotes, last) && strings.HasPrefix(m.After, last) || m.isSymbol()
}

func (m TextMatch) isSymbol() bool { return hasAnySuffix(m.Before, " :", "(:", "[:", "&:", ",:") }

// isWholeValue holds for run: title, run = "title", - title and <run>title</run>.
func (m TextMatch) isWholeValue() bool {
	before, after := strings.TrimRight(m.Before, quotes+" \t"), strings.TrimLeft(m.After, quotes+" \t")
	isEnd := after == "" || hasAnyPrefix(after, ",", "}", "]", "</") || m.isWholeString() && !hasAnyPrefix(after, ":")
	return isEnd && (hasAnySuffix(before, ":", "=", ">", "[", ",", "(") || strings.TrimSpace(before) == "-")
}

// inString reports whether the match is a symbol, or follows a quote that is still open.
func (m TextMatch) inString() bool {
	var open rune
	for _, r := range m.Before {
		if r == open {
			open = 0
		} else if open == 0 && strings.ContainsRune(quotes, r) {
			open = r
		}
	}
	return open != 0 || m.isSymbol()
}
