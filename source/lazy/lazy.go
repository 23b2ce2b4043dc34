// Package lazy builds patterns and sets of words when first used, so that they cost nothing at start-up.
package lazy

import (
	"regexp"
	"strings"
	"sync"
)

// Regexp compiles a pattern when first called.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Words is an embedded file of lists. Each follows its [name], and a line that starts with # is a comment.
type Words string

// List gives the words of one list, in order.
func (w Words) List(name string) func() []string {
	return sync.OnceValue(func() (words []string) {
		_, rest, _ := strings.Cut(string(w), "["+name+"]\n")
		list, _, _ := strings.Cut(rest, "\n[")
		for line := range strings.Lines(list) {
			if line[0] != '#' {
				words = append(words, strings.Fields(line)...)
			}
		}
		return words
	})
}

// Set gives a test for the words of one list.
func (w Words) Set(name string) func(word string) bool {
	set := sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, word := range w.List(name)() {
			set[word] = true
		}
		return set
	})
	return func(word string) bool { return set()[word] }
}
