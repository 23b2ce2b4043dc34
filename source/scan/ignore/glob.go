package ignore

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// translate rewrites one of git's globs in doublestar's dialect. Git has no
// braces, has POSIX classes, and does not let "a/**" match "a" itself.
// It reports false for a glob that can match nothing.
func translate(glob string) (string, bool) {
	var out strings.Builder
	for rest := glob; rest != ""; {
		switch c := rest[0]; c {
		case '*':
			before, after := glob[:len(glob)-len(rest)], strings.TrimLeft(rest, "*")
			deep := len(rest)-len(after) > 1 && (before == "" || strings.HasSuffix(before, "/"))
			switch {
			case deep && after == "":
				out.WriteString("**/?*")
			case deep && after[0] == '/':
				out.WriteString("**")
			case strings.HasSuffix(before, "/") && after == "":
				out.WriteString("?*")
			default:
				out.WriteByte('*')
			}
			rest = after
		case '[':
			class, after, ok := translateClass(rest[1:])
			if !ok {
				return "", false
			}
			out.WriteString(class)
			rest = after
		case '?':
			out.WriteByte(c)
			rest = rest[1:]
		default:
			literal, after, ok := nextLiteral(rest)
			if !ok {
				return "", false
			}
			out.WriteString(quote(literal))
			rest = after
		}
	}
	return out.String(), !strings.HasSuffix(glob, "/")
}

// translateClass reads a bracket expression, from just after its "[", and spells out its members.
func translateClass(text string) (class, rest string, ok bool) {
	negated := strings.HasPrefix(text, "!") || strings.HasPrefix(text, "^")
	if negated {
		text = text[1:]
	}
	var members [256]bool
	for first := true; first || !strings.HasPrefix(text, "]"); first = false {
		if text, ok = addMembers(&members, text); !ok {
			return "", "", false
		}
	}
	for c, member := range members {
		if member != negated && c != '/' {
			class += quote(byte(c))
		}
	}
	return "[" + class + "]", text[1:], class != ""
}

// addMembers reads one character, range or POSIX class.
func addMembers(members *[256]bool, text string) (rest string, ok bool) {
	if name, after, closed := strings.Cut(text, "]"); closed && len(name) > 2 && strings.HasPrefix(name, "[:") &&
		strings.HasSuffix(name, ":") {
		posix, err := regexp.Compile("[" + name + "]]")
		if err != nil {
			return "", false
		}
		for c := range byte(utf8.RuneSelf) {
			members[c] = members[c] || posix.Match([]byte{c})
		}
		return after, true
	}
	low, rest, ok := nextLiteral(text)
	high := low
	if len(rest) > 1 && rest[0] == '-' && rest[1] != ']' {
		high, rest, ok = nextLiteral(rest[1:])
	}
	for c := int(low); c <= int(max(low, high)); c++ {
		members[c] = true
	}
	return rest, ok
}

func nextLiteral(text string) (c byte, rest string, ok bool) {
	if text = strings.TrimPrefix(text, `\`); text == "" {
		return 0, "", false
	}
	return text[0], text[1:], true
}

func quote(c byte) string {
	if strings.IndexByte(`*?[]{}\!^-`, c) >= 0 {
		return `\` + string(rune(c))
	}
	return string(rune(c))
}

// widen makes a character of each byte, because git's "?" and classes match bytes.
func widen(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	wide := make([]rune, len(text))
	for i := range wide {
		wide[i] = rune(text[i])
	}
	return string(wide)
}
