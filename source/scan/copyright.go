package scan

import (
	"bytes"
	"unicode"

	"github.com/zeebo/xxh3"
)

// CopyrightHolder is a hash of the first words of whom a file's header names, or 0 if it has no notice.
func CopyrightHolder(text []byte) uint32 {
	const header, words = 400, 2
	_, notice, found := bytes.Cut(text[:min(len(text), header)], []byte("Copyright "))
	if !found {
		return 0
	}
	notice, _, _ = bytes.Cut(notice, []byte("\n"))
	var name [][]byte
	for word := range bytes.FieldsFuncSeq(notice, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && len(name) < words && unicode.IsUpper(rune(word[0])) {
			name = append(name, word)
		}
	}
	return uint32(xxh3.Hash(bytes.Join(name, nil))) | 1
}
