package graphql

import (
	"strings"

	"graph/parse/extract"
	"graph/parse/token"
)

// definition is a type, an operation or a fragment, or with no keyword a field of one.
type definition struct {
	keyword, name, doc string
	extends            bool
	// start and end are offsets, and at is that of the name.
	start, at, end uint32
	// fields are a type's, or the outermost that an operation selects.
	fields []definition
	// uses name types and fragments.
	uses []token.Token
}

func (d definition) isOperation() bool {
	return extract.OneOf(d.keyword, "query", "mutation", "subscription")
}

func isRoot(typeName string) bool {
	return extract.OneOf(typeName, "Query", "Mutation", "Subscription")
}

// fieldKey is "Query.user", both for the field and for an operation that selects it.
func (d definition) fieldKey(field definition) string {
	if d.isOperation() {
		return extract.PascalCase(d.keyword, " ") + "." + field.name
	}
	return d.name + "." + field.name
}

func special(rest string, _ token.Token) (token.Kind, int) {
	switch {
	case rest[0] == '#':
		return token.Comment, token.RestOfLine(rest)
	case strings.HasPrefix(rest, `"""`):
		return token.String, token.Through(rest, 3, `"""`)
	case rest[0] == '"':
		return token.String, token.Quoted(rest)
	}
	return token.End, 0
}

// reader goes by tokens, since a string in code may hold only a part of a document.
type reader struct{ *token.Stream }

func read(text string) (definitions []definition, comments []token.Token) {
	r := reader{token.Lexer{Special: special, Operators: []string{"..."}}.Scan(text, 0, uint32(len(text)))}
	for !r.Done() {
		d := r.begin()
		d.extends = r.Take("extend")
		if _, known := kinds[r.Peek(0).Text]; !known {
			r.Skip()
			continue
		}
		d.keyword, d.at = r.Next().Text, r.Peek(0).Start
		if r.Peek(0).Kind == token.Word {
			d.name = r.Next().Text
		}
		r.header(&d)
		if r.Take("{") {
			r.body(&d)
		}
		if d.end = r.Peek(-1).End(); d.name == "" {
			d.name = d.keyword
		}
		definitions = append(definitions, d)
	}
	return definitions, r.Comments
}

// begin takes the description of what comes next.
func (r reader) begin() definition {
	d := definition{start: r.Peek(0).Start, doc: r.CommentAbove(r.Peek(0))}
	if r.Peek(0).Kind == token.String {
		d.doc = strings.Trim(r.Next().Text, `"`)
	}
	return d
}

// header reads what follows a name: arguments, a type, bases, members of a union and directives.
func (r reader) header(d *definition) {
	for {
		switch {
		case r.Is("("):
			start := r.At
			r.Skip()
			for i := start + 1; i < r.At; i++ {
				if t := r.Tokens[i]; extract.OneOf(r.Tokens[i-1].Text, ":", "[") && extract.IsCapitalized(t.Text) {
					d.uses = append(d.uses, t)
				}
			}
		case r.Take("@"):
			if r.Next(); r.Is("(") {
				r.Skip()
			}
		case r.Take("]", "!"):
		case r.Is("implements", "on") && d.keyword != "", r.Is(":", "[", "&", "|", "="):
			if r.Next(); r.Peek(0).Kind == token.Word {
				d.uses = append(d.uses, r.Next())
			}
		default:
			return
		}
	}
}

// body reads up to the brace that ends a definition.
func (r reader) body(d *definition) {
	selects := d.isOperation() || d.keyword == "fragment"
	for depth := 1; depth > 0 && !r.Done(); {
		field := r.begin()
		switch {
		case r.Take("{"):
			depth++
		case r.Take("}"):
			depth--
		case r.Take("..."):
			if r.Take("on"); r.Peek(0).Kind == token.Word {
				d.uses = append(d.uses, r.Next())
			}
		case r.Take("@"):
			r.Next()
		case r.Peek(0).Kind != token.Word:
			r.Skip()
		case selects && r.IsAt(1, ":"): // an alias
			r.At += 2
		default:
			field.at, field.name = r.Peek(0).Start, r.Next().Text
			r.header(&field)
			field.end = r.Peek(-1).End()
			if depth == 1 && d.keyword != "fragment" && !strings.HasPrefix(field.name, "__") {
				d.fields = append(d.fields, field)
			}
		}
	}
}
