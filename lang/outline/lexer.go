package outline

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/chroma/v2"

	"graph/parse/syntax"
	"graph/parse/token"
)

// Chroma's own package of lexers reads all of them as a program starts, so those in use are copied.
//go:generate sh lexers/copy.sh

// timeLimit bounds the reading of one file, since chroma's patterns may backtrack without end.
const timeLimit = 10 * time.Second

// lexer is one of chroma's, with patterns that are tried before its own.
type lexer struct {
	Chroma     string
	Extensions words
	// Comments and Strings are those that chroma misreads. Gaps join two lines into one.
	Comments, Strings, Gaps []string
	// Plain matches code in which no comment or string starts. It spares trying every pattern on every word.
	Plain string

	once   sync.Once
	loaded chroma.Lexer
}

const gapType = chroma.Other

func (l *lexer) load() {
	original := chroma.MustNewXMLLexer(data, "lexers/"+l.Chroma+".xml")
	rules := original.MustRules().Clone()
	var first []chroma.Rule
	add := func(typ chroma.TokenType, patterns ...string) {
		for _, pattern := range patterns {
			first = append(first, chroma.Rule{Pattern: pattern, Type: typ})
		}
	}
	add(gapType, l.Gaps...)
	add(chroma.Comment, l.Comments...)
	add(chroma.String, l.Strings...)
	add(chroma.Text, l.Plain)
	rules["root"] = append(first, rules["root"]...)
	// Chroma takes a match that lasts 250 ms for none, so that tokens would depend on how busy the machine is.
	rules["limits"] = []chroma.Rule{{Pattern: ".", Mutator: chroma.MutatorFunc(func(s *chroma.LexerState) error {
		for _, state := range s.Rules {
			for _, rule := range state {
				rule.Regexp.MatchTimeout = timeLimit
			}
		}
		return nil
	})}}
	l.loaded = chroma.MustNewLexer(original.Config(), func() chroma.Rules { return rules })
	if _, err := chroma.Tokenise(l.loaded, &chroma.TokeniseOptions{State: "limits", Nested: true}, " "); err != nil {
		panic(err)
	}
}

// span is a comment, a gap or a string.
type span struct {
	start, end int
	typ        chroma.TokenType
}

// spans lists what is not code.
func (l *lexer) spans(text string, deadline time.Time) (spans []span, err error) {
	l.once.Do(l.load)
	next, err := l.loaded.Tokenise(&chroma.TokeniseOptions{State: "root", Nested: true}, text+"\n")
	if err != nil {
		return nil, err
	}
	for at, t := 0, next(); t != chroma.EOF && at < len(text); t = next() {
		if time.Now().After(deadline) {
			return nil, syntax.ErrTimeLimit
		}
		s := span{at, min(at+len(t.Value), len(text)), t.Type}
		at = s.end
		switch {
		case t.Type.InCategory(chroma.Comment), t.Type == chroma.StringDoc:
			s.typ = chroma.Comment
		case t.Type.InSubCategory(chroma.String):
			s.typ = chroma.String
		case t.Type != gapType:
			continue
		}
		if last := len(spans) - 1; last >= 0 && spans[last].end == s.start && spans[last].typ == s.typ {
			spans[last].end = s.end
		} else {
			spans = append(spans, s)
		}
	}
	return spans, nil
}

// scan splits a file into tokens.
func (t *table) scan(extension, text string, deadline time.Time) (*token.Stream, error) {
	takes := func(l *lexer) bool { return l.Extensions == nil || l.Extensions.has(extension) }
	spans, err := t.Lexers[slices.IndexFunc(t.Lexers, takes)].spans(text, deadline)
	special := func(rest string, _ token.Token) (token.Kind, int) {
		at := len(text) - len(rest)
		for len(spans) > 0 && spans[0].end <= at {
			spans = spans[1:]
		}
		if len(spans) > 0 && spans[0].start <= at {
			switch own := rest[:spans[0].end-at]; spans[0].typ {
			case chroma.String:
				return token.String, len(own)
			case chroma.Comment:
				return token.Comment, len(strings.TrimRight(own, " \t\n"))
			default:
				return token.Comment, len(own)
			}
		}
		if len(spans) > 0 {
			rest = rest[:spans[0].start-at]
		}
		return token.Word, t.wordLength(rest)
	}
	stream := token.Lexer{Special: special, Operators: t.Operators}.Scan(text, 0, uint32(len(text)))
	if t.HardLines {
		stream.Tokens = terminated(stream.Tokens, t.Terminator)
	}
	return stream, err
}

// terminated puts a token in the place of each line break.
func terminated(tokens []token.Token, terminator string) (all []token.Token) {
	for i, t := range tokens {
		if t.StartsLine && i > 0 {
			all = append(all, token.Token{Text: terminator, Start: tokens[i-1].End(), Kind: token.Symbol})
		}
		all = append(all, t)
	}
	return all
}

// wordLength measures the word that starts a text, with its sigil and the module that qualifies it.
func (t *table) wordLength(text string) (length int) {
	for start := 0; start < len(text); start = length + len(t.Qualifier) {
		at := start
		if strings.IndexByte(t.Sigils, text[at]) >= 0 {
			at++
		}
		if token.WordLength(text[at:min(at+1, len(text))]) == 0 || text[at] >= '0' && text[at] <= '9' {
			break
		}
		for at += token.WordLength(text[at:]); at < len(text) && strings.IndexByte(t.Inner, text[at]) >= 0; {
			at += 1 + token.WordLength(text[at+1:])
		}
		length = at
		if t.Qualifier == "" || !strings.HasPrefix(text[at:], t.Qualifier) ||
			t.CapitalModules && (text[start] < 'A' || text[start] > 'Z') {
			break
		}
	}
	return length
}
