package impact

import (
	"bytes"
	"iter"
	"math/bits"
	"sync"
	"unicode/utf8"
)

func isWordRune(r rune) bool {
	return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' || r == '_' || r == '$' || r >= utf8.RuneSelf
}

// wordBytes has a 1 for each byte of an identifier.
var wordBytes = sync.OnceValue(func() *[256]uint8 {
	var table [256]uint8
	for c := range table {
		if isWordRune(rune(c)) {
			table[c] = 1
		}
	}
	return &table
})

// words yields each run of identifier characters in text, and its offset. It finds their
// edges for a block of bytes at once, since a branch for each byte takes three times as long.
func words(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		table := wordBytes()
		var start int
		var open uint64 // 1 if the last block ended in a word
		for block := 0; block <= len(text); block += blockSize {
			inWord := wordBits(table, text[block:])
			before := inWord<<1 | open
			starts := inWord &^ before
			for ends := before &^ inWord; ends != 0; ends &= ends - 1 {
				if open == 0 {
					start, starts = block+bits.TrailingZeros64(starts), starts&(starts-1)
				}
				if open = 0; !yield(start, text[start:block+bits.TrailingZeros64(ends)]) {
					return
				}
			}
			if open = inWord >> (blockSize - 1); starts != 0 {
				start = block + bits.TrailingZeros64(starts)
			}
		}
	}
}

const blockSize = 64

// wordBits has a bit for each byte of an identifier in the first block of a text.
func wordBits(table *[256]uint8, text []byte) (inWord uint64) {
	if len(text) < blockSize {
		var padded [blockSize]byte
		copy(padded[:], text)
		text = padded[:]
	}
	for i := 0; i < blockSize; i += 8 {
		b := (*[8]byte)(text[i:])
		eight := table[b[0]] | table[b[1]]<<1 | table[b[2]]<<2 | table[b[3]]<<3 | table[b[4]]<<4 | table[b[5]]<<5 | table[b[6]]<<6 | table[b[7]]<<7
		inWord |= uint64(eight) << i
	}
	return inWord
}

// wordFilter turns away most words that were not added, much faster than a map.
type wordFilter [1 << filterBits / 64]uint64

const filterBits = 18

func (f *wordFilter) add(word []byte) {
	if len(word) > 0 {
		f[shape(word)/64] |= 1 << (shape(word) % 64)
	}
}

func (f *wordFilter) mayHave(word []byte) bool {
	bit := shape(word)
	return f[bit/64]>>(bit%64)&1 != 0
}

// shape hashes a word's length and four of its bytes.
func shape(word []byte) uint32 {
	n := uint(len(word))
	return (uint32(word[0]) | uint32(word[n/2])<<8 | uint32(word[n*3/4])<<16 | uint32(word[n-1])<<24 + uint32(n)<<5) * 0x9E3779B1 >> (32 - filterBits)
}

// cursor finds the lines of some offsets in a text, which must not go back.
type cursor struct {
	text []byte
	// line is the present one, with its newline. It has a number from 1, and begins at start.
	line      []byte
	number    uint32
	start     int
	inComment bool
}

func (c *cursor) moveTo(offset int) *cursor {
	next := c.start + len(c.line)
	if offset < next {
		return c
	}
	c.start = bytes.LastIndexByte(c.text[:offset], '\n') + 1
	c.number += 1 + uint32(bytes.Count(c.text[next:c.start], []byte("\n")))
	c.line = c.text[c.start:]
	if length := bytes.IndexByte(c.line, '\n'); length >= 0 {
		c.line = c.line[:length+1]
	}
	c.inComment = isComment(c.line)
	return c
}

// isComment recognises a line of prose. Directives, which have no space after their mark, are not prose.
func isComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t")
	for _, mark := range [...]string{"// ", "//\t", "/// ", "# ", "* ", "/*"} {
		if bytes.HasPrefix(line, []byte(mark)) {
			_, after, _ := bytes.Cut(line, []byte("*/"))
			return len(bytes.TrimSpace(after)) == 0
		}
	}
	return false
}

// hasWord reports whether a line of code has a word.
func hasWord(line []byte, word string) bool {
	for _, found := range words(line) {
		if string(found) == word {
			return !isComment(line)
		}
	}
	return false
}
