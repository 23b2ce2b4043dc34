package cli

import (
	"os"
	"path/filepath"
	"strings"

	"graph/query"
)

// ShownItems is how much of a long list of files is named.
const ShownItems = 10

// SomeOf names the first few items of a list.
func SomeOf(items []string) string {
	if len(items) <= ShownItems {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:ShownItems], ", ") + " and " + query.Count(len(items)-ShownItems, "other")
}

// ShortPath writes a path from the working folder, if it lies below it.
func ShortPath(path string) string {
	here, _ := os.Getwd()
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
