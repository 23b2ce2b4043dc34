package extract

import (
	"strconv"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// This file holds the small rules and helpers that several languages would each write.

// Reference counts a node as a use of what it stands for.
type Reference struct{}

// Use implements User.
func (Reference) Use(x *Extractor, n syntax.Node) { x.Refer(graph.References, x.Expr(n), n) }

// ExpectOuter expects of a node's children what is expected of the node.
type ExpectOuter struct{}

// Expect implements Expecter.
func (ExpectOuter) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID { return x.Expected(n) }

// ExpectLike expects what one child is, such as the target of an assignment.
type ExpectLike struct{ Of syntax.Selector }

// Expect implements Expecter.
func (r ExpectLike) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID { return x.Expr(n.Get(r.Of)) }

// ExpectType expects a value of the type that a declaration spells.
type ExpectType struct{ Of syntax.Selector }

// Expect implements Expecter.
func (r ExpectType) Expect(x *Extractor, n, _ syntax.Node) graph.ExprID {
	return x.Instance(x.Expr(n.Get(r.Of)))
}

// Number is a numeric literal whose suffix gives its type, as in Java and C#.
type Number struct{}

// Expr implements Evaluator.
func (Number) Expr(x *Extractor, n syntax.Node) graph.ExprID {
	text, typ := strings.ToLower(n.Text()), "int"
	switch {
	case strings.HasSuffix(text, "l"):
		typ = "long"
	case strings.HasPrefix(text, "0x") && !strings.Contains(text, "p"):
	case strings.HasSuffix(text, "f"):
		typ = "float"
	case strings.HasSuffix(text, "m"):
		typ = "decimal"
	case strings.ContainsAny(text, ".edp"):
		typ = "double"
	}
	return x.Instance(x.Builtin(typ))
}

// Instances is a value of the type that each node spells.
func (x *Extractor) Instances(types []syntax.Node) []graph.ExprID {
	values := x.Exprs(types)
	for i, typ := range values {
		values[i] = x.Instance(typ)
	}
	return values
}

// StateOf is the State that the file's language has set.
func StateOf[T any](x *Extractor) *T {
	state, _ := x.State.(*T)
	return state
}

// NthTypeParam is the identity of a type's parameter, where the methods outside that type each name it anew.
func NthTypeParam(typeName string, i int) string { return typeName + "." + strconv.Itoa(i) }

// Among reports whether a word is in a list of words with spaces between them.
func Among(word, words string) bool {
	for from := 0; word != ""; {
		i := strings.Index(words[from:], word)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(word)
		if (start == 0 || words[start-1] == ' ') && (end == len(words) || words[end] == ' ') {
			return true
		}
		from = end
	}
	return false
}

// PascalCase turns user_card or user-card into UserCard, given the separator.
func PascalCase(name, separator string) string {
	var joined strings.Builder
	for word := range strings.SplitSeq(name, separator) {
		if word != "" && 'a' <= word[0] && word[0] <= 'z' {
			joined.WriteByte(word[0] - 'a' + 'A')
			word = word[1:]
		}
		joined.WriteString(word)
	}
	return joined.String()
}
