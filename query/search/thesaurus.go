package search

import (
	_ "embed"
	"slices"
	"strings"
)

//go:embed abbreviations.txt
var abbreviations string

//go:embed synonyms.txt
var synonyms string

// alike lists the words that share a line of a table with a word.
func alike(table, word string) (words []string) {
	root := stem(word)
	// A stem keeps all but its last letter, which spares stemming the whole table.
	prefix := root[:max(len(root)-1, 1)]
	isWord := func(other string) bool { return strings.HasPrefix(other, prefix) && stem(other) == root }
	for line := range strings.Lines(table) {
		if line[0] != '#' && strings.Contains(line, prefix) && slices.ContainsFunc(strings.Fields(line), isWord) {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}
