package sql

import (
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/graph/crossings"
	"graph/graph/link/keys"
	"graph/parse/english"
	"graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/lazy"
)

// This file reads the SQL that programs in other languages hold.

func init() {
	extract.StringReaders = append(extract.StringReaders, extract.StringReader{Wants: mayBeSQL, Read: readString})
	extract.FileReaders = append(extract.FileReaders, readMigration)
	keys.Filters["plural"] = func(noun, _ string) []string { return []string{english.Plural(noun)} }
}

// unescaped leaves every line where it is.
var unescaped = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(`\n`, " ", `\r`, " ", `\t`, " ", "\\\n", "\n",
		`\"`, `"`, `\'`, "'", "\\`", "`", `""`, `"`)
})

var (
	definition = lazy.Regexp(`(?i)(^|;)(\s|--.*\n)*` +
		`(create\s+(virtual\s+)?table\s+(if\s+not\s+exists\s+)?[^\s(?%{]+\s*(\(|using\s)|` +
		`(alter|drop|rename)\s+table\s+(if\s+exists\s+)?[^\s?%{]+` +
		`(\s*(;|$)|\s+(add|drop|rename|alter|change|modify|to|cascade)\b))`)
	undoing = lazy.Regexp(`^(?i:down|downgrade|rollback|revert|undo|teardown)([_0-9]|$)|^down[A-Z]|[a-z]Down$`)
)

func readString(x *extract.Extractor, at syntax.Node, text string) {
	owner := x.OwnerAt(at)
	if parent := at.Parent(); parent.Is("expression_statement") && parent.Position() == 0 { // a docstring
		return
	}
	text = unescaped().Replace(graph.ReplaceHoles(text, "?"))
	if x.Traits&graph.TestFile == 0 && definition().MatchString(text) && !undoes(x, at) {
		newHost(x).declare(text, at.Line(), 0)
	}
	accesses, source := accessesIfQuery(text), strings.Split(strings.ToLower(at.Text()), "\n")
	for _, a := range accesses { // the lines between the pieces of a concatenation are not in its text
		name := a.Table[strings.LastIndexByte(a.Table, '.')+1:]
		rest := source[min(int(a.Line), len(source)):]
		a.Line += uint32(max(slices.IndexFunc(rest, func(line string) bool { return extract.HasWord(line, name) }), 0))
	}
	Use(&x.Builder, x.Declared(owner), at.Line(), accesses)
}

// Use records that a declaration runs a query, which starts on a line.
func Use(b *extract.Builder, node graph.ExprID, line uint32, accesses []*Access) {
	for _, a := range accesses {
		use := graph.Crossing[graph.ExprID]{Kind: crossings.Table, Key: a.Table, Node: node, Line: line + a.Line}
		if use.Relation = graph.Reads; a.Writes {
			use.Relation = graph.Writes
		}
		use.Detail = crossings.ColumnsDetail(a.Read, a.Written)
		b.Cross(use)
	}
}

// undoes reports whether a node is in the down half of a migration.
func undoes(x *extract.Extractor, n syntax.Node) bool {
	for ; n.Exists(); n = n.Parent() {
		if d := x.DefinitionAt(n); d != nil && undoing().MatchString(d.Name) ||
			x.IsCall(n) && strings.HasSuffix(strings.TrimSpace(n.TextBefore(n.Last())), ".down") {
			return true
		}
	}
	return false
}

// host is a program's file, to which statements add their tables and columns.
type host struct {
	*extract.Extractor
	lines syntax.Lines
	// table is the last that was added.
	table uint32
}

func newHost(x *extract.Extractor) *host {
	return &host{Extractor: x, lines: syntax.LinesOf(x.Tree.Text)}
}

// declare applies statements that stand for a range of lines or, without a last one, are written from the first on.
func (h *host) declare(statements string, first, last uint32) {
	facts, _ := Extract("", []byte(statements))
	place := func(line uint32) uint32 { return min(first+max(line, 1)-1, uint32(len(h.lines))) }
	indexes := make([]uint32, len(facts.Nodes))
	for i, n := range facts.Nodes {
		if i == 0 {
			continue
		}
		n.Line, n.FirstLine, n.LastLine = place(n.Line), place(n.FirstLine), max(place(n.LastLine), last)
		if n.Start, n.End = h.lines[n.FirstLine-1], uint32(len(h.Tree.Text)); int(n.LastLine) < len(h.lines) {
			n.End = h.lines[n.LastLine] - 1
		}
		table := h.Declarations()[h.table]
		if n.Parent = indexes[n.Parent]; n.Qualified == table.Name+"."+n.Name && n.LastLine <= table.LastLine {
			n.Parent = h.table
		}
		if indexes[i] = h.AddPlaced(n); n.Kind == graph.SQLTable || n.Kind == graph.View {
			h.Provide(crossings.Table, strings.ToLower(n.Name), h.Declared(h.Declarations()[indexes[i]]), n.Line)
			if table.LastLine < n.LastLine || table.Kind == graph.KindFile {
				h.table = indexes[i]
			}
		}
	}
	for _, change := range facts.Schema {
		change.Node, change.Line = indexes[change.Node], place(change.Line)
		h.Schema = append(h.Schema, change)
	}
}
