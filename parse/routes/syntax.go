package routes

import (
	"slices"
	"strings"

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
	memberShape
	callShape
	// textShape is a string; its value picks the expressions within it.
	textShape
	// sumShape joins strings or lists.
	sumShape
	listShape
	// optionsShape holds pairs that count as named arguments.
	optionsShape
	pairShape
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

func (r *reader) form(n syntax.Node) form { return r.forms[n.Kind()] }

func (r *reader) shape(n syntax.Node) shape { return r.forms[n.Kind()].Is }

// bare strips what stands round a value without changing it.
func (r *reader) bare(n syntax.Node) syntax.Node {
	for n = r.Unwrap(n); r.shape(n) == wrapShape; {
		n = r.Unwrap(n.Get(r.form(n).Value))
	}
	return n
}

// invocation is a call or an annotation, taken apart.
type invocation struct {
	node, callee, receiver syntax.Node
	// nameAt is the last part of the callee.
	nameAt syntax.Node
}

func (r *reader) invocation(n syntax.Node) invocation {
	f := r.form(n)
	if f.Is != callShape && f.Is != annotationShape {
		return invocation{node: n}
	}
	c := invocation{node: n, callee: r.bare(n.Get(f.Name)), receiver: n.Get(f.Receiver)}
	if c.nameAt = c.callee; r.shape(c.callee) == memberShape {
		c.receiver, c.nameAt = c.callee.First(), c.callee.Last()
	}
	return c
}

func (c invocation) name() string { return c.nameAt.Text() }

// positional lists the arguments that have no name.
func (r *reader) positional(c invocation) (args []syntax.Node) {
	for _, arg := range c.node.All(r.form(c.node).Value) {
		if key, value := r.pair(arg); key == "" {
			args = append(args, r.bare(value))
		}
	}
	return args
}

// pair takes a named argument apart. Anything else has no key and is its own value.
func (r *reader) pair(n syntax.Node) (key string, value syntax.Node) {
	if f := r.form(n); f.Is == pairShape || f.Is == assignShape {
		if !n.Get(f.Value).Exists() {
			return "", n.First()
		}
		return strings.Trim(extract.NameText(n.Get(f.Name)), ":"), n.Get(f.Value)
	}
	return "", n
}

// argument finds one argument, by name before position.
func (r *reader) argument(c invocation, wanted argument) syntax.Node {
	if wanted.Keys != nil {
		for _, arg := range c.node.All(r.form(c.node).Value) {
			pairs := []syntax.Node{arg}
			if r.shape(r.bare(arg)) == optionsShape {
				pairs = r.bare(arg).All("*")
			}
			for _, pair := range pairs {
				if key, value := r.pair(pair); key != "" && slices.Contains(wanted.Keys, key) {
					return r.bare(value)
				}
			}
		}
	}
	args, at := r.positional(c), int(wanted.At)
	if at == last {
		at = len(args)
	}
	if at < 1 || at > len(args) || r.shape(args[at-1]) == optionsShape {
		return syntax.Node{}
	}
	return args[at-1]
}

// items lists the elements of a list, or else the node alone.
func (r *reader) items(n syntax.Node) []syntax.Node {
	switch n = r.bare(n); {
	case r.shape(n) == listShape:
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

// texts spells a string or each of a list of them.
func (r *reader) texts(n syntax.Node) (all []string) {
	for _, item := range r.items(r.constant(n)) {
		all = append(all, r.text(item, 0))
	}
	return all
}

// constant is the value of a name that is assigned just once, or else the node itself.
func (r *reader) constant(n syntax.Node) syntax.Node {
	if n = r.bare(n); r.shape(n) == nameShape {
		if b := r.BindingOf(n, n.Start()); b.Function == nil && len(r.assignmentsTo(b)) == 1 {
			return r.bare(r.assignmentsTo(b)[0].value)
		}
	}
	return n
}

// text spells a string. A part that only running the code would tell reads ${name}.
func (r *reader) text(n syntax.Node, depth int) string {
	n = r.bare(n)
	if r.parts++; depth == 0 {
		r.parts = 0
	}
	text := ""
	switch value := r.constant(n); {
	case depth > maxDepth || r.parts > maxText:
		return r.unknown(n)
	case r.shape(value) == textShape:
		text = r.literal(value, depth)
	case r.shape(value) == sumShape && strings.IndexAny(value.First().Operator()+"+", "+.") == 0:
		for part := range value.Children() {
			text += r.text(part, depth+1)
		}
	case r.invocation(value).name() == "nameof":
		text = lastPart(r.nameOf(r.argument(r.invocation(value), first)))
	default:
		return r.unknown(n)
	}
	if len(text) > maxText {
		return strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	return text
}

// literal is a string without its quotes, with the expressions in it spelled.
func (r *reader) literal(n syntax.Node, depth int) string {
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
		text.WriteString(r.text(r.interpolated(inner), depth+1))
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
func (r *reader) interpolated(n syntax.Node) syntax.Node {
	for child := n.First(); child.Exists() && r.shape(n) == other; child = child.Next() {
		if r.shape(child) != other {
			return child
		}
	}
	return n
}

// nameOf spells a name, a member or a call without its arguments, which may hold literals.
func (r *reader) nameOf(n syntax.Node) string {
	switch n = r.bare(n); r.shape(n) {
	case memberShape:
		if outer := r.nameOf(n.First()); outer != "" {
			return outer + "." + n.Last().Text()
		}
		return n.Last().Text()
	case callShape:
		c := r.invocation(n)
		if outer := r.nameOf(c.receiver); outer != "" {
			return outer + "." + c.name() + "()"
		}
		return r.nameOf(c.callee) + "()"
	case nameShape:
		return strings.TrimPrefix(n.Text(), "$")
	}
	return ""
}
