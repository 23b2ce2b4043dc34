// Package ignore matches paths against rules in the syntax of .gitignore.
package ignore

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Verdict is what a set of rules says of a path.
type Verdict uint8

// The verdicts.
const (
	Unmentioned Verdict = iota
	Ignored
	// Kept means that the deciding rule starts with "!".
	Kept
)

// Rules is an immutable stack of ignore files, innermost on top. Nil is the empty stack.
type Rules struct {
	outer *Rules
	File
	rules []rule
}

// File is the content and setting of one ignore file.
type File struct {
	// Folder is the prefix of every path that the file governs: "" or ending in a slash.
	Folder string
	Lines  []string
	// FoldCase is git's core.ignoreCase.
	FoldCase bool
}

type rule struct {
	pattern string
	matches func(pattern, subject string) bool
	verdict Verdict
	// anchored rules match the path below Folder; the others match the last name.
	anchored    bool
	foldersOnly bool
}

// With returns the stack with file on top.
func (r *Rules) With(file File) *Rules {
	top := &Rules{outer: r, File: file}
	for _, line := range slices.Backward(file.Lines) {
		if parsed, ok := parseRule(line, file.FoldCase); ok {
			top.rules = append(top.rules, parsed)
		}
	}
	if len(top.rules) == 0 {
		return r
	}
	return top
}

// Match judges one slash-separated path, which must lie in the folder of every
// file on the stack. Whether a parent folder is ignored is the caller's concern.
func (r *Rules) Match(path string, isFolder bool) Verdict {
	for ; r != nil; r = r.outer {
		below := path[len(r.Folder):]
		if r.FoldCase {
			below = lowerASCII(below)
		}
		name := below[strings.LastIndexByte(below, '/')+1:]
		for i := range r.rules {
			rule, subject := &r.rules[i], name
			if rule.anchored {
				subject = below
			}
			if (isFolder || !rule.foldersOnly) && rule.matches(rule.pattern, subject) {
				return rule.verdict
			}
		}
	}
	return Unmentioned
}

func parseRule(line string, foldCase bool) (rule, bool) {
	if strings.HasPrefix(line, "#") {
		return rule{}, false
	}
	parsed := rule{verdict: Ignored}
	line, negated := strings.CutPrefix(trimSpaces(line), "!")
	if negated {
		parsed.verdict = Kept
	}
	line, parsed.foldersOnly = strings.CutSuffix(line, "/")
	parsed.anchored = strings.Contains(line, "/")
	line = strings.TrimPrefix(line, "/")
	if foldCase {
		line = lowerASCII(line)
	}
	const special = `*?[\`
	ok := line != ""
	switch {
	case !strings.ContainsAny(line, special):
		parsed.pattern, parsed.matches = line, func(pattern, subject string) bool { return pattern == subject }
	case !parsed.anchored && line[0] == '*' && !strings.ContainsAny(line[1:], special):
		parsed.pattern = line[1:]
		parsed.matches = func(suffix, name string) bool { return strings.HasSuffix(name, suffix) }
	default:
		parsed.pattern, ok = translate(line)
		parsed.matches = func(glob, subject string) bool { return doublestar.MatchUnvalidated(glob, widen(subject)) }
	}
	return parsed, ok
}

// trimSpaces drops the spaces that end a line, except one that a backslash quotes.
func trimSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	if backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); backslashes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}

func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}
