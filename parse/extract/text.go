package extract

import (
	"strings"
	"unicode/utf8"

	"graph/graph"
	"graph/parse/syntax"
	"graph/parse/token"
	"graph/source/secret"
)

// Limits, in bytes, on the text that a node keeps.
const (
	maxName      = 120
	maxSignature = 240
	maxDoc       = 320
)

// header is a declaration up to its body, without decorators, comments or the values of strings and defaults.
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
		if substitute, hidden := x.inSignature(d, n); hidden {
			copyTo(n.Start())
			text, at, i = append(text, substitute...), n.End(), n.After()-1
		}
	}
	copyTo(end)
	line := strings.TrimSuffix(strings.TrimRight(OneLine(string(text), maxSignature), " {:=;,"), " =>")
	if strings.Contains(line, "( ") {
		line = strings.NewReplacer("( ", "(", ", )", ")", " )", ")").Replace(line)
	}
	return line
}

// inSignature says whether a signature hides a node, and behind what.
func (x *Extractor) inSignature(d *Declaration, n syntax.Node) (substitute string, hidden bool) {
	switch x.rules(n).role {
	case decoratorRole:
		return "", true
	case stringRole:
		return `"…"`, n != d.NameAt && !x.spellsType(n)
	}
	return "…", n.After() == n.Index()+1 && n != d.NameAt && x.isNumericDefault(n, d.Outer)
}

// isNumericDefault reports whether a leaf is a number of several digits in a value, and not a size in a type.
func (x *Extractor) isNumericDefault(leaf, declaration syntax.Node) bool {
	const longestSize = 5
	number := strings.TrimLeft(leaf.Text(), "-+")
	if len(number) < 2 || number[0] < '0' || number[0] > '9' {
		return false
	}
	signs := `=:\` // as in pin=1234, pin: 1234 and pin \\ 1234
	for n := leaf; n.Start() > declaration.Start(); n, signs = n.Parent(), `=\` {
		before := strings.TrimRight(x.Tree.Text[:n.Start()], " \t\n-")
		if before != "" && strings.Contains(signs, before[len(before)-1:]) {
			return true
		}
	}
	return len(number) > longestSize
}

// spellsType reports whether a string is an annotation in quotes.
func (x *Extractor) spellsType(n syntax.Node) bool {
	expr := x.places[n.Index()].expr
	return expr != 0 && x.OpOf(expr) != graph.OpInstance
}

// OneLine folds white space and cuts the text to a limit.
func OneLine(text string, limit int) string {
	if len(text) > limit {
		// Redact before cutting, since half of a secret would not be recognised.
		text = secret.RedactTokens(foldSpaces(text, 2*limit+maxName))
	}
	if text = foldSpaces(text, limit); len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}

// foldSpaces stops once it has passed the limit.
func foldSpaces(text string, limit int) string {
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
	return string(out)
}

// LineCount counts the lines of a text.
func LineCount(text string) uint32 {
	return uint32(strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1)
}
