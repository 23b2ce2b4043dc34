package routes

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// form says what a kind of syntax node is to routing.
type form struct {
	Kinds []string
	Is    shape
	// Name and value are the two sides of a pair or an assignment. A call has a name, values and perhaps a receiver.
	Name, Value, Receiver syntax.Selector
}

type shape uint8

const (
	other shape = iota
	nameShape
	MemberShape
	CallShape
	// TextShape is a string; its value picks the expressions within it.
	TextShape
	// sumShape joins strings or lists.
	sumShape
	ListShape
	// optionsShape holds pairs that count as named arguments.
	optionsShape
	PairShape
	// fieldShape is a pair that sets a field of its receiver.
	fieldShape
	assignShape
	// appendShape adds to what a variable holds.
	appendShape
	// returnShape gives its value to the function around it, or to the function that it is.
	returnShape
	// wrapShape stands for its value.
	wrapShape
	annotationShape
)

func (r *Reader) form(n syntax.Node) form { return r.forms[n.Kind()] }

// Shape says what a node is to routing.
func (r *Reader) Shape(n syntax.Node) shape { return r.forms[n.Kind()].Is }

// bare strips what stands round a value without changing it.
func (r *Reader) bare(n syntax.Node) syntax.Node {
	for n = r.Unwrap(n); r.Shape(n) == wrapShape; {
		n = r.Unwrap(n.Get(r.form(n).Value))
	}
	return n
}

// Invocation is a call or an annotation, taken apart.
type Invocation struct {
	Node, callee, Receiver syntax.Node
	// NameAt is the last part of the callee.
	NameAt syntax.Node
}

func (r *Reader) Invocation(n syntax.Node) Invocation {
	f := r.form(n)
	if f.Is != CallShape && f.Is != annotationShape {
		return Invocation{Node: n}
	}
	c := Invocation{Node: n, callee: r.bare(n.Get(f.Name)), Receiver: n.Get(f.Receiver)}
	if c.NameAt = c.callee; r.Shape(c.callee) == MemberShape {
		c.Receiver, c.NameAt = c.callee.First(), c.callee.Last()
	}
	return c
}

func (c Invocation) Name() string { return c.NameAt.Text() }

// Positional lists the arguments that have no name.
func (r *Reader) Positional(c Invocation) (args []syntax.Node) {
	for _, arg := range c.Node.All(r.form(c.Node).Value) {
		if key, value := r.pair(arg); key == "" {
			args = append(args, r.bare(value))
		}
	}
	return args
}

// pair takes a named argument apart. Anything else has no key and is its own value.
func (r *Reader) pair(n syntax.Node) (key string, value syntax.Node) {
	if f := r.form(n); f.Is == PairShape || f.Is == assignShape {
		if !n.Get(f.Value).Exists() {
			return "", n.First()
		}
		return strings.Trim(extract.NameText(n.Get(f.Name)), ":"), n.Get(f.Value)
	}
	return "", n
}

// Argument finds one argument, by name before position.
func (r *Reader) Argument(c Invocation, wanted Argument) syntax.Node {
	if wanted.Keys != nil {
		for _, arg := range c.Node.All(r.form(c.Node).Value) {
			pairs := []syntax.Node{arg}
			if r.Shape(r.bare(arg)) == optionsShape {
				pairs = r.bare(arg).All("*")
			}
			for _, pair := range pairs {
				if key, value := r.pair(pair); key != "" && slices.Contains(wanted.Keys, key) {
					return r.bare(value)
				}
			}
		}
	}
	args, at := r.Positional(c), int(wanted.At)
	if at == last {
		at = len(args)
	}
	if at < 1 || at > len(args) || r.Shape(args[at-1]) == optionsShape {
		return syntax.Node{}
	}
	return args[at-1]
}

// Items lists the elements of a list, or else the node alone.
func (r *Reader) Items(n syntax.Node) []syntax.Node {
	switch n = r.bare(n); {
	case r.Shape(n) == ListShape:
		return n.All(r.form(n).Value)
	case n.Exists():
		return []syntax.Node{n}
	}
	return nil
}

// Bounds on a piece of path, and on the constants that are followed to spell it.
const (
	maxText  = 300
	maxDepth = 12
)

// Texts spells a string or each of a list of them.
func (r *Reader) Texts(n syntax.Node) (all []string) {
	for _, item := range r.Items(r.constant(n)) {
		all = append(all, r.Text(item, 0))
	}
	return all
}

