package extract

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// TypeText reads a type that the grammar leaves as text, in a JSDoc comment or
// a quoted Python annotation. Its names mean what they do at the given node.
func (x *Extractor) TypeText(text string, at syntax.Node) graph.ExprID {
	return x.TypeTextIn(nil, text, at)
}

// TypeTextIn is TypeText within a type that is itself declared in a comment.
func (x *Extractor) TypeTextIn(d *Declaration, text string, at syntax.Node) graph.ExprID {
	const maxTypeText = 4096
	if len(text) > maxTypeText {
		return 0
	}
	reader := typeReader{x: x, at: at, within: d, text: text}
	return reader.union()
}

// DeclareInComment adds and binds a type that a comment at the top level declares.
func (x *Extractor) DeclareInComment(d *Declaration, comment syntax.Comment) {
	d.Start, d.End, d.Line, d.FirstLine = comment.Start, comment.End, comment.Line, comment.Line
	d.LastLine = comment.LastLine
	d.Doc = Summary(comment.Text)
	x.Add(d)
	x.define(d)
	x.InScope(x.Root(), func() { x.bindTypeParams(d) })
}

type typeReader struct {
	x      *Extractor
	at     syntax.Node
	within *Declaration
	text   string
}

func (r *typeReader) skipSpace() {
	if r.text == "" || r.text[0] > ' ' {
		return
	}
	r.text = strings.TrimLeft(r.text, " \t")
	for strings.HasPrefix(r.text, "\n") { // a comment's next line starts with a star
		r.text = strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(r.text[1:], " \t"), "*"), " \t")
	}
}

func (r *typeReader) take(token string) bool {
	r.skipSpace()
	rest, found := strings.CutPrefix(r.text, token)
	r.text = rest
	return found
}

func (r *typeReader) word() string {
	r.skipSpace()
	end := 0
	for end < len(r.text) && (IsWordByte(r.text[end]) ||
		r.x.language.TypeName != nil && (r.text[end] == '\\' || r.text[end] == '-')) {
		end++
	}
	word := r.text[:end]
	r.text = r.text[end:]
	return word
}

func (r *typeReader) quoted() (string, bool) {
	for _, quote := range [...]string{`"`, `'`, "`"} {
		if r.take(quote) {
			content, rest, _ := strings.Cut(r.text, quote)
			r.text = rest
			return content, true
		}
	}
	return "", false
}

func (r *typeReader) union() graph.ExprID {
	r.take("|")
	choices := []graph.ExprID{r.intersection()}
	for r.take("|") {
		choices = append(choices, r.intersection())
	}
	return r.x.Union(choices...)
}

func (r *typeReader) intersection() graph.ExprID {
	first := r.postfix()
	if !r.take("&") {
		return first
	}
	return r.x.Record([]graph.ExprID{r.x.Instance(first), r.x.Instance(r.intersection())})
}

func (r *typeReader) postfix() graph.ExprID {
	typ := r.primary()
	for {
		switch {
		case r.take("[]"):
			typ = r.x.Builtin("list", typ)
		case r.take("<"), r.take(".<"):
			typ = r.x.With(graph.OpApply, typ, r.list(">", r.union)...)
		case r.take("["):
			if key, isKey := r.quoted(); isKey && !r.x.language.AssignmentDeclares {
				typ = r.x.Unary(graph.OpTypeOf, r.x.Member(r.x.Instance(typ), key))
				r.take("]")
			} else {
				typ = r.x.With(graph.OpIndex, typ, r.list("]", r.union)...)
			}
		case r.take("..."):
			return typ
		case r.take("."):
			typ = r.used(r.x.Member(typ, r.word()))
		default:
			return typ
		}
	}
}

// list reads items up to a closing token. It gives up on what it cannot read.
func (r *typeReader) list(closing string, item func() graph.ExprID) []graph.ExprID {
	var items []graph.ExprID
	for !r.take(closing) && r.text != "" {
		items = append(items, item())
		r.take("=")
		if !r.take(",") && !r.take(";") && !strings.HasPrefix(r.text, closing) {
			r.text = ""
		}
	}
	return items
}

func (r *typeReader) used(name graph.ExprID) graph.ExprID {
	if r.within != nil {
		r.x.ReferFrom(r.within, graph.References, name, r.within.Line)
	} else if r.at.Index() > 0 { // a type that is only imported at the top of a file is not used there
		r.x.Refer(graph.References, name, r.at)
	}
	return name
}

func (r *typeReader) primary() graph.ExprID {
	x := r.x
	if _, isString := r.quoted(); isString {
		return x.Builtin("string")
	}
	switch {
	case r.take("?"), r.take("!"), r.take("..."):
		return r.primary()
	case r.take("*"):
		return 0
	case r.take("["):
		return x.Builtin("tuple", r.list("]", r.union)...)
	case r.take("{"):
		return x.Record(r.list("}", r.property))
	case r.take("("):
		params := r.list(")", r.parameter)
		if r.take("=>") {
			return x.Func(params, x.Instance(r.union()))
		}
		return x.Unary(graph.OpTypeOf, x.Union(params...))
	}
	return r.named(r.word())
}

func (r *typeReader) named(word string) graph.ExprID {
	x := r.x
	if read := x.language.TypeName; read != nil {
		return r.used(read(x, word, r.at))
	}
	switch word {
	case "", "any", "unknown":
		return 0
	case "null", "undefined", "void", "never", "None":
		return x.Null()
	case "this":
		return x.Unary(graph.OpTypeOf, x.SelfAt(r.at))
	case "readonly":
		return r.postfix()
	case "keyof":
		r.postfix()
		return x.Builtin("string")
	case "typeof":
		return x.Unary(graph.OpTypeOf, r.postfix())
	case "import":
		r.take("(")
		spec, _ := r.quoted()
		r.take(")")
		return x.Atom(graph.OpModule, spec)
	case "function":
		r.take("(")
		params := r.list(")", r.parameter)
		if r.take(":") {
			return x.Func(params, x.Instance(r.postfix()))
		}
		return x.Func(params, 0)
	}
	if r.within != nil {
		if i := slices.IndexFunc(r.within.TypeParams, func(p TypeParameter) bool { return p.Name == word }); i >= 0 {
			return r.within.typeArgs[i]()
		}
	}
	return r.used(x.Lookup(word, r.at))
}

// label reads "name:" or "name?:" if that comes next.
func (r *typeReader) label() string {
	start := r.text
	name := r.word()
	r.take("?")
	if name == "" || !r.take(":") {
		r.text = start
		return ""
	}
	return name
}

func (r *typeReader) parameter() graph.ExprID {
	many := r.take("...")
	r.label()
	typ := r.x.Instance(r.union())
	if many {
		return r.x.Unary(graph.OpRest, typ)
	}
	return typ
}

func (r *typeReader) property() graph.ExprID {
	name := r.label()
	if name == "" && r.take("[") {
		r.list("]", r.parameter)
		r.take(":")
		name = graph.IndexMember
	}
	return r.x.Named(graph.OpNamed, r.x.Instance(r.union()), name)
}
