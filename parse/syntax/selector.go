package syntax

import (
	"math"
	"slices"
	"strings"
)

// Selector picks descendants of a node. It is a path of steps joined by "/",
// and each step is one of these, or several joined by "|":
//
//	name     the children in this field
//	:kind    the children of this kind
//	0 to 9   the child at this position
//	$        the last child
//	*        every child
//	.        the node itself
//	..       its parent
//
// The empty selector picks nothing.
type Selector string

// Get returns the first node that a selector picks.
func (n Node) Get(selector Selector) (found Node) {
	n.visit(string(selector), math.MaxInt, func(match Node) bool {
		found = match
		return false
	})
	return found
}

// All returns every node that a selector picks.
func (n Node) All(selector Selector) (found []Node) {
	n.visit(string(selector), math.MaxInt, func(match Node) bool {
		found = append(found, match)
		return true
	})
	return found
}

// nearTheHead bounds the children that are searched once a selector has gone up. Such a selector
// wants the header of an enclosing node. Unbounded, every member of a huge class would search all the others.
const nearTheHead = 200

func (n Node) visit(path string, most int, yield func(Node) bool) bool {
	if path == "" || !n.Exists() {
		return true
	}
	step, rest := cut(path, '/')
	take := func(match Node) bool {
		if rest == "" {
			return !match.Exists() || yield(match)
		}
		return match.visit(rest, most, yield)
	}
	switch step {
	case ".":
		return take(n)
	case "..":
		most = nearTheHead
		return take(n.Parent())
	}
	choice, others := cut(step, '|')
	for position, child := 0, n.First(); child.Exists() && position < most; position, child = position+1, child.Next() {
		if child.matches(choice, others, position) && !take(child) {
			return false
		}
	}
	return true
}

func (n Node) matches(choice, others string, position int) bool {
	for ; choice != ""; choice, others = cut(others, '|') {
		switch first := choice[0]; {
		case first > ':' && n.Field() == choice,
			first == ':' && n.Kind() == choice[1:],
			first >= '0' && first <= '9' && position == int(first-'0'),
			first == '$' && !n.Next().Exists(),
			first == '*':
			return true
		}
	}
	return false
}

// cut is strings.Cut for the few bytes of a selector, where a plain loop is faster.
func cut(s string, separator byte) (before, after string) {
	for i := range len(s) {
		if s[i] == separator {
			return s[:i], s[i+1:]
		}
	}
	return s, ""
}

// Unknown lists the kinds and fields of a selector that a grammar lacks.
func (g *Grammar) Unknown(selector Selector) []string {
	steps := strings.FieldsFunc(string(selector), func(r rune) bool { return r == '/' || r == '|' })
	return slices.DeleteFunc(steps, func(step string) bool {
		if kind, isKind := strings.CutPrefix(step, ":"); isKind {
			return slices.Contains(g.Kinds, kind)
		}
		return step[0] <= '9' || slices.Contains(g.Fields, step)
	})
}
