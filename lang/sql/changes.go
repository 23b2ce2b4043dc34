package sql

import (
	"cmp"
	"strings"

	"graph/graph"
	"graph/parse/token"
)

func (r *reader) record(op graph.SchemaOp, change graph.SchemaChange) {
	change.Op = op
	r.changes = append(r.changes, change)
}

// objectName keeps triggers apart from the tables, views and types, which share their names.
func objectName(word string, n name) string {
	if word == "trigger" {
		return word + " " + n.key()
	}
	return n.key()
}

// triggerTable looks ahead for the table of a trigger, whose name need be unique only there.
func (r *reader) triggerTable(word string) string {
	defer func(at int) { r.At = at }(r.At)
	for word == "trigger" && !r.Done() && !r.Is(";", "go") {
		if r.Next(); r.IsAt(-1, "on") {
			return takeName(r.Stream).key()
		}
	}
	return ""
}

// noteChange records the ALTER, DROP or RENAME that comes next, if one does, and leaves the stream where it was.
// One under a condition counts, as in a DO block, but not one in a routine, which a migration only defines.
func (r *reader) noteChange() {
	if !r.Is("alter", "drop", "rename", "exec", "execute") || r.undoes || r.Nodes[r.owner].Kind.IsCallable() {
		return
	}
	if r.IsAt(-2, "publication", "extension") { // ALTER PUBLICATION p DROP TABLE t leaves the table
		return
	}
	defer func(at int) { r.At = at }(r.At)
	first := r.Next()
	if r.IsAt(-1, "exec", "execute") {
		if strings.EqualFold(takeName(r.Stream).own, "sp_rename") {
			r.renameByProcedure(first)
		}
		return
	}
	if r.Take("materialized", "foreign"); !r.Take("table", "view", "type", "domain", "trigger") {
		return
	}
	word := strings.ToLower(r.Peek(-1).Text)
	for more := true; more; more = r.Take(",") {
		r.skipConditions()
		switch object := takeName(r.Stream); {
		case object.own == "", r.IsAt(-1, "cascade", "restrict"): // in ALTER TABLE t DROP type, the word is a column
			return
		case strings.EqualFold(first.Text, "drop"):
			change := graph.SchemaChange{Object: objectName(word, object), Target: r.triggerTable(word)}
			r.record(graph.DropObject, change)
		case word == "trigger":
			return
		case word == "table" && !r.Is("to"):
			r.alterTable(first, object)
			return
		case r.Take("to"), r.Take("rename") && r.Take("to"):
			r.rename(first, word, object, takeName(r.Stream))
		}
	}
}

// rename declares an object's new name, which stays in its schema.
func (r *reader) rename(first token.Token, word string, old, next name) {
	kind := map[string]graph.Kind{"table": graph.SQLTable, "view": graph.View}[word]
	next.schema = cmp.Or(next.schema, old.schema)
	if node := r.declare(first, word, cmp.Or(kind, graph.Type), next); node != 0 {
		r.EndAt(node, r.Peek(-1).End())
		r.record(graph.RenameObject, graph.SchemaChange{Object: old.key(), Target: next.key(), Node: node})
	}
}

// renameByProcedure reads SQL Server's sp_rename 'table.column', 'name', 'COLUMN', whose last argument is optional.
func (r *reader) renameByProcedure(first token.Token) {
	var arguments []string
	for more := true; more; more = r.Take(",") {
		if r.Take("@") {
			r.At += 2
		}
		r.Take("n")
		arguments = append(arguments, strings.Trim(r.Next().Text, "'"))
	}
	if len(arguments) < 2 {
		return
	}
	old, next := parseName(arguments[0], first.Start), parseName(arguments[1], first.Start)
	if kind := strings.ToLower(append(arguments, "object")[2]); kind == "object" {
		r.rename(first, "table", old, next)
	} else if dot := strings.LastIndexByte(arguments[0], '.'); kind == "column" && dot > 0 {
		r.changeColumn(first, parseName(arguments[0][:dot], first.Start), old, next, "")
	}
}

// alterTable reads a list of actions. One without a verb continues the last, as in SQL Server's ADD a int, b int.
func (r *reader) alterTable(first token.Token, table name) {
	r.altered = r.find(relations, table)
	if r.Take("*"); r.Take("with") {
		r.Take("check", "nocheck")
	}
	verb := ""
	for more := true; more; more = r.Take(",") {
		if r.Take("add", "drop", "rename", "change", "modify", "alter") {
			verb = strings.ToLower(r.Peek(-1).Text)
		} else if r.IsAt(1, "=") || r.Is("set", "reset", "owner", "enable", "disable", "validate", "convert") {
			verb = ""
		}
		act := func() { r.action(first, verb, table) }
		if r.Take("column", "columns"); r.Is("(") {
			r.items(act)
		} else {
			act()
		}
		for !r.Is(",") && !r.endsStatement() {
			r.Skip()
		}
	}
}

