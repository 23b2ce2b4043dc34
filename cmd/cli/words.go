package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// ShownItems is how much of a long list of files is named.
const ShownItems = 10

// SomeOf names the first few items of a list.
func SomeOf(items []string) string {
	if len(items) <= ShownItems {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:ShownItems], ", ") + " and " + CountOf(len(items)-ShownItems, "other")
}

// CountOf writes a number with its noun: "1 file", "2,048 files".
func CountOf(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}

// ShortPath writes a path from the working folder, if it lies below it.
func ShortPath(path string) string {
	here, _ := os.Getwd()
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
