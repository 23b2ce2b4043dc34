package csharp

import (
	"bytes"

	e "graph/parse/extract"
)

// keepFirstBranches blanks all but the first branch of each #if.
func keepFirstBranches(text, repaired []byte) {
	if !bytes.Contains(text, []byte("#if")) {
		return
	}
	depth, skipping := 0, 0
	for line := range bytes.Lines(repaired) {
		directive, isDirective := bytes.CutPrefix(bytes.TrimSpace(line), []byte("#"))
		switch directive = bytes.TrimSpace(directive); {
		case !isDirective:
		case bytes.HasPrefix(directive, []byte("if")):
			depth++
		case bytes.HasPrefix(directive, []byte("el")) && skipping == 0:
			skipping = depth
		case bytes.HasPrefix(directive, []byte("endif")):
			if skipping == depth {
				skipping = 0
			}
			depth--
		}
		if isDirective || skipping > 0 {
			e.Blank(line)
		}
	}
}
