package markup

import (
	"strings"

	"graph/graph"
	"graph/parse/extract"
)

// Expressions reads the small languages of templates. They agree on names, members, calls and filters, which is
// all that matters here, so it goes by tokens and knows no operator.
type Expressions struct {
	*extract.Builder
	// Refer records a use at an offset.
	Refer func(relation graph.Relation, expr graph.ExprID, at int)
	// Locals are the names that the template has bound so far.
	Locals map[string]graph.ExprID
	// Free is what any other name means.
	Free func(name string, at int) graph.ExprID
	// Function, if set, sees each call of a free name, and reports whether it has dealt with it.
	Function func(name string, at int, args []Span) bool
	// Filter, if set, gives the result of the filter that follows a bar.
	Filter func(name string, at int, of graph.ExprID) graph.ExprID
	// Properties says that a.b may call a method; see Rules.
	Properties bool
}

// Read records the uses in what is left of a cursor. It returns the value, if that is one operand and its filters.
func (e *Expressions) Read(c *Cursor) (value graph.ExprID) {
	c.Enter()
	defer c.Leave()
	operands := 0
	for c.SkipSpace(); c.More(); c.SkipSpace() {
		switch next := c.Peek(0); {
		case c.Take("||"):
		case e.Filter != nil && c.Take("|"):
			c.SkipSpace()
			at := c.At
			if value = e.Filter(c.Name(), at, value); c.Peek(0) == '(' {
				e.Read(c.Over(c.Brackets()))
			}
		case IsNameStart(next):
			value, operands = e.operand(c), operands+1
		case next == '(':
			value, operands = e.chain(c, e.Read(c.Over(c.Brackets()))), operands+1
		case next == '"' || next == '\'' || next == '`':
			c.Quoted()
		case c.Take("..."):
		default:
			// What follows a digit, a dot or a sigil is no variable.
			if c.At++; extract.IsWordByte(next) || next == '.' || next == '#' || next == '@' {
				c.Name()
			}
		}
	}
	if operands != 1 {
		return 0
	}
	return value
}

func (e *Expressions) operand(c *Cursor) graph.ExprID {
	at, before := c.At, strings.TrimRight(c.Text[:c.At], " \t\n")
	name := c.Name()
	startsItem := strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",")
	if isKey := c.Peek(0) == ':' && startsItem; isKey || e.Properties && c.Peek(0) == '=' && c.Peek(1) != '=' ||
		extract.OneOf(name, "and", "or", "not", "in", "is", "if", "else", "true", "false", "null", "undefined") {
		return 0
	}
	value, isLocal := e.Locals[name]
	if isLocal {
		return e.chain(c, value)
	}
	if ahead := *c; c.Peek(0) == '(' && e.Function != nil {
		if args := ahead.Brackets(); e.Function(name, at, c.Split(args, ",")) {
			return e.chain(c, 0)
		}
	}
	return e.chain(c, e.use(c, e.Free(name, at), at, graph.References))
}

// chain reads the members and elements that are taken of a value.
func (e *Expressions) chain(c *Cursor, value graph.ExprID) graph.ExprID {
	for {
		switch {
		case c.Peek(0) == '(':
			e.Read(c.Over(c.Brackets()))
			value = 0
		case c.Peek(0) == '[':
			e.Read(c.Over(c.Brackets()))
			value = e.Unary(graph.OpElement, value)
		case c.Take(".") || c.Take("?.") || c.Take("!."):
			at := c.At
			switch name := c.Name(); {
			case name == "":
			case !IsNameStart(name[0]):
				value = e.Unary(graph.OpElement, value)
			case !e.Properties:
				value = e.use(c, e.Member(value, name), at, graph.References)
			case c.Peek(0) == '(':
				value = e.use(c, e.Named(graph.OpMethod, value, name), at, graph.Calls)
			default:
				value = e.use(c, Property(e.Builder, value, name), at, graph.Calls)
			}
		default:
			return value
		}
	}
}

// use records a name as called if arguments follow it, and else in some relation. It returns the value.
func (e *Expressions) use(c *Cursor, named graph.ExprID, at int, relation graph.Relation) graph.ExprID {
	if c.Peek(0) == '(' {
		var args []graph.ExprID
		for _, arg := range c.Split(c.Brackets(), ",") {
			args = append(args, e.Read(c.Over(arg)))
		}
		named, relation = e.With(graph.OpCall, named, args...), graph.Calls
	}
	e.Refer(relation, named, at)
	return named
}

// Bind gives a value to the name that a pattern is; where that is unknown, it may still be a Variable.
// Several names get no value.
func (e *Expressions) Bind(pattern string, value graph.ExprID) {
	names := NamesIn(pattern)
	for _, name := range names {
		if e.Locals[name] = value; len(names) > 1 {
			e.Locals[name] = 0
		} else if e.Properties {
			e.Locals[name] = e.FirstOf(value, e.Free(name, 0))
		}
	}
}

// NamesIn lists the words of a pattern.
func NamesIn(pattern string) []string {
	return strings.FieldsFunc(pattern, func(r rune) bool { return r < 0x80 && !extract.IsWordByte(byte(r)) })
}
