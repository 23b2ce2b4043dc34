// Package token splits text into tokens, for the languages that have no usable tree-sitter grammar.
package token

import "strings"

// NoBreakSpace comes with code that was pasted from a web page.
const NoBreakSpace = "\u00a0"

// Kind says what a token is.
type Kind uint8

// The kinds of token.
const (
	End Kind = iota
	Word
	Number
	String
	Symbol
	Comment
)

// Token is a stretch of text.
type Token struct {
	Text  string
	Start uint32
	Kind  Kind
	// StartsLine is set if no other token comes before it on its line.
	StartsLine bool
}

// End is the offset after the token.
func (t Token) End() uint32 { return t.Start + uint32(len(t.Text)) }

// Lexer describes the tokens of a language.
type Lexer struct {
	// Special gives the kind and length of a comment, string or quoted name at the start of rest, or a length of 0.
	Special func(rest string, previous Token) (Kind, int)
	// Operators are the symbols of more than one byte, each before any that starts it.
	Operators []string
	// Fold makes words equal in any case.
	Fold bool
}

// Scan splits the text between two offsets.
func (l Lexer) Scan(text string, start, end uint32) *Stream {
	s := &Stream{
		text: text, fold: l.Fold, end: Token{Start: end, StartsLine: true}, Tokens: make([]Token, 0, (end-start)/8),
	}
	previous, startsLine := Token{}, true
	for at := start; at < end; {
		if c := text[at]; c <= ' ' {
			at, startsLine = at+1, startsLine || c == '\n'
			continue
		}
		if strings.HasPrefix(text[at:end], NoBreakSpace) {
			at += uint32(len(NoBreakSpace))
			continue
		}
		kind, length := l.next(text[at:end], previous)
		t := Token{text[at : at+uint32(length)], at, kind, startsLine}
		if at = t.End(); kind == Comment {
			s.Comments = append(s.Comments, t)
		} else {
			s.Tokens, previous, startsLine = append(s.Tokens, t), t, false
		}
	}
	return s
}

func (l Lexer) next(rest string, previous Token) (Kind, int) {
	if kind, length := l.Special(rest, previous); length > 0 {
		return kind, min(length, len(rest))
	}
	if length := WordLength(rest); length > 0 && (rest[0] < '0' || rest[0] > '9') {
		return Word, length
	} else if length > 0 {
		if fraction := rest[length:]; len(fraction) > 1 && fraction[0] == '.' && fraction[1] >= '0' &&
			fraction[1] <= '9' {
			length += 1 + WordLength(fraction[1:])
		}
		return Number, length
	}
	for _, operator := range l.Operators {
		if operator[0] == rest[0] && strings.HasPrefix(rest, operator) {
			return Symbol, len(operator)
		}
	}
	return Symbol, 1
}

// WordLength counts the letters, digits and underscores that start a text.
func WordLength(text string) int {
	for i := range len(text) {
		if c := text[i]; c != '_' && c < 0x80 && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') ||
			c >= 0x80 && strings.HasPrefix(text[i:], NoBreakSpace) {
			return i
		}
	}
	return len(text)
}

// Through is the length of a text up to the end of the first closer after an opener. Without one it is all of the text.
func Through(text string, opener int, closer string) int {
	if i := strings.Index(text[opener:], closer); i >= 0 {
		return opener + i + len(closer)
	}
	return len(text)
}

// RestOfLine is the length of a text's first line.
func RestOfLine(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

// Quoted is the length of the string that starts a text, in which a backslash escapes.
func Quoted(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

// SlashComment is the length of the // or /* comment that starts a text, or 0.
func SlashComment(text string) int {
	switch {
	case strings.HasPrefix(text, "//"):
		return RestOfLine(text)
	case strings.HasPrefix(text, "/*"):
		return Through(text, 2, "*/")
	}
	return 0
}
