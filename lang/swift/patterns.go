package swift

import (
	"strconv"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// bindPattern binds the names in a pattern: one name, a tuple, or the contents of a case.
func bindPattern(x *e.Extractor, pattern syntax.Node, value e.Lazy, from uint32) {
	parts, name := pattern.All(":pattern"), pattern.Get("bound_identifier|:simple_identifier")
	switch {
	case isType(pattern.Last()) && len(parts) == 1: // "let x as T"
		bindPattern(x, parts[0], x.TypeOf(pattern.Last()), from)
	case len(parts) == 0 && name.Exists() && !strings.Contains(pattern.TextBefore(name), "."):
		if binds(name) {
			x.BindLocal(name, nil, value, from)
		}
	default:
		for _, label := range pattern.All(":simple_identifier") {
			x.Consume(label)
		}
		for i, part := range parts {
			bindPattern(x, part, func() graph.ExprID {
				if whole := value.Get(); whole != 0 && name.Exists() &&
					strings.Contains(pattern.TextBefore(name), ".") {
					return x.Nth(graph.OpParam, x.Member(whole, name.Text()), i)
				}
				return x.Member(value.Get(), strconv.Itoa(i))
			}, from)
		}
	}
}

// binds reports whether a name in a pattern is a new variable, and not a value to compare with.
func binds(name syntax.Node) bool {
	n := name.Parent()
	for ; n.Is("pattern"); n = n.Parent() {
		if n.Get(":value_binding_pattern").Exists() {
			return true
		}
	}
	return !n.Is("switch_pattern")
}

// declareConditions binds what "if let" and the like unwrap. A guard binds for the rest of its block.
func declareConditions(x *e.Extractor, n syntax.Node) {
	walk := func() {
		for child := range n.Children() {
			switch next := child.Next(); {
			case child.Is("pattern"):
				bindPattern(x, child, nil, child.End())
			case child.Field() == "condition" && child.Is("simple_identifier") &&
				strings.HasSuffix(n.TextBefore(child), "."):
				x.Consume(child)
			case child.Field() != "bound_identifier":
			case next.Is("type_annotation"):
				x.BindLocal(child, x.TypeOf(next), nil, next.Next().End())
			case strings.HasPrefix(child.Operator(), "="):
				x.BindLocal(child, nil, x.ValueOf(next), next.End())
			}
		}
		x.WalkChildren(n)
	}
	if n.Is("guard_statement") {
		walk()
	} else {
		x.InScope(n, walk)
	}
}

func declareLoop(x *e.Extractor, n syntax.Node) {
	over := n.Get("collection")
	bindPattern(x, n.Get("item"), x.Step(graph.OpElement, x.ValueOf(over)), over.End())
}

func declareMatch(x *e.Extractor, n syntax.Node) {
	if n.Is("catch_block") {
		x.Define("error", nil)
		bindPattern(x, n.Get("error"), nil, n.Start())
	}
	for _, pattern := range n.All(":switch_pattern/0") {
		bindPattern(x, pattern, x.ValueOf(n.Get("../expr")), pattern.End())
	}
}

// declareObserver gives newValue and oldValue the type of their property.
func declareObserver(x *e.Extractor, n syntax.Node) {
	typ := x.TypeOf(n.Get("../../:type_annotation"))
	x.Define("newValue", typ)
	x.Define("oldValue", typ)
	x.BindLocal(n.Get(":simple_identifier"), typ, nil, n.Start())
}
