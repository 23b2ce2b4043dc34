// Package sql reads the tables, views, types and routines of SQL in any dialect.
// It goes by tokens, since no grammar takes all dialects and their procedural languages.
package sql

import (
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/parse/extract"
	"graph/parse/token"
)

// The shared spaces. Each has a twin for names without their schema, which a search path may supply.
const (
	relations = "sql relations"
	routines  = "sql routines"
	anySchema = " in any schema"
)

type reader struct {
	*extract.Outline
	*token.Stream
	lexer token.Lexer
	// owner is the node whose statement is being read, and altered the table that the statement changes.
	owner   uint32
	altered graph.ExprID
	// temporary are the names that the statement gives to its own subqueries and tables.
	temporary map[string]bool
	changes   []graph.SchemaChange
	// undoes holds for a statement of a down migration, which declares and changes nothing.
	undoes bool
}

// Extract reads the facts of a file.
func Extract(filePath string, text []byte) (*graph.Facts, error) {
	r := &reader{Outline: extract.NewOutline(filePath, text), temporary: map[string]bool{}}
	r.lexer = lexerFor(r.Text)
	r.Stream = r.lexer.Scan(r.Text, 0, uint32(len(text)))
	for isDown := downSections(filePath, r.Stream.Comments); !r.Done(); {
		r.undoes = isDown(r.Peek(0).Start)
		r.statement()
	}
	r.Outline.Comments = r.Stream.Comments
	facts := r.Finish("SQL", extract.TestPaths([]string{"test", "tests", "testdata"}, "*_test.sql", "test_*")(filePath))
	facts.Schema = r.changes
	return facts, nil
}

func (r *reader) statement() {
	r.owner, r.altered = 0, 0
	clear(r.temporary)
	first := r.Peek(0)
	switch {
	case r.Take("create"):
		r.create(first)
	case r.Take("go", "/"):
		return
	case r.Take("delimiter"):
		for !r.Peek(0).StartsLine {
			r.Next()
		}
		return
	}
	r.uses(r.endOfStatement(first))
	if r.owner != 0 {
		r.EndAt(r.owner, r.Peek(-1).End())
	}
}

// endOfStatement finds the index of the next statement. The blocks of a routine hold semicolons of their own.
func (r *reader) endOfStatement(first token.Token) int {
	defer func(at int) { r.At = at }(r.At)
	isRoutine := r.Nodes[r.owner].Kind.IsCallable()
	for blocks := 0; !r.Done(); r.Next() {
		switch t := r.Peek(0); {
		case t.Start == first.Start && !r.Is(";"):
		case t.Text != "" && t.Text[0] == ';' && blocks <= 0:
			return r.At + 1
		case t.StartsLine && (r.Is("go", "delimiter") || r.Is("create", "alter") && r.startsDefinition(blocks > 0)):
			return r.At
		case !isRoutine:
		case r.Is("begin") && !r.IsAt(1, "tran", "transaction"), r.Is("case") && !r.IsAt(-1, "end"):
			blocks++
		case r.Is("end") && !r.IsAt(1, "if", "loop", "while", "repeat"):
			blocks--
		}
	}
	return r.At
}

func (r *reader) startsDefinition(inBlock bool) bool {
	return r.IsAt(1, "or", "function", "procedure", "trigger") || !inBlock && r.IsAt(1, "table", "view")
}

// maxModifiers bounds the tokens between CREATE and what it creates, as in MySQL's DEFINER = a@b SQL SECURITY INVOKER.
const maxModifiers = 16

func (r *reader) create(first token.Token) {
	for i := range maxModifiers {
		word := strings.ToLower(r.Peek(i).Text)
		var kind graph.Kind
		switch word {
		case "table":
			kind = graph.SQLTable
		case "view":
			kind = graph.View
		case "type", "domain":
			kind = graph.Type
		case "function", "procedure", "proc", "aggregate", "trigger":
			kind = graph.Function
		case "index", "policy", "operator", "cast", "rule", "schema", "extension", "(", ";", "as", "on", "for":
			return
		default:
			continue
		}
		replaces := r.Is("or")
		if r.At += i + 1; r.IsAt(-2, "temp", "temporary") || r.undoes {
			return
		}
		op := graph.CreateObject
		if r.Is("if") {
			op = graph.CreateObjectIfMissing
		}
		r.skipConditions()
		n := takeName(r.Stream)
		if r.owner = r.declare(first, word, kind, n); r.owner == 0 {
			return
		}
		if kind != graph.Function || word == "trigger" {
			change := graph.SchemaChange{Object: objectName(word, n), Target: r.triggerTable(word), Node: r.owner}
			if replaces {
				r.record(graph.DropObject, change)
			}
			r.record(op, change)
		}
		if kind == graph.SQLTable && r.Is("(") {
			r.items(func() { r.definition(n, r.owner) })
		}
		return
	}
}

func (r *reader) skipConditions() {
	for r.Is("if", "not", "exists", "only", "lateral") {
		r.Next()
	}
}

// declare adds a node, unless the name is empty: then it returns 0.
func (r *reader) declare(first token.Token, word string, kind graph.Kind, n name) uint32 {
	if n.own == "" {
		return 0
	}
	node := graph.Node{
		Kind: kind, Name: n.own, Qualified: n.String(), Signature: strings.ToUpper(word) + " " + n.String(),
		Doc: r.CommentAbove(first), Start: first.Start, Line: r.Line(n.at), Flags: graph.Exported,
	}
	if word == "trigger" {
		node.Flags |= graph.Entry
	} else if kind == graph.Function && r.Is("(") {
		node.Signature += r.parameters()
	}
	index, space := r.Add(node), relations
	if kind == graph.Function {
		space = routines
	}
	if kind == graph.SQLTable || kind == graph.View {
		r.Provide(crossings.Table, n.key(), r.Declared(index), node.Line)
	}
	if word != "trigger" {
		r.Export(space, n.key(), r.Declared(index))
		r.Export(space+anySchema, strings.ToLower(n.own), r.Declared(index))
	}
	return index
}

// items calls read at each item of the bracketed list that comes next, and leaves the stream where it was.
func (r *reader) items(read func()) {
	defer func(at int) { r.At = at }(r.At)
	for r.Take("(", ",") && !r.Is(")") {
		read()
		for !r.Done() && !r.Is(",", ")", ";") {
			r.Skip()
		}
	}
}

// plainWords takes the words that come before any value or constraint.
func (r *reader) plainWords() string {
	var words []string
	for r.Peek(0).Kind == token.Word && !r.Is(endsType()...) && !r.endsStatement() {
		if len(words) > 0 && (r.Is("after") || r.Is("first") && r.Peek(1).Kind != token.Word) { // MySQL's position
			break
		}
		words = append(words, takeName(r.Stream).String())
	}
	return strings.Join(words, " ")
}

func (r *reader) parameters() string {
	var all []string
	r.items(func() {
		r.Take("@")
		all = append(all, r.plainWords())
	})
	return "(" + strings.Join(all, ", ") + ")"
}
