package clike

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/lazy"
)

func describe(x *e.Extractor, d *e.Declaration) {
	switch {
	case d.Syntax.Is("lambda_expression"):
	case d.Kind.IsCallable():
		describeFunction(x, d)
	case d.Kind.IsType():
		describeType(x, d)
	}
}

// inFunction reports whether the walk is among statements.
func inFunction(x *e.Extractor) bool { return !x.AtTopLevel() && !x.InClass() }

// adopt widens a declaration to the templates around it, and takes their parameters.
// Those of a class go by position, since each method defined outside it names them anew.
func adopt(x *e.Extractor, d *e.Declaration, class string) {
	for d.Outer.Parent().Is("template_declaration") {
		d.Outer = d.Outer.Parent()
		var params []e.TypeParameter
		for i, param := range d.Outer.All("parameters/*") {
			p := e.TypeParameter{Name: param.Get("name|declarator").Or(param.Get(":type_identifier")).Text()}
			if class != "" && !d.Outer.Parent().Is("template_declaration") {
				p.Identity = e.NthTypeParam(class, i)
			}
			state(x).localTypes[p.Name] = true
			params = append(params, p)
		}
		d.TypeParams = append(d.TypeParams, params...)
	}
	if comment := x.CommentAbove(d.Outer); comment != "" {
		d.Comment = comment
	}
}

// qualify reads the name of a declaration, which may place it in a class or namespace that is declared elsewhere.
// It returns that class if it is a template.
func qualify(x *e.Extractor, d *e.Declaration, name syntax.Node) (template string) {
	parts := split(name)
	last, scopes := parts[len(parts)-1], parts[:len(parts)-1]
	d.Name, d.NameAt = spelling(last), bare(last)
	x.Consume(name)
	x.Consume(d.NameAt)
	if len(scopes) == 0 || !scopes[len(scopes)-1].Exists() {
		return ""
	}
	f, owner := state(x), scopes[len(scopes)-1]
	d.Qualifier, d.Owner = spelling(owner), func() graph.ExprID { return pathOf(x, scopes) }
	for i := range scopes {
		f.enterFrom(name.End(), d.Syntax.End(), context{namespace: f.namespace, self: func() graph.ExprID {
			return x.Unary(graph.OpSelf, pathOf(x, scopes[:i+1]))
		}})
	}
	if owner != bare(owner) {
		return d.Qualifier
	}
	return ""
}

// publish offers a declaration by its name, if it belongs to a namespace.
// Linked ones can be used without including their file.
func publish(x *e.Extractor, d *e.Declaration, linked bool) {
	f := state(x)
	namespace, private := f.namespace, !f.header && (!linked || f.hidden)
	d.Unbound = true
	d.Mark(graph.Exported, !private)
	x.Later(func() {
		if d.Qualifier != "" {
			x.Export(memberSpace+d.Qualifier, d.Name, x.Declared(d))
		} else {
			offer(x, namespace, d.Name, x.Declared(d), private)
		}
	})
	if d.Flags.Has(graph.Prototype) && d.Value == nil {
		d.Value = e.Known(x.Atom(graph.OpSpace, declarationSpace+namespace)) // where its definition is found
	}
}

func declareFunction(x *e.Extractor, n syntax.Node) {
	if d := readDeclarator(n, n.Get("declarator")); d.function.Exists() && d.name.Text() != "" && !inFunction(x) {
		declareCallable(x, d, n)
	} else {
		x.WalkChildren(n) // what a macro has made look like a function
	}
}

func declareCallable(x *e.Extractor, d declarator, n syntax.Node) {
	state(x).pending = d
	e.Function{Body: "body|:field_initializer_list|:try_statement"}.Declare(x, n)
}

func describeFunction(x *e.Extractor, d *e.Declaration) {
	f := state(x)
	of := f.pending
	d.Unbound, d.Type, d.Params = true, of.instance(x), parameters(x, of.function)
	if macro, arguments := macroArguments(x, d.Syntax); arguments != nil {
		d.NameAt = of.name
		adopt(x, d, "")
		describeGenerated(x, d, macro, arguments)
		return
	}
	adopt(x, d, qualify(x, d, of.name))
	static, friend := hasSpecifier(of.holder, "static"), of.holder.Parent().Is("friend_declaration")
	d.Mark(graph.Needed, isKept(x, of.name))
	d.Mark(graph.Prototype, !d.Body.Exists() && !d.Syntax.Get(":default_method_clause|:delete_method_clause").Exists())
	d.Mark(graph.Virtual, hasSpecifier(of.holder, "virtual") || of.function.Get(":virtual_specifier").Exists())
	d.Mark(graph.Entry, strings.HasPrefix(d.Name, "~") ||
		strings.HasPrefix(d.Name, "operator") && e.WordEnd(d.Name, 0) == len("operator"))
	if d.Syntax.Get(":default_method_clause|:delete_method_clause").Exists() {
		d.Flags &^= graph.Abstract
	}
	class := d.Qualifier
	switch {
	case friend:
		d.Kind = graph.Function
		publish(x, d, true)
	case x.InClass():
		class = x.Class().Name
		d.Mark(graph.Static, static)
		d.Mark(graph.Exported, !f.private)
	case class != "" && !f.namespaces[class]:
		d.Kind, d.Self = graph.Method, x.Step(graph.OpSelf, d.Owner)
		publish(x, d, true)
	default:
		d.Mark(graph.Entry, isEntryPoint(d.Name))
		d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && (d.Name == "main" || strings.HasPrefix(d.Name, "test_")))
		d.Mark(graph.Static, static)
		publish(x, d, !static)
	}
	if d.Name == class {
		d.Kind, d.Type = graph.Constructor, nil
	}
}

