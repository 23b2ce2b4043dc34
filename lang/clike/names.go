package clike

import (
	"path"
	"sort"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// file is the state of reading one file.
type file struct {
	plusPlus, header bool
	includes         []graph.ExprID
	// module is the one that the file belongs to.
	module string
	// namespace is the one that the walk is in, as "a::b::", and hidden says that it is within an unnamed one.
	namespace string
	hidden    bool
	// private is set among the members of a class that are not public.
	private bool
	// contexts are in the order of their starts.
	contexts   []context
	namespaces map[string]bool
	localTypes map[string]bool
	// pending is the declarator of the function that is about to be described.
	pending declarator
}

// context is a stretch of the file in which names are looked up in a class or namespace.
type context struct {
	start, end uint32
	// outer is one more than the index of the context around this one.
	outer     int
	namespace string
	self      e.Lazy
	// parameters is the text of those that a macro declares.
	parameters string
}

func state(x *e.Extractor) *file { return e.StateOf[file](x) }

func begin(plusPlus bool) func(*e.Extractor) {
	return func(x *e.Extractor) {
		x.State = &file{
			plusPlus: plusPlus, header: isHeader(path.Ext(x.Path)), namespaces: map[string]bool{},
			localTypes: map[string]bool{},
		}
	}
}

func (f *file) enter(n syntax.Node, c context) { f.enterFrom(n.Start(), n.End(), c) }

func (f *file) enterFrom(start, end uint32, c context) {
	c.start, c.end, c.outer = start, end, f.contextAt(start)
	f.contexts = append(f.contexts, c)
}

// contextAt is one more than the index of the innermost context at an offset.
func (f *file) contextAt(offset uint32) int {
	at := sort.Search(len(f.contexts), func(i int) bool { return f.contexts[i].start > offset })
	for at > 0 && f.contexts[at-1].end <= offset {
		at = f.contexts[at-1].outer
	}
	return at
}

// free looks a name up in the classes around a node, then in the namespaces, among values or types.
func free(x *e.Extractor, among, name string, at syntax.Node) graph.ExprID {
	f := state(x)
	innermost, op := f.contextAt(at.Start()), graph.OpMember
	if among == typeScope {
		op = graph.OpNested
	}
	if innermost > 0 {
		among += f.contexts[innermost-1].namespace
	}
	var within func(i int) graph.ExprID
	within = func(i int) graph.ExprID {
		switch {
		case i == 0:
			return x.InSpace(among, name)
		case op == graph.OpMember && f.contexts[i-1].parameters != "" && e.HasWord(f.contexts[i-1].parameters, name):
			return 0
		case f.contexts[i-1].self == nil:
			return within(f.contexts[i-1].outer)
		}
		return x.Binary(graph.OpElse, x.Named(op, f.contexts[i-1].self(), name), within(f.contexts[i-1].outer))
	}
	return within(innermost)
}

func freeValue(x *e.Extractor, name string, at syntax.Node) graph.ExprID {
	return free(x, valueScope, name, at)
}

// typeName is the meaning of a name that stands for a type or a namespace, which no variable hides.
func typeName(x *e.Extractor, n syntax.Node) graph.ExprID {
	name := n.Text()
	if name == "" {
		return 0
	}
	if f := state(x); f.localTypes[name] && x.IsBound(name, n) {
		return x.Lookup(name, n)
	}
	return free(x, typeScope, name, n)
}

func useName(x *e.Extractor, n syntax.Node) {
	if n.Field() != "declarator" {
		x.Refer(graph.References, x.Expr(n), n.Get("field").Or(n))
	}
}

// split lists the parts of a qualified name, which the grammar nests to the right. A leading "::" is an absent part.
func split(n syntax.Node) (parts []syntax.Node) {
	for ; n.Is("qualified_identifier"); n = n.Get("name") {
		parts = append(parts, n.Get("scope"))
	}
	return append(parts, n)
}

// bare strips a part of a name of its type arguments.
func bare(part syntax.Node) syntax.Node {
	if part.Is("dependent_name") {
		part = part.First()
	}
	if strings.HasPrefix(part.Kind(), "template_") {
		return part.Get("name")
	}
	return part
}

// spelling is a name as it is looked up, whatever the spaces in an operator.
func spelling(part syntax.Node) string {
	switch part = bare(part); part.Kind() {
	case "operator_cast":
		return "operator " + strings.Join(strings.Fields(part.Get("type").Text()), " ")
	case "operator_name", "destructor_name":
		return strings.Join(strings.Fields(part.Text()), "")
	}
	return e.NameText(part)
}

func memberOf(x *e.Extractor, of graph.ExprID, part syntax.Node) graph.ExprID {
	return x.With(graph.OpApply, x.Member(of, spelling(part)),
		x.Exprs(bare(part).Parent().All(":template_argument_list/*"))...)
}

func pathOf(x *e.Extractor, parts []syntax.Node) graph.ExprID {
	expr := x.Expr(parts[0])
	if !parts[0].Exists() {
		expr = x.Atom(graph.OpSpace, declarationSpace)
	}
	for _, part := range parts[1:] {
		expr = memberOf(x, expr, part)
	}
	return expr
}

func qualifiedName(x *e.Extractor, n syntax.Node) graph.ExprID { return pathOf(x, split(n)) }

func walkTypeArguments(x *e.Extractor, n syntax.Node) {
	for _, part := range split(n) {
		x.Walk(part.Get(":template_argument_list"))
	}
}

// offer makes a name of a namespace known: to the file alone, or also to those that include it or link with it.
func offer(x *e.Extractor, namespace, name string, value graph.ExprID, private bool) {
	if private {
		x.Export("", namespace+name, value)
	} else {
		x.Export(declarationSpace+namespace, name, value)
	}
}

// declareNamespace adds no node, as every file of a project opens the same few.
func declareNamespace(x *e.Extractor, n syntax.Node) {
	f, name := state(x), n.Get("name")
	outer, hidden := f.namespace, f.hidden
	f.hidden = hidden || !name.Exists()
	if name.Exists() && !strings.HasPrefix(n.Text(), "inline") {
		f.namespace = openNamespace(x, f.namespace, strings.Join(strings.Fields(name.Text()), ""))
	}
	f.enter(n, context{namespace: f.namespace})
	x.Walk(n.Get("body"))
	f.namespace, f.hidden = outer, hidden
}

// openNamespace offers a namespace, named as in "a::b", within another, and returns its path.
func openNamespace(x *e.Extractor, namespace, name string) string {
	f := state(x)
	for part := range strings.SplitSeq(name, "::") {
		if !f.namespaces[namespace+part+"::"] {
			x.Export(namespaceSpace+namespace, part, x.Atom(graph.OpSpace, declarationSpace+namespace+part+"::"))
		}
		namespace += part + "::"
		f.namespaces[namespace], f.namespaces[part] = true, true
	}
	return namespace
}

// namespaceAt is the namespace that some text names at a node.
func namespaceAt(x *e.Extractor, n syntax.Node) graph.ExprID {
	parts := strings.Split(strings.Join(strings.Fields(n.Text()), ""), "::")
	expr := x.Atom(graph.OpSpace, declarationSpace)
	if parts[0] != "" {
		expr = free(x, typeScope, parts[0], n)
	}
	for _, part := range parts[1:] {
		expr = x.Member(expr, part)
	}
	return expr
}

func declareNamespaceAlias(x *e.Extractor, n syntax.Node) {
	alias(x, n.Get("name").Text(), func() graph.ExprID { return namespaceAt(x, n.Last()) })
}

func alias(x *e.Extractor, name string, value e.Lazy) {
	f := state(x)
	if namespace := f.namespace; x.AtTopLevel() {
		x.Later(func() { offer(x, namespace, name, value(), !f.header) })
	} else if !x.InClass() {
		f.localTypes[name] = true
		x.Define(name, value)
	}
}

func declareUsing(x *e.Extractor, n syntax.Node) {
	if !strings.HasPrefix(n.Text(), "using") {
		declareModule(x, n)
		return
	}
	parts := split(n.Last())
	last := spelling(parts[len(parts)-1])
	if e.HasWord(n.TextBefore(n.Last()), "namespace") {
		state(x).namespaces[last] = true
		x.Later(func() { x.Open(namespaceAt(x, n.Last())) })
	} else if len(parts) > 1 {
		alias(x, last, x.ValueOf(n.Last()))
	}
}
