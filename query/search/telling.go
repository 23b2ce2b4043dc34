package search

import (
	"slices"
	"strings"
)

// Telling lists the distinct stems of a text's words, but for numbers and what any question or report has.
func Telling(text string) (stems []string) {
	for _, word := range Words(text) {
		if !isAsking(word) && !chatter(word) && strings.Trim(word, "0123456789") != "" {
			stems = append(stems, stem(word))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}
