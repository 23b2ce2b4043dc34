package grep

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"graph/query/word"
)

// Skipping lines and files by a pattern's literals must lose no match.
func TestLiteralsLoseNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	join := func(most int, parts ...string) (text string) {
		for range 1 + random.IntN(most) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	matched := 0
	for range 4000 {
		p := Pattern{Fixed: random.IntN(6) == 0, IgnoreCase: random.IntN(3) == 0, Word: random.IntN(3) == 0}
		for range 1 + random.IntN(2) {
			p.Expressions = append(p.Expressions, join(5, "ab", "Z", "k", "s", "é", " ", " ab ",
				"[Aa]", "(b|Zs)", "(k|)",
				"?", "*", "+", "{0,2}", "|", "^", "$", `\b`, ".", "@", `\[`))
		}
		if p.Compile() != nil {
			continue
		}
		text := []byte(join(40, "ab", "AB", "a", "b", "Z", "z", "k", "\u212a", "s", "ſ", "é", "É",
			" ", " ", "\n", "@", "["))
		var want, got []int
		start := 0
		for line := range bytes.Lines(text) {
			if match := p.regexp.FindIndex(bytes.TrimSuffix(line, []byte("\n"))); match != nil {
				want = append(want, start+match[0])
			}
			start += len(line)
		}
		for _, hit := range p.find(text) {
			got = append(got, hit.Start)
		}
		if matched += len(want); !slices.Equal(got, want) {
			t.Fatalf("%+v finds %v in %q, want %v", p, got, text, want)
		}
		isHeld := func(sought string) bool {
			for _, each := range word.All(text) {
				if string(each) == word.Longest(sought) {
					return true
				}
			}
			return false
		}
		if words := p.wholeWords(); want != nil && words != nil && !slices.ContainsFunc(words, isHeld) {
			t.Fatalf("%+v would skip %q for want of %s", p, text, strings.Join(words, ", "))
		}
	}
	if matched < 1000 {
		t.Errorf("only %d lines matched", matched)
	}
}
