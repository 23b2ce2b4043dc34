package sql

import (
	"maps"
	"strings"

	"graph/graph"
	"graph/parse/token"
)

// uses records what the tokens before an index refer to.
func (r *reader) uses(end int) {
	maps.Copy(r.temporary, subqueryNames(r.Stream, end))
	// FROM also stands in EXTRACT(year FROM column), so it counts only in brackets that hold a query.
	holdsQuery := []bool{true}
	onTable := r.owner == 0 && r.IsAt(-1, "create") || r.Nodes[r.owner].Flags.Has(graph.Entry)
	for r.At < end {
		r.noteChange()
		switch t := r.Peek(0); {
		case r.Take("("):
			holdsQuery = append(holdsQuery, false)
		case r.Take(")"):
			holdsQuery = holdsQuery[:max(len(holdsQuery)-1, 1)]
		case t.Kind == token.String && t.Text[0] == '$' && r.IsAt(-1, "as", "do"):
			r.body(r.Next())
		case t.Kind != token.Word:
			r.Next()
		case r.Take("select", "delete"):
			holdsQuery[len(holdsQuery)-1] = true
		case r.Is("from") && holdsQuery[len(holdsQuery)-1] && !r.IsAt(-1, "distinct"), r.Is("join"):
			r.Next()
			r.useSources()
		case r.Is("on") && onTable:
			r.Next()
			r.useRelation()
			onTable = false
		default:
			r.useWord()
		}
	}
}

func (r *reader) useWord() {
	switch {
	case r.Take("references"):
		target := r.useRelation()
		if r.altered != 0 && target != 0 {
			r.Refer(0, graph.References, r.Binary(graph.OpPair, r.altered, target), r.Peek(-1).Start)
		}
	case r.Is("update") && !r.IsAt(1, "on", "of", "or"),
		r.Is("table", "view", "truncate", "setof", "copy") && !r.IsAt(1, "table"),
		r.Is("into") && r.IsAt(-1, "insert", "merge", "replace", "ignore"), r.Is("of") && r.IsAt(-1, "partition"):
		r.Next()
		r.useRelation()
	case r.Is("call", "exec", "execute") && !r.IsAt(1, "function", "procedure", "on", "immediate"):
		r.Next()
		r.call(takeName(r.Stream))
	default:
		// DROP FUNCTION f() and GRANT ... ON FUNCTION f() run nothing.
		named := r.IsAt(-1, "function", "procedure", "aggregate", "exists", "key", "index", "using", "as", ")") &&
			!r.IsAt(-2, "execute") || r.IsAt(-2, "function") && r.Peek(-1).Kind == token.Number
		if n := takeName(r.Stream); r.Is("(") && !named && !listed(notRoutines(), n.own) {
			r.call(n)
		}
	}
}

// body reads the text of a routine that is written as a string.
func (r *reader) body(text token.Token) {
	outer, tag := r.Stream, uint32(len(dollarTag(text.Text)))
	if uint32(len(text.Text)) > 2*tag {
		r.Stream = r.lexer.Scan(r.Text, text.Start+tag, text.End()-tag)
		r.uses(len(r.Tokens))
	}
	r.Stream = outer
}

// subqueryNames finds, before an index, the names in WITH name AS (...), which hide tables.
func subqueryNames(s *token.Stream, end int) map[string]bool {
	names := map[string]bool{}
	for i := range end - s.At {
		if s.IsAt(i-1, "with", "recursive", ",") && s.IsAt(i+1, "as") && s.IsAt(i+2, "(", "materialized", "not") ||
			s.IsAt(i-1, "with", "recursive") && s.IsAt(i+1, "(") {
			names[strings.ToLower(strings.Trim(s.Peek(i).Text, "\"`[]"))] = true
		}
	}
	return names
}

// useSources reads a list such as "a x, b AS y, f(z)".
func (r *reader) useSources() {
	for more := true; more; more = r.Take(",") {
		r.skipConditions()
		at := r.At
		if n := takeName(r.Stream); r.Is("(") {
			r.call(n)
			return
		}
		r.At = at
		r.useRelation()
		if r.Take("as"); r.Peek(0).Kind == token.Word && r.IsAt(1, ",") {
			r.Next()
		}
	}
}

func (r *reader) useRelation() graph.ExprID {
	r.skipConditions()
	n := takeName(r.Stream)
	relation := r.find(relations, n)
	r.Refer(r.owner, graph.References, relation, n.at)
	return relation
}

func (r *reader) call(n name) {
	if routine := r.find(routines, n); routine != 0 {
		r.Refer(r.owner, graph.Calls, r.With(graph.OpCall, r.FirstOf(routine, r.Atom(graph.OpName, n.own))), n.at)
	}
}

// find takes a name without a schema to be in any, and one with a schema to be declared without.
func (r *reader) find(space string, n name) graph.ExprID {
	own := strings.ToLower(n.own)
	if own == "" || n.schema == "" && r.temporary[own] {
		return 0
	}
	likely := r.InSpace(space, own)
	if n.schema == "" {
		likely = r.InSpace(space+anySchema, own)
	}
	return r.FirstOf(r.InSpace(space, n.key()), r.Unary(graph.OpGuess, likely))
}
