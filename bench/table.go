package main

import (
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

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
