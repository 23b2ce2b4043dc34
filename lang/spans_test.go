package lang

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"graph/graph"
)

// Answers show a symbol's source by its span, which must not end with its first part.
func TestASpanCoversItsDeclaration(t *testing.T) {
	for name, wanted := range map[string][]string{
		"kotlin-accessors": {
			"wait 9-13", "level 15-21", "marked 23-25", "Box.size 28-32", "Box.count 34-35",
			"Box.near 37-38", "Box.reply 40-42", "Box.held 44-47", "Box.plain 49-49", "themed 56-59",
			"short 61-62", "braced 64-67", "hidden 69-70", "first 72-73", "stacked 78-87",
		},
		"kotlin-annotations": {
			"first 8-9", "stacked 11-16", "wrapped 18-22", "inline 24-24", "Screen 26-27", "Single 29-30",
			"named 32-33", "outer.local 36-37", "title 42-47", "last 49-50",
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

// Otherwise previews and the like would be listed as unused.
func TestAKotlinAnnotationWithOneArgumentDecorates(t *testing.T) {
	facts, err := Parse("A.kt", []byte("@Preview(\"a\")\nfun a() {}\n\n@Preview(\"b\")\nfun b() {}\n\nfun c() {}\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range facts.Nodes[1:] {
		if decorated := n.Flags.Has(graph.Decorated); decorated != (n.Name != "c") {
			t.Errorf("%s: decorated is %t", n.Name, decorated)
		}
	}
}
