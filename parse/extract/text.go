package extract

import (
	"strings"
	"unicode/utf8"

	"graph/graph"
	"graph/parse/syntax"
	"graph/parse/token"
)

// Limits, in bytes, on the text that a node keeps.
const (
	maxName      = 120
	maxSignature = 240
	maxDoc       = 320
)

// header is a declaration up to its body, without decorators, comments or the text of strings.
func (x *Extractor) header(d *Declaration) string {
	end := d.Outer.End()
	if d.Body.Exists() {
		end = d.Body.Start()
	}
	var text []byte
	at := d.Outer.Start()
	comment := x.Tree.CommentsBefore(at)
	copyTo := func(stop uint32) {
		for ; comment < x.Tree.CommentCount() && x.Tree.Comment(comment).Start < stop; comment++ {
			if c := x.Tree.Comment(comment); c.Start >= at {
				text, at = append(text, x.Tree.Text[at:c.Start]...), c.End
			}
		}
		if at < stop {
			text = append(text, x.Tree.Text[at:min(stop, at+4*maxSignature)]...)
		}
	}
	for i := d.Outer.Index(); i < d.Outer.After() && len(text) < 4*maxSignature; i++ {
		n := x.Tree.Node(i)
		if n.Start() >= end {
			break
		}
		if role := x.rules(n).role; role == decoratorRole || role == stringRole && n != d.NameAt && !x.spellsType(n) {
			copyTo(n.Start())
			if at, i = n.End(), n.After()-1; role == stringRole {
				text = append(text, `"…"`...)
			}
		}
	}
	copyTo(end)
	line := strings.TrimSuffix(strings.TrimRight(OneLine(string(text), maxSignature), " {:=;,"), " =>")
	if strings.Contains(line, "( ") {
		line = strings.NewReplacer("( ", "(", ", )", ")", " )", ")").Replace(line)
	}
	return line
}

// spellsType reports whether a string is an annotation in quotes.
func (x *Extractor) spellsType(n syntax.Node) bool {
	expr := x.places[n.Index()].expr
	return expr != 0 && x.OpOf(expr) != graph.OpInstance
}

// OneLine folds white space and cuts the text to a limit.
func OneLine(text string, limit int) string {
	out := make([]byte, 0, min(len(text), limit+4))
	gap := false
	for i := 0; i < len(text) && len(out) <= limit; i++ {
		if c := text[i]; c <= ' ' || c == 0x7f {
			gap = len(out) > 0
		} else if c == token.NoBreakSpace[0] && strings.HasPrefix(text[i:], token.NoBreakSpace) {
			gap, i = len(out) > 0, i+1
		} else {
			if gap {
				out, gap = append(out, ' '), false
			}
			out = append(out, c)
		}
	}
	if len(out) <= limit {
		return string(out)
	}
	for limit > 0 && !utf8.RuneStart(out[limit]) {
		limit--
	}
	return string(out[:limit]) + "…"
}

// LineCount counts the lines of a text.
func LineCount(text string) uint32 {
	return uint32(strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1)
}
