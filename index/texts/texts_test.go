package texts

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"graph/source"
	"graph/source/scan"
)

func TestNoFileIsMissedThroughEditsAndDamage(t *testing.T) {
	_ = flag.Set("rapid.checks", "20")
	rapid.Check(t, func(r *rapid.T) {
		root, cache := t.TempDir(), t.TempDir()
		options := func() (scan.Options, error) { return scan.Options{Root: root}, nil }
		written := map[string][]string{}
		write := func(file string, words []string) {
			// The padding makes the filters worth saving.
			text := strings.Repeat(" ", 70<<10) + strings.Join(words, "·$")
			if err := os.WriteFile(filepath.Join(root, file), []byte(text), 0o666); err != nil {
				r.Fatal(err)
			}
			written[file] = words
		}
		for range 3 {
			for range rapid.IntRange(1, 3).Draw(r, "edits") {
				first := rapid.IntRange(0, 50).Draw(r, "first")
				words := make([]string, rapid.IntRange(0, 600).Draw(r, "words"))
				for i := range words {
					words[i] = fmt.Sprint("name_", first+i)
				}
				write(rapid.SampledFrom([]string{"a.yml", "b.xml", "c"}).Draw(r, "file"), words)
			}
			damaged := rapid.SampledFrom([]string{filtersFile, listingFile, "none"}).Draw(r, "damaged")
			saved := filepath.Join(cache, damaged)
			if data, err := os.ReadFile(saved); err == nil {
				data[rapid.IntRange(0, len(data)-1).Draw(r, "byte")] ^= 0xFF
				_ = os.WriteFile(saved, data, 0o666)
			}
			files := New(t.Context(), root, &source.Listing{}, options, cache)
			for file, words := range written {
				for _, word := range words {
					if !slices.Contains(files.Containing(word), file) {
						r.Fatalf("%s has %s, but is not listed", file, word)
					}
				}
			}
			strays := 0
			for i := range 200 {
				strays += len(files.Containing(fmt.Sprint("absent_", i)))
			}
			if strays > 20 {
				r.Fatalf("absent words lead to %d files", strays)
			}
		}
	})
}
