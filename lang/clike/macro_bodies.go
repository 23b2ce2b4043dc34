package clike

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// referFromMacro finds the calls in the body of a macro, which the grammar leaves as text.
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
		callee := freeValue(x, body.spelling(i), value)
		for ; body.kind(i+1) == scopeToken && isFree(i+2); i += 2 {
			callee, before = x.Member(callee, body.spelling(i+2)), scopeToken
		}
		line += uint32(strings.Count(body.text[counted:body.at(i).start], "\n"))
		counted = body.at(i).start
		open := i + 1
		if body.plusPlus && body.kind(open) == '<' {
			open = body.angleEnd(open) + 1
		}
		switch {
		case !body.plusPlus && (!params.Exists() || body.kind(open) == '('):
			x.ReferFrom(d, graph.Calls, x.With(graph.OpCall, callee), line)
		case !params.Exists():
			x.ReferFrom(d, graph.References, callee, line)
		case open > i && body.kind(open) == '(' && (before != wordToken || body.classOf(i-1) == keyword):
			x.ReferFrom(d, graph.Calls, x.With(graph.OpCall, callee, body.unknownArguments(x, open)...), line)
		}
	}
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
