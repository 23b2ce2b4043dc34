// Package english inflects the nouns from which Rails and Laravel derive the names of classes and parameters.
package english

import (
	_ "embed"
	"strings"

	"graph/source/lazy"
)

//go:embed words.txt
var wordLists lazy.Words

var endings = wordLists.List("endings")

// Singular leaves a noun that is singular already as it is.
func Singular(noun string) string {
	for _, pair := range endings() {
		one, many, _ := strings.Cut(pair, ":")
		if stem, has := strings.CutSuffix(noun, many); has {
			return stem + one
		} else if strings.HasSuffix(noun, one) {
			return noun
		}
	}
	return strings.TrimSuffix(noun, "s")
}

// Plural leaves a noun that is plural already as it is.
func Plural(noun string) string {
	for _, pair := range endings() {
		one, many, _ := strings.Cut(pair, ":")
		if strings.HasSuffix(noun, many) {
			return noun
		} else if stem, has := strings.CutSuffix(noun, one); has {
			return stem + many
		}
	}
	return strings.TrimSuffix(noun, "s") + "s"
}
