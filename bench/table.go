package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// printHeader starts a Markdown table.
func printHeader(titles ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)))
}

// printRow takes a format whose cells are separated by " | ".
func printRow(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

// tally counts how many of some trials succeed.
type tally struct{ hits, trials int }

func (t *tally) add(hit bool) {
	if t.trials++; hit {
		t.hits++
	}
}

func (t tally) String() string { return fmt.Sprintf("%d of %d", t.hits, t.trials) }

func median[T cmp.Ordered](values []T) (middle T) {
	if len(values) > 0 {
		middle = slices.Sorted(slices.Values(values))[len(values)/2]
	}
	return middle
}
