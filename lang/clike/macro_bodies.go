package clike

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// referFromMacro finds the calls in the body of a macro, which the grammar leaves as text.
// The one that gives the macro its value also gives it a type.
func referFromMacro(x *e.Extractor, d *e.Declaration, params, value syntax.Node) {
	body := &preparer{text: value.Text(), out: []byte(value.Text()), plusPlus: state(x).plusPlus, inMacro: true}
	body.lex()
	isFree := func(i int) bool {
		return body.kind(i) == wordToken && body.classOf(i) == plainWord && !e.HasWord(params.Text(), body.spelling(i))
	}
	line, counted := value.Line(), int32(0)
	for i := 0; i < body.count(); i++ {
		before := byte(noToken)
		if i > 0 {
			before = body.kind(i - 1)
		}
		if !isFree(i) || body.spelling(i) == d.Name || before == '.' || before == '#' || before == arrowToken ||
			before == scopeToken && i > 1 && strings.IndexByte("a>", body.kind(i-2)) >= 0 {
			continue
		}
		first, callee := i, freeValue(x, body.spelling(i), value)
		for ; body.kind(i+1) == scopeToken && isFree(i+2); i += 2 {
			callee, before = x.Member(callee, body.spelling(i+2)), scopeToken
		}
		line += uint32(strings.Count(body.text[counted:body.at(i).start], "\n"))
		counted = body.at(i).start
		open := i + 1
		if body.plusPlus && body.kind(open) == '<' {
			open = body.angleEnd(open) + 1
		}
		var call graph.ExprID
		switch isAlias := !params.Exists() && body.count() == 1; {
		case isAlias && body.plusPlus:
			x.ReferFrom(d, graph.References, callee, line)
		case !body.plusPlus && (isAlias || body.kind(open) == '('):
			call = x.With(graph.OpCall, callee)
		case open > i && body.kind(open) == '(' && (before != wordToken || body.classOf(i-1) == keyword):
			call = x.With(graph.OpCall, callee, body.unknownArguments(x, open)...)
		}
		if x.ReferFrom(d, graph.Calls, call, line); call != 0 && d.Type == nil && body.isValue(first, open) {
			d.Type = e.Known(call)
		}
	}
}

// isValue reports whether a call, by its first token and its parenthesis, is what the body of a macro comes to.
func (p *preparer) isValue(first, open int) bool {
	for first > 0 && (p.kind(first-1) == '(' || p.kind(first-1) == scopeToken) {
		first--
	}
	last := max(open, p.closer(open)+1)
	for p.kind(last) == ')' {
		last++
	}
	return (first == 0 || p.kind(first-1) == '=') && last >= p.count()
}

// unknownArguments has an entry for each argument of a call, so that their number can choose an overload.
func (p *preparer) unknownArguments(x *e.Extractor, open int) (args []graph.ExprID) {
	for i, end := open+1, p.closer(open); i < end; i = p.until(i, end, ',', ',') + 1 {
		if args = append(args, 0); p.spelling(i) == "__VA_ARGS__" {
			args[len(args)-1] = x.Unary(graph.OpRest, 0)
		}
	}
	return args
}
