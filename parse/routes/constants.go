package routes

import (
	"slices"
	"strings"
	"unicode"

	"graph/graph"
	"graph/parse/syntax"
)

// offerPaths lets other files spell their routes with this one's constants. Only plain paths are kept.
func (r *Reader) offerPaths() {
	const longest = 120
	for _, d := range r.Declarations() {
		if !d.Kind.IsData() {
			continue
		}
		source := d.Body.Text()
		if len(source) > longest || !strings.Contains(source, "/") ||
			r.Shape(d.Body) != TextShape && r.Shape(d.Body) != sumShape {
			continue
		}
		if path := r.Text(d.Body, 0); isPlainPath(path) {
			r.Export("", graph.PathExport+d.Qualified, r.Atom(graph.OpBuiltin, path))
		}
	}
}

// isPlainPath accepts words and parameters between slashes, and nothing that could be a key.
func isPlainPath(text string) bool {
	const longestWord, longestWithDigits = 24, 6
	odd := func(r rune) bool {
		return r > unicode.MaxASCII || !isWordRune(r) && !strings.ContainsRune("/_-:{}<>*", r)
	}
	return strings.HasPrefix(text, "/") && !strings.ContainsFunc(text, odd) &&
		!slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) }),
			func(word string) bool {
				return len(word) > longestWord ||
					len(word) > longestWithDigits && strings.ContainsFunc(word, unicode.IsDigit)
			})
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// unknown stands for a part of a path that the file does not spell. The linker may find a constant for it.
func (r *Reader) unknown(n syntax.Node) string {
	name := r.nameOf(n)
	if name == "" {
		return "${…}"
	}
	blank := graph.Blank{Text: "${" + name + "}"}
	if r.traced != nil && r.Shape(n) != CallShape &&
		!slices.ContainsFunc(r.Routing.Blanks, func(b graph.Blank) bool { return b.Text == blank.Text }) {
		blank.Value = r.Expr(n)
		r.Routing.Blanks = append(r.Routing.Blanks, blank)
	}
	return blank.Text
}