// endsStatement also serves the dialects that need no semicolon.
func (r *reader) endsStatement() bool {
	startsAnother := r.Is("go", "end", "create", "insert", "select", "exec", "declare") ||
		r.Is("alter", "drop") && r.IsAt(1, "table") || r.Is("update") && !r.IsAt(-1, "on")
	return r.Done() || r.Is(";") || r.Peek(0).StartsLine && startsAnother
}

func (r *reader) action(statement token.Token, verb string, table name) {
	r.skipConditions()
	first, change := r.Peek(0), graph.SchemaChange{Object: table.key()}
	switch {
	case verb == "add":
		r.definition(table, 0)
	case verb == "rename" && r.Take("to", "as"):
		r.rename(statement, "table", table, takeName(r.Stream))
	case r.Take("constraint") || r.Take("foreign") && r.Take("key"):
		r.skipConditions()
		if change.Key = takeName(r.Stream).key(); verb == "drop" {
			r.record(graph.DropKey, change)
		} else if r.Take("to") {
			change.Target = takeName(r.Stream).key()
			r.record(graph.RenameKey, change)
		}
	case first.Kind != token.Word || !r.IsAt(-1, "column") && r.Is("primary", "index", "key", "check", "partition"):
	case verb == "drop":
		change.Column = takeName(r.Stream).key()
		r.record(graph.DropColumn, change)
	case verb != "":
		r.redefine(statement, verb, table)
	}
}

// redefine reads RENAME a TO b, CHANGE a b type, MODIFY a type and ALTER a [SET DATA] [TYPE] type.
func (r *reader) redefine(statement token.Token, verb string, table name) {
	first, old := r.Peek(0), takeName(r.Stream)
	next := old
	switch {
	case verb == "rename" && !r.Take("to"):
		r.rename(statement, "table", table, old)
		return
	case verb == "rename":
		r.changeColumn(first, table, old, takeName(r.Stream), "")
		return
	case verb == "change":
		next = takeName(r.Stream)
	case r.Is("set") && r.IsAt(1, "data"):
		r.At += 2
	case r.Is("set", "drop", "add", "reset", "restart"):
		return
	}
	r.Take("type")
	if typ := r.plainWords(); typ != "" {
		r.changeColumn(first, table, old, next, typ)
	}
}

func (r *reader) changeColumn(first token.Token, table, old, next name, typ string) {
	change := graph.SchemaChange{Object: table.key(), Column: strings.ToLower(old.own), Target: next.key()}
	if next.own != "" {
		change.Node = r.addColumn(first, table, 0, next, typ)
		r.record(graph.ChangeColumn, change)
	}
}

// addColumn takes the node of the table as parent, or 0 if another statement declares that.
func (r *reader) addColumn(first token.Token, table name, parent uint32, column name, typ string) uint32 {
	node := graph.Node{
		Kind: graph.Field, Name: column.own, Signature: strings.TrimSpace(column.own + " " + typ),
		Doc: r.CommentAbove(first), Parent: parent, Start: first.Start, End: r.Peek(-1).End(), Flags: graph.Exported,
	}
	if parent == 0 {
		node.Qualified = table.String() + "." + column.own
	}
	return r.Add(node)
}

// definition reads a column or a constraint, of the table that is being created or, if parent is 0, altered.
func (r *reader) definition(table name, parent uint32) {
	first, change := r.Peek(0), graph.SchemaChange{Object: table.key()}
	isIndex := r.Is("key", "index") && (r.IsAt(1, "(") || r.IsAt(2, "(") && r.Peek(3).Kind == token.Word)
	isConstraint := r.Is("constraint", "primary", "foreign", "unique", "check", "exclude", "like", "fulltext",
		"spatial", "default") || r.Is("partition") && parent == 0
	if first.Kind == token.Word && !isIndex && !isConstraint {
		column, at := takeName(r.Stream), r.At
		typ := r.find(relations, takeName(r.Stream))
		r.At, change.Column = at, column.key()
		if change.Node = r.addColumn(first, table, parent, column, r.plainWords()); parent == 0 {
			r.record(graph.AddColumn, change)
		}
		r.Refer(cmp.Or(parent, change.Node), graph.References, typ, column.at)
	}
	for !r.Is(",", ")") && !r.endsStatement() {
		switch {
		case r.Take("constraint"):
			change.Key = strings.ToLower(parseName(r.Peek(0).Text, 0).own)
		case r.Is("(") && change.Column == "":
			change.Column = parseName(r.Peek(1).Text, 0).key()
			r.Skip()
		case r.Take("references"):
			// A key without a name has the one that PostgreSQL gives it.
			change.Key = cmp.Or(change.Key, strings.ToLower(table.own)+"_"+change.Column+"_fkey")
			change.Line, change.Target = r.Line(r.Peek(0).Start), takeName(r.Stream).key()
			r.record(graph.AddKey, change)
		default:
			r.Skip()
		}
	}
}
