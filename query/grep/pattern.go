package grep

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"graph/query/word"
)

// Pattern says which lines match. It is safe for concurrent use once compiled.
type Pattern struct {
	// Expressions are alternatives, in RE2 syntax unless Fixed.
	Expressions             []string
	Fixed, IgnoreCase, Word bool

	regexp *regexp.Regexp
	// Every matching line holds one of the literals, if there are any. They are in lower case if folded.
	literals []string
	folded   bool
	// plain says that the literals are all that the expressions say.
	plain bool
}

// Compile checks the expressions and prepares the search.
func (p *Pattern) Compile() error {
	if len(p.Expressions) == 0 || slices.Contains(p.Expressions, "") {
		return errors.New("the pattern is empty")
	}
	flags := "(?:"
	if p.IgnoreCase {
		flags = "(?i:"
	}
	var alternatives []string
	var trees []*syntax.Regexp
	p.plain = true
	for _, expression := range p.Expressions {
		if p.Fixed {
			expression = regexp.QuoteMeta(expression)
		}
		// Parsed alone first, so that it cannot close the group around it.
		if _, err := syntax.Parse(expression, syntax.Perl); err != nil {
			return fmt.Errorf("%w (for exact text, use -F)", err)
		}
		alternatives = append(alternatives, flags+expression+")")
		tree, err := syntax.Parse(flags+expression+")", syntax.Perl)
		if err != nil {
			return err
		}
		trees, p.plain = append(trees, tree), p.plain && tree.Op == syntax.OpLiteral
	}
	p.literals = p.required(&syntax.Regexp{Op: syntax.OpAlternate, Sub: trees})
	for i, literal := range p.literals {
		if strings.Contains(literal, "\n") {
			return errors.New("a pattern matches within one line, so it cannot hold a line break")
		}
		if p.folded {
			p.literals[i] = string(lowerASCII([]byte(literal)))
		}
	}
	whole := strings.Join(alternatives, "|")
	if p.Word {
		whole = `(?:^|[^\pL\pN_])(?:` + whole + `)(?:[^\pL\pN_]|$)`
	}
	var err error
	p.regexp, err = regexp.Compile(whole)
	return err
}

// required lists strings of which every match holds one, or nothing if there is no such list.
func (p *Pattern) required(tree *syntax.Regexp) (literals []string) {
	switch tree.Op {
	case syntax.OpLiteral:
		if tree.Flags&syntax.FoldCase == 0 {
			return []string{string(tree.Rune)}
		}
		p.folded = true
		if runs := strings.FieldsFunc(string(tree.Rune), func(r rune) bool { return r > '~' }); len(runs) > 0 {
			return []string{slices.MaxFunc(runs, byLength)}
		}
	case syntax.OpCapture, syntax.OpPlus, syntax.OpRepeat:
		if tree.Op != syntax.OpRepeat || tree.Min > 0 {
			return p.required(tree.Sub[0])
		}
	case syntax.OpConcat:
		for _, part := range tree.Sub {
			if own := p.required(part); shortest(own) > shortest(literals) {
				literals = own
			}
		}
	case syntax.OpAlternate:
		for _, choice := range tree.Sub {
			own := p.required(choice)
			if own == nil {
				return nil
			}
			literals = append(literals, own...)
		}
	}
	return literals
}

func byLength(a, b string) int { return len(a) - len(b) }

func shortest(literals []string) int {
	if len(literals) == 0 {
		return 0
	}
	return len(slices.MinFunc(literals, byLength))
}

// wholeWords lists texts of which every matching file holds one as whole words, or nothing if there is no such list.
func (p *Pattern) wholeWords() (texts []string) {
	for _, literal := range p.literals {
		if !p.Word || !p.plain {
			literal = strings.TrimFunc(literal, word.InIdentifier) // either end may run on
		}
		if p.folded || word.Longest(literal) == "" {
			return nil
		}
		texts = append(texts, literal)
	}
	return texts
}

// find gives the first match of each line. The regular expression, which is slow, sees only lines with a literal.
func (p *Pattern) find(text []byte) (hits []word.Hit) {
	haystack, literals := text, p.literals
	if p.folded {
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		*buffer = lowerASCII(append((*buffer)[:0], text...))
		haystack = *buffer
		// The long s and the Kelvin sign equal ASCII letters but for case.
		for _, letter := range [...]string{"\u017f", "\u212a"} {
			if bytes.Contains(text, []byte(letter)) {
				literals = nil
			}
		}
	}
	// next holds where each literal was last found.
	next := slices.Repeat([]int{-1}, len(literals))
	for start := 0; start < len(text); {
		if len(literals) > 0 {
			for i, literal := range literals {
				if next[i] < start {
					next[i] = indexFrom(haystack, start, literal)
				}
			}
			at := slices.Min(next)
			if at == len(text) {
				break
			}
			start += bytes.LastIndexByte(text[start:at], '\n') + 1
		}
		end := indexFrom(text, start, "\n")
		if match := p.regexp.FindIndex(text[start:end]); match != nil {
			hits = append(hits, word.Hit{Start: start + match[0], End: start + match[1]})
		}
		start = end + 1
	}
	return hits
}

// indexFrom is the offset of the next literal, or else the text's length.
func indexFrom(text []byte, start int, literal string) int {
	if i := bytes.Index(text[start:], []byte(literal)); i >= 0 {
		return start + i
	}
	return len(text)
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// lowerASCII works in place, on eight bytes at a time. It keeps every offset, which bytes.ToLower does not.
func lowerASCII(text []byte) []byte {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	padded := append(text, make([]byte, 7)...)
	for i := 0; i < len(text); i += 8 {
		eight := binary.LittleEndian.Uint64(padded[i:])
		// Each sum carries into the high bit of the bytes that have reached a letter.
		fromA, pastZ := eight&^highs+(0x80-'A')*ones, eight&^highs+(0x80-'Z'-1)*ones
		binary.LittleEndian.PutUint64(padded[i:], eight|fromA&^pastZ&^eight&highs>>2)
	}
	return padded[:len(text)]
}
