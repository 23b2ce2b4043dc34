package extract

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// Shapes are a file's parameter lists and argument lists, types aside. Facts do not keep them.
type Shapes struct {
	// Functions is keyed by qualified name. One with overloads that share a body has several lists.
	Functions map[string][][]ParamShape
	Calls     []CallShape
}

// ParamShape is a Parameter without its syntax.
type ParamShape struct {
	Name                         string
	Optional, Variadic, Keywords bool
}

// CallShape is what one call passes.
type CallShape struct {
	// Line and Name are those of the last word of the callee.
	Line       uint32
	Name       string
	Positional int
	Named      []string
	// Open calls pass what cannot be counted, such as a spread list.
	Open bool
	// PassesCall says that the only argument is a call.
	PassesCall bool
}

// Shapes reads those of a file.
func (l *Language) Shapes(path string, text []byte) (*Shapes, error) {
	shapes := &Shapes{Functions: map[string][][]ParamShape{}}
	_, err := l.ExtractAnd(path, text, func(x *Extractor) {
		x.Later(func() {
			for _, d := range x.declared {
				if d.Kind.IsCallable() {
					shapes.Functions[d.Qualified] = x.paramShapes(d)
				}
			}
			for _, n := range x.users {
				if call, isCall := x.rules(n).termer.(Call); isCall {
					shapes.Calls = append(shapes.Calls, x.callShape(call, n))
				}
			}
		})
	})
	return shapes, err
}

func (x *Extractor) paramShapes(d *Declaration) (lists [][]ParamShape) {
	for _, signature := range append(slices.Clip(d.overloads), d) {
		var list []ParamShape
		for _, p := range signature.Params {
			if !p.Receiver && x.rules(p.Pattern).role != selfRole {
				optional := p.Optional || p.Default.Exists()
				list = append(list, ParamShape{lastWord(p.Pattern.Text()), optional, p.Variadic, p.Keywords})
			}
		}
		lists = append(lists, list)
	}
	return lists
}

func (x *Extractor) callShape(call Call, n syntax.Node) CallShape {
	_, name := call.callee(x, n)
	for name = name.Or(x.Unwrap(n.Get(call.Callee))); name.Last().Exists() && name.Last().End() == name.End(); {
		name = name.Last()
	}
	shape, args := CallShape{Line: name.Line(), Name: lastWord(name.Text())}, call.arguments(n)
	for _, arg := range args {
		_, spreads := x.rules(arg).termer.(Rest)
		keyword, isKeyword := x.rules(arg).termer.(Keyword)
		switch text := arg.Text(); {
		case arg.Field() == "block" || strings.HasPrefix(arg.Kind(), "block_"): // which any method may be given
		case spreads || strings.HasPrefix(text, "...") || strings.HasSuffix(text, "..."):
			shape.Open = true
		case isKeyword && arg.Get(keyword.Name).Exists():
			shape.Named = append(shape.Named, lastWord(arg.Get(keyword.Name).Text()))
		default:
			shape.Positional++
		}
	}
	shape.PassesCall = len(args) == 1 && x.IsCall(args[0])
	// Something stands in place of a list: a generator, a template or an element's children.
	if text := n.Text(); len(args) == 0 && !strings.HasSuffix(text, "()") && !strings.HasSuffix(text, name.Text()) {
		shape.Open = true
	}
	return shape
}

func lastWord(text string) (last string) {
	for _, last = range Words(text) {
	}
	return strings.TrimPrefix(last, "$")
}

// Misfit says what keeps a call from fitting some parameters, as in "passes too few arguments", or is "".
func (c CallShape) Misfit(params []ParamShape, rules graph.ArgumentRules) string {
	if c.Open || c.PassesCall && rules.SpreadsResults || len(c.Named) > 0 && !rules.Named {
		return ""
	}
	misfit := c.misfit(params, rules)
	if misfit != "" && len(c.Named) > 0 && rules.NamedAsMap &&
		!slices.ContainsFunc(params, func(p ParamShape) bool { return slices.Contains(c.Named, p.Name) }) {
		if (CallShape{Positional: c.Positional + 1}).misfit(params, rules) == "" {
			return ""
		}
	}
	return misfit
}

func (c CallShape) misfit(params []ParamShape, rules graph.ArgumentRules) string {
	left, gathers, gathersNamed := c.Positional, rules.Surplus, false
	missing := false
	for _, p := range params {
		switch {
		case p.Keywords:
			gathersNamed = true
		case p.Variadic:
			gathers = true
		case slices.Contains(c.Named, p.Name):
		case left > 0:
			left--
		case !p.Optional:
			missing = true
		}
	}
	for _, name := range c.Named {
		if !gathersNamed && !slices.ContainsFunc(params, func(p ParamShape) bool { return p.Name == name }) {
			return "passes " + name + ", which is no parameter"
		}
	}
	switch {
	case missing:
		return "passes too few arguments"
	case left > 0 && !gathers:
		return "passes too many arguments"
	}
	return ""
}