func declareFriend(x *e.Extractor, n syntax.Node) { x.Walk(n.Get(":function_definition")) }

func declareAccess(x *e.Extractor, n syntax.Node) {
	if x.InClass() {
		state(x).private = n.Text() != "public"
	}
}

// declareNames reads a declaration of variables, fields or prototypes.
func declareNames(x *e.Extractor, n syntax.Node) {
	tops, typ := n.All("declarator"), n.Get("type")
	unnamed := isUnnamed(typ) && !typ.Is("enum_specifier") && len(tops) > 0
	var last *e.Declaration
	for i, top := range tops {
		d := readDeclarator(n, top)
		switch {
		case inFunction(x):
			declareLocal(x, d)
			x.Walk(top)
			x.Walk(n.Get("value"))
		case !d.function.Exists():
			if last = declareVariable(x, d); last != nil && unnamed && i == 0 {
				x.WalkMembers(last, typ.Get("body")) // its fields are those of the variable
			}
		case d.name.Text() == "" || hasSpecifier(n, "static") && !x.InClass(): // the definition follows
		case len(tops) == 1:
			declareCallable(x, d, n)
			return
		default:
			declareCallable(x, d, top)
		}
	}
	switch {
	case unnamed:
	case last != nil && !typ.Get("body").Exists():
		x.WalkFor(last, typ)
	default:
		x.Walk(typ)
	}
}

func declareVariable(x *e.Extractor, of declarator) *e.Declaration {
	f, n := state(x), of.holder
	announced := !f.plusPlus && of.plain && !of.value.Exists() && hasSpecifier(n, "static") && hasSpecifier(n, "const")
	if of.name.Text() == "" || !e.IsWordByte(of.name.Text()[0]) || announced {
		x.Walk(of.top)
		return nil
	}
	d := x.NewDeclaration(graph.Variable, n, of.name, of.value.Or(n.Get("type/body")))
	adopt(x, d, qualify(x, d, of.name))
	if d.Type = of.instance(x); d.Type == nil {
		d.Value = x.ValueOf(of.value)
	}
	static := hasSpecifier(n, "static")
	if x.InClass() {
		d.Kind = graph.Field
		d.Mark(graph.Static, static)
		d.Mark(graph.Exported, !f.private && x.Class().Flags.Has(graph.Exported))
	} else {
		if hasSpecifier(n, "constexpr") || of.plain && hasSpecifier(n, "const") {
			d.Kind = graph.Constant
		}
		d.Mark(graph.Prototype, isExternal(n) && !of.value.Exists())
		// A global that nothing reads, and that runs code at start-up, is how C++ registers things.
		d.Mark(graph.Needed, isKept(x, of.name) ||
			f.plusPlus && !hasSpecifier(n, "constexpr") && of.value.Is("argument_list", "call_expression"))
		publish(x, d, !static)
	}
	x.Add(d)
	x.WalkFor(d, of.top)
	if of.value.Parent() == n {
		x.WalkFor(d, of.value)
	}
	construct(x, of, false)
	return d
}

var keepingAttribute = lazy.Regexp(
	`(?:__attribute__\s*\(\(|\[\[gnu::)(?:[^;]*?\W)?_*(?:constructor|destructor|used|retain|section)_*\b`)

// isKept reports whether an attribute hands a declaration to the linker or the loader.
// It reads the text, since attributes are blanked before parsing.
func isKept(x *e.Extractor, name syntax.Node) bool {
	const reach = 200
	at, text := int(name.Start()), x.Tree.Text
	before, after := text[max(at-reach, 0):at], text[at:min(at+reach, len(text))]
	if end := strings.IndexAny(after, "{=;"); end >= 0 {
		after = after[:end]
	}
	head := text[at-len(before)+strings.LastIndexAny(before, ";}")+1 : at+len(after)]
	return (strings.Contains(head, "__attribute__") || strings.Contains(head, "[[")) &&
		keepingAttribute().MatchString(head)
}

func declareLocal(x *e.Extractor, d declarator) {
	if d.function.Exists() && (!state(x).plusPlus || !d.plain || d.holder.Get("type").Is("primitive_type")) {
		return // a prototype
	}
	if d.name.Is("structured_binding_declarator") {
		x.BindLocals(d.name, x.ValueOf(d.value), d.top.End())
		return
	}
	typ := d.instance(x)
	if typ != nil {
		x.BindLocal(d.name, typ, nil, d.name.End())
	} else {
		x.BindLocal(d.name, nil, x.ValueOf(d.value), max(d.top.End(), d.value.End()))
	}
	construct(x, d, true)
}

// construct records the call of a constructor that the declaration of an object makes.
func construct(x *e.Extractor, d declarator, byDefault bool) {
	typ := d.holder.Get("type")
	if kind := typ.Kind(); !state(x).plusPlus || !d.plain && !d.isArrayOfObjects() ||
		!e.OneOf(kind, "type_identifier", "qualified_identifier", "template_type") {
		return
	}
	if kind := d.value.Kind(); kind != "argument_list" && kind != "initializer_list" &&
		(d.value.Exists() || !byDefault) {
		return
	}
	x.Later(func() { x.Refer(graph.Calls, x.With(graph.OpNew, x.Expr(typ), x.Exprs(d.value.All("*"))...), d.name) })
}

func declareLoop(x *e.Extractor, n syntax.Node) {
	d, over := readDeclarator(n, n.Get("declarator")), n.Get("right")
	value := d.instance(x)
	if value == nil {
		value = x.Step(graph.OpElement, x.ValueOf(over))
	}
	x.BindLocals(d.name, value, over.End())
}

func declareCaught(x *e.Extractor, n syntax.Node) {
	for _, param := range parameters(x, n) {
		x.BindLocal(param.Pattern, param.Type, nil, n.Start())
	}
}
