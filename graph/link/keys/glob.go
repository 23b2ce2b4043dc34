package keys

import (
	"path"
	"slices"
	"strings"
)

func isPattern(name string) bool { return strings.ContainsAny(name, "*?[") }

func matchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, text) })
}

// matches is path.Match, but for that a star also takes slashes. Every call of a file is tried against
// some patterns, so the plain text at their ends is compared first.
func matches(pattern, text string) bool {
	start := 0
	for ; start < len(pattern) && pattern[start] != '*' && pattern[start] != '?' && pattern[start] != '['; start++ {
		if start == len(text) || pattern[start] != text[start] {
			return false
		}
	}
	switch last := len(pattern) - 1; {
	case start == len(pattern):
		return start == len(text)
	case pattern[start:] == "*":
		return true
	case strings.IndexByte("*?]", pattern[last]) < 0 && !strings.HasSuffix(text, pattern[last:]):
		return false
	}
	found, _ := path.Match(strings.ReplaceAll(pattern, "/", "\x01"), strings.ReplaceAll(text, "/", "\x01"))
	return found
}
