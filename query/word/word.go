// Package word finds identifiers in source text, whatever its language.
package word

import (
	"bytes"
	"iter"
	"math/bits"
	"sync"
	"unicode/utf8"
)

// InIdentifier reports whether a character may be part of an identifier.
func InIdentifier(r rune) bool {
	return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' || r == '_' || r == '$' || r >= utf8.RuneSelf
}

// inWord reports whether a character is an ASCII letter, a digit or an underscore. Any other may
// only mark a name, as $ does in templates, or stand right beside it, as Chinese text does.
func inWord(r rune) bool { return r < utf8.RuneSelf && r != '$' && InIdentifier(r) }

// wordBytes has a 1 for each byte of a word.
var wordBytes = sync.OnceValue(func() *[256]uint8 {
	var table [256]uint8
	for c := range table {
		if inWord(rune(c)) {
			table[c] = 1
		}
	}
	return &table
})

// All yields each run of ASCII letters, digits and underscores, and its offset. It finds their
// edges for a block of bytes at once, since a branch for each byte takes three times as long.
func All(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		table := wordBytes()
		var start int
		var open uint64 // 1 if the last block ended in a word
		for block := 0; block <= len(text); block += blockSize {
			set := wordBits(table, text[block:])
			before := set<<1 | open
			starts := set &^ before
			for ends := before &^ set; ends != 0; ends &= ends - 1 {
				if open == 0 {
					start, starts = block+bits.TrailingZeros64(starts), starts&(starts-1)
				}
				if open = 0; !yield(start, text[start:block+bits.TrailingZeros64(ends)]) {
					return
				}
			}
			if open = set >> (blockSize - 1); starts != 0 {
				start = block + bits.TrailingZeros64(starts)
			}
		}
	}
}

const blockSize = 64

// wordBits has a bit for each byte of a word in the first block of a text.
func wordBits(table *[256]uint8, text []byte) (set uint64) {
	if len(text) < blockSize {
		var padded [blockSize]byte
		copy(padded[:], text)
		text = padded[:]
	}
	for i := 0; i < blockSize; i += 8 {
		b := (*[8]byte)(text[i:])
		eight := table[b[0]] | table[b[1]]<<1 | table[b[2]]<<2 | table[b[3]]<<3 |
			table[b[4]]<<4 | table[b[5]]<<5 | table[b[6]]<<6 | table[b[7]]<<7
		set |= uint64(eight) << i
	}
	return set
}

// IsComment recognises a line of prose. Directives, which have no space after their mark, are not prose.
func IsComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t")
	for _, mark := range [...]string{"// ", "//\t", "/// ", "# ", "* ", "/*"} {
		if bytes.HasPrefix(line, []byte(mark)) {
			_, after, _ := bytes.Cut(line, []byte("*/"))
			return len(bytes.TrimSpace(after)) == 0
		}
	}
	return false
}
