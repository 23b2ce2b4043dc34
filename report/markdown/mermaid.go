package markdown

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// Diagram is a Mermaid flowchart of the boxes that its arrows join.
type Diagram struct {
	Arrows []Arrow
	// Alone are boxes to draw even if no arrow touches them.
	Alone []Box
	// Focus is the ID of a box to stress, or "".
	Focus string
}

// Box has an ID of letters and digits, and any text as its label.
type Box struct{ ID, Label string }

// Arrow may have a label.
type Arrow struct {
	From, To Box
	Label    string
}

// Star draws arrows from some things to a centre, and from there to others.
func Star[T any](centre Box, sources, targets []T, box func(T) Box) Diagram {
	d := Diagram{Focus: centre.ID}
	for _, source := range sources {
		d.Arrows = append(d.Arrows, Arrow{From: box(source), To: centre})
	}
	for _, target := range targets {
		d.Arrows = append(d.Arrows, Arrow{From: centre, To: box(target)})
	}
	return d
}

// String is the diagram's source, without a fence.
func (d Diagram) String() string {
	var text strings.Builder
	text.WriteString("flowchart LR\n")
	declared := map[string]bool{}
	box := func(b Box) string {
		if declared[b.ID] {
			return b.ID
		}
		declared[b.ID] = true
		return b.ID + "[" + mermaidString(b.Label) + "]"
	}
	for _, arrow := range d.Arrows {
		line := "-->"
		if arrow.Label != "" {
			line += "|" + mermaidString(arrow.Label) + "|"
		}
		fmt.Fprintf(&text, "  %s %s %s\n", box(arrow.From), line, box(arrow.To))
	}
	for _, b := range d.Alone {
		if !declared[b.ID] {
			fmt.Fprintf(&text, "  %s\n", box(b))
		}
	}
	if declared[d.Focus] {
		fmt.Fprintf(&text, "  style %s stroke-width:3px\n", d.Focus)
	}
	return text.String()
}

// mermaidString quotes text, with an entity code for whatever Mermaid, Markdown or HTML could read as syntax.
func mermaidString(text string) string {
	var quoted strings.Builder
	text = cmp.Or(strings.TrimSpace(OneLine(text)), "?")
	for i, r := range text {
		joinsWord := (r == '-' || r == '_') && isInWord(text, i)
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ./(),?", r) || joinsWord {
			quoted.WriteRune(r)
		} else {
			fmt.Fprintf(&quoted, "#%d;", r)
		}
	}
	return `"` + quoted.String() + `"`
}
