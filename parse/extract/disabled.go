package extract

import (
	_ "embed"
	"slices"
	"strings"

	"graph/source/lazy"
)

//go:embed words.txt
var wordLists lazy.Words

var isKeyword = wordLists.Set("keywords")

// commentLine is one line of a comment, taken apart to tell prose from commented-out code in any language.
type commentLine struct {
	// text has its strings emptied, and has lost any comment of its own.
	text  string
	words []string
}

func newCommentLine(line string) commentLine {
	var text []byte
	for i := 0; i < len(line); i++ {
		c := line[i]
		if c == ' ' && (strings.HasPrefix(line[i:], " //") || strings.HasPrefix(line[i:], " # ")) {
			break
		}
		if c == '"' || c == '\'' && (i == 0 || !IsWordByte(line[i-1])) {
			if length := strings.IndexByte(line[i+1:], c); length >= 0 {
				i += length + 1
			}
			c = '"'
		}
		text = append(text, c)
	}
	trimmed := strings.TrimSpace(string(text))
	return commentLine{trimmed, strings.Fields(trimmed)}
}

// isSentence reports whether three plain words stand in a row, or any letter lies outside ASCII.
func (l commentLine) isSentence() bool {
	run, keywords := 0, 0
	for i, word := range l.words {
		switch word = strings.TrimRight(word, ".,"); {
		case strings.ContainsFunc(word, func(r rune) bool { return r > '~' }):
			return true
		case i == keywords && isKeyword(word):
			keywords++
		case len(word) > 2 && IsConstantName(word), // as SQL's keywords are
			strings.ContainsFunc(word, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }):
			run = 0
		default:
			if run++; run == 3 {
				return true
			}
		}
	}
	return false
}

// isDisabledCode reports whether a line of a comment is commented-out code. It takes more evidence
// in the middle of a paragraph, where a sentence may have been wrapped just before a call.
func isDisabledCode(line string, inParagraph bool) bool {
	if strings.HasPrefix(line, "#define ") || strings.HasPrefix(line, "#include ") {
		return true
	}
	if !strings.ContainsAny(line, `=;{}("'`) && !strings.HasPrefix(line, "import ") {
		return false
	}
	l := newCommentLine(line)
	if len(l.words) == 0 || l.isSentence() || strings.ContainsAny(l.text[:1], "`-+<") ||
		strings.Contains(l.text, "{@") {
		return false
	}
	last := l.text[len(l.text)-1]
	if last == '.' {
		return false
	}
	callee, _, isCall := strings.Cut(l.words[0], "(")
	isCall = isCall && callee != "" && strings.IndexByte("(),", last) >= 0
	hasString := strings.Contains(l.text, `"`)
	isEntry := hasString && (strings.HasSuffix(l.words[0], ":") && line[0]|0x20 == line[0] ||
		strings.HasSuffix(l.text, `",`) && !inParagraph || l.text == `",`)
	isStatement := isKeyword(l.words[0]) && (len(l.words) <= 3 || strings.IndexByte(`:)"`, last) >= 0)
	switch {
	case l.isAssignment(), last == '{', last == ';' && (isStatement || strings.ContainsAny(l.text, `(="`)):
		return true
	case inParagraph:
		return hasString && (isCall || isStatement) || isEntry && last != ')'
	}
	isCommand := hasString && len(l.words) > 1 && line[0] >= 'a' && (len(l.words) == 2 ||
		last == '"' && (strings.Contains(l.words[0], "_") || l.words[1][0] == ':') ||
		slices.ContainsFunc(l.words, func(word string) bool { return word[0] == '-' }))
	return isCall || isEntry || isStatement || isCommand || l.text[0] == '}'
}

// isAssignment reports whether the line gives a value to a name, with at most keywords and a type around that name.
func (l commentLine) isAssignment() bool {
	target, value, found := strings.Cut(l.text, "=")
	if !found || strings.HasPrefix(value, "=") || strings.ContainsAny(target, ",<>!`/{") && !isKeyword(l.words[0]) {
		return false
	}
	name, _, _ := strings.Cut(target, ": ")
	words := strings.Fields(strings.TrimRight(name, ":+-|?"))
	if len(words) == 0 || words[0][0] >= '0' && words[0][0] <= '9' || name != target && IsCapitalized(name) &&
		!IsConstantName(name) {
		return false
	}
	return len(words) == 1 || isKeyword(words[0])
}
