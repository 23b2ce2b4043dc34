package lang

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// Answers show a symbol's source by its span, which must not end with its first part.
func TestASpanCoversItsDeclaration(t *testing.T) {
	for name, wanted := range map[string][]string{
		"kotlin-accessors": {
			"wait 9-13", "level 15-21", "marked 23-25", "Box.size 28-32", "Box.count 34-35",
			"Box.near 37-38", "Box.reply 40-42", "Box.held 44-47", "Box.plain 49-49", "themed 56-59",
			"short 61-62", "braced 64-67", "hidden 69-70", "first 72-73", "stacked 78-87",
		},
		"ruby-rake-tasks": {
			"data.points.import 3-5", "Store.owner 2-3", "Store.width 4-4",
		},
	} {
		archive, err := txtar.ParseFile("../testdata/cases/" + name + ".txtar")
		if err != nil {
			t.Fatal(err)
		}
		var spans []string
		for _, file := range archive.Files {
			facts, err := Parse(file.Name, file.Data)
			if err != nil {
				t.Fatal(err)
			}
			for _, n := range facts.Nodes {
				spans = append(spans, fmt.Sprintf("%s %d-%d", n.Qualified, n.FirstLine, n.LastLine))
			}
		}
		for _, span := range wanted {
			if !slices.Contains(spans, span) {
				t.Errorf("%s: no %s in %q", name, span, spans)
			}
		}
	}
}
