package word

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWordsAndTheirLinesAreFoundAcrossBlocks(t *testing.T) {
	identifier := regexp.MustCompile(`\w+`)
	pieces := rapid.SampledFrom([]string{"a", "Z9", "_", "$", "é", " ", ".", "\n", "\n\n",
		strings.Repeat("x", blockSize-1), strings.Repeat("-", blockSize-1)})
	rapid.Check(t, func(t *rapid.T) {
		text := []byte(strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), ""))
		var found [][]int
		at := Cursor{Text: text}
		for start, word := range All(text) {
			found = append(found, []int{start, start + len(word)})
			if want := 1 + bytes.Count(text[:start], []byte("\n")); int(at.MoveTo(start).Number) != want ||
				!bytes.HasPrefix(at.Line[start-at.Start:], word) {
				t.Fatalf("%q at %d is on line %d, not on %d, %q", word, start, want, at.Number, at.Line)
			}
		}
		if want := identifier.FindAllIndex(text, -1); !slices.EqualFunc(found, want, slices.Equal) {
			t.Fatalf("got words at %v, want %v", found, want)
		}
	})
}