// constant is the value of a name that is assigned just once, or else the node itself.
func (r *Reader) constant(n syntax.Node) syntax.Node {
	if n = r.bare(n); r.Shape(n) == nameShape {
		if b := r.BindingOf(n, n.Start()); b.Function == nil && len(r.assignmentsTo(b)) == 1 {
			return r.bare(r.assignmentsTo(b)[0].value)
		}
	}
	return n
}

// Text spells a string. A part that only running the code would tell reads ${name}.
func (r *Reader) Text(n syntax.Node, depth int) string {
	n = r.bare(n)
	if r.parts++; depth == 0 {
		r.parts = 0
	}
	text := ""
	switch value := r.constant(n); {
	case depth > maxDepth || r.parts > maxText:
		return r.unknown(n)
	case r.Shape(value) == TextShape:
		text = r.literal(value, depth)
	case r.Shape(value) == sumShape && strings.IndexAny(value.First().Operator()+"+", "+.") == 0:
		for part := range value.Children() {
			text += r.Text(part, depth+1)
		}
	case r.Shape(value) == sumShape && extract.OneOf(value.First().Operator(), "||", "??", "or") &&
		r.Shape(value.Last()) == TextShape: // a setting, and its default
		text = r.Text(value.Last(), depth+1)
	case r.Invocation(value).Name() == "nameof":
		text = LastPart(r.nameOf(r.Argument(r.Invocation(value), FirstArgument)))
	default:
		return r.unknown(n)
	}
	if len(text) > maxText {
		return strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	return text
}

// literal is a string without its quotes, with the expressions in it spelled.
func (r *Reader) literal(n syntax.Node, depth int) string {
	source := n.Text()
	open := strings.IndexAny(source, "\"'`")
	if end := strings.LastIndexByte(source, '/'); end > 0 && source[0] == '/' { // a regular expression
		return strings.ReplaceAll(unanchored(source[1:end]), `\/`, "/")
	}
	if open < 0 { // a symbol
		return strings.TrimPrefix(source, ":")
	}
	var text strings.Builder
	at := open
	for _, inner := range n.All(r.form(n).Value) {
		// Some grammars leave the marks around an expression out of its node.
		before, braced := strings.CutSuffix(source[at:max(at, int(inner.Start()-n.Start()))], "{")
		text.WriteString(strings.TrimSuffix(before, "$"))
		text.WriteString(r.Text(r.interpolated(inner), depth+1))
		if at = int(inner.End() - n.Start()); braced && strings.HasPrefix(source[at:], "}") {
			at++
		}
	}
	text.WriteString(source[at:])
	spelled := strings.Trim(strings.TrimRight(text.String(), "#"), source[open:open+1])
	if source[open] != '`' && !strings.ContainsAny(source[:open], "rR@") {
		spelled = strings.ReplaceAll(spelled, `\\`, `\`)
	}
	if strings.ContainsAny(source[:open], "fF$") { // where braces hold code, a doubled one stands for itself
		spelled = strings.NewReplacer("{{", "{", "}}", "}").Replace(spelled)
	}
	return strings.Join(strings.Fields(spelled), " ")
}

// interpolated finds the expression within the braces of a string.
func (r *Reader) interpolated(n syntax.Node) syntax.Node {
	for child := n.First(); child.Exists() && r.Shape(n) == other; child = child.Next() {
		if r.Shape(child) != other {
			return child
		}
	}
	return n
}

// nameOf spells a name, a member or a call without its arguments, which may hold literals.
func (r *Reader) nameOf(n syntax.Node) string {
	switch n = r.bare(n); r.Shape(n) {
	case MemberShape:
		if outer := r.nameOf(n.First()); outer != "" {
			return outer + "." + n.Last().Text()
		}
		return n.Last().Text()
	case CallShape:
		c := r.Invocation(n)
		if outer := r.nameOf(c.Receiver); outer != "" {
			return outer + "." + c.Name() + "()"
		}
		return r.nameOf(c.callee) + "()"
	case nameShape:
		return strings.TrimPrefix(n.Text(), "$")
	}
	return ""
}

// unknown stands for a part of a path that the file does not spell. The linker may find a constant for it.
func (r *Reader) unknown(n syntax.Node) string {
	name := r.nameOf(n)
	if name == "" {
		return "${…}"
	}
	text := "${" + name + "}"
	if !slices.ContainsFunc(r.Routing.Blanks, func(b graph.Blank) bool { return b.Text == text }) {
		r.Routing.Blanks = append(r.Routing.Blanks, graph.Blank{Text: text, Value: r.Expr(n)})
	}
	return text
}
