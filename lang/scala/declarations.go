package scala

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func describe(x *e.Extractor, d *e.Declaration) {
	if d.Name == "" || d.Kind == graph.TestBlock {
		return
	}
	n := d.Syntax
	access := n.Get(":modifiers/:access_modifier").Text()
	d.Mark(graph.Private, access == "private" || access == "private[this]")
	d.Mark(graph.Exported, !strings.HasPrefix(access, "private"))
	d.Mark(graph.Needed, jvm.RuntimeUses(d.Name))
	d.Mark(graph.DataClass, n.Is("full_enum_case") || n.Is("class_definition") && e.HasWord(d.Keywords(), "case"))
	d.Mark(graph.Static, n.Is("object_definition"))
	// The compiler calls what is implicit.
	d.Mark(graph.Entry, d.Name == "main" || d.Name == "unapply" || n.Is("given_definition") ||
		e.HasWord(n.Get(":modifiers").Text(), "implicit") || n.Get("extend/type").Text() == "App")
	for _, annotation := range n.All(":annotation/name") {
		name := annotation.Text()
		d.Mark(graph.Entry, name == "main")
		d.Mark(graph.Test, name == "Test")
		d.Mark(graph.Decorated, e.IsCapitalized(name))
	}
	d.TypeParams = typeParameters(x, n.Get(":type_parameters"))
	switch atTop := x.AtTopLevel() && x.Enclosing() == x.File() && !n.Parent().Is("block"); {
	case atTop && d.Kind.IsType():
		d.Unbound, state(x).spaces[d] = true, x.Space
	case atTop:
		jvm.Export(x, d)
	}
	switch {
	case d.Kind.IsCallable():
		describeFunction(x, d)
	case d.Kind == graph.Type && d.Type != nil:
		d.Flags |= graph.Alias
	case d.Kind == graph.Type:
		d.Type = x.TypeOf(n.Get(":upper_bound/type"))
	case n.Is("full_enum_case") && len(d.Bases) == 0 && x.Class() != nil:
		d.Bases = []e.Base{{Type: e.Known(x.Declared(x.Class())), Relation: graph.Inherits, Line: n.Line()}}
	}
}

func typeParameters(x *e.Extractor, list syntax.Node) []e.TypeParameter {
	var params []e.TypeParameter
	for child := range list.Children() {
		if name := child.Get("name").Or(child); name.Field() == "name" {
			x.Consume(name)
			param := e.TypeParameter{Name: name.Text()}
			if bound := name.Next(); bound.Is("upper_bound") {
				param.Bound = x.TypeOf(bound.Get("type"))
			}
			params = append(params, param)
		}
	}
	return params
}

func parametersOf(x *e.Extractor, list syntax.Node) []e.Parameter {
	var params []e.Parameter
	for param := range list.Children() {
		typ := param.Get("type")
		params = append(params, e.Parameter{
			Pattern: param.Get("name"), Type: x.TypeOf(typ), Default: param.Get("default_value"),
			Variadic: typ.Is("repeated_parameter_type"),
		})
	}
	return params
}

func isImplicit(list syntax.Node) bool {
	keywords := list.TextBefore(list.First())
	return e.HasWord(keywords, "implicit") || e.HasWord(keywords, "using")
}

// describeFunction takes the first list for the parameters; each further one makes the result a function.
func describeFunction(x *e.Extractor, d *e.Declaration) {
	if d.Type == nil {
		d.Type = x.ValueOf(d.Body)
	}
	lists := d.Syntax.All(":parameters")
	for i := len(lists) - 1; i > 0; i-- {
		if list, result := lists[i], d.Type; !isImplicit(list) {
			d.Type = func() graph.ExprID { return x.Func(x.Instances(list.All("*/type")), result.Get()) }
		}
	}
	if len(lists) > 0 && !isImplicit(lists[0]) {
		d.Params = parametersOf(x, lists[0])
	} else {
		d.Flags |= graph.Property
	}
	switch holder := d.Syntax.Parent(); {
	case d.Name == "this":
		d.Kind, d.Name = graph.Constructor, x.Enclosing().Name
	case holder.Is("extension_definition"):
		jvm.Extend(x, d, x.TypeOf(holder.Get("parameters/0/type")))
	case x.InClass() && e.HasWord(holder.Get("../:modifiers").Text(), "implicit"):
		jvm.Extend(x, d, x.TypeOf(holder.Get("../class_parameters/0/type")))
	case len(d.Params) == 1 && e.HasWord(d.Syntax.Get(":modifiers").Text(), "implicit"):
		exportConversion(x, d, lists[0].Get("0/type"))
	}
}

func declareLaterParameters(x *e.Extractor, n syntax.Node) {
	if n != n.Get("../:parameters") || isImplicit(n) || n.Parent().Is("extension_definition") {
		for _, param := range parametersOf(x, n) {
			x.BindParameter(param, nil)
		}
	}
	x.WalkChildren(n)
}

func declarePrimary(x *e.Extractor, n syntax.Node) {
	class := x.Enclosing()
	if n == n.Get("../:class_parameters") && !isImplicit(n) {
		isCase := class.Flags.Has(graph.DataClass)
		x.DeclarePrimary(n, parametersOf(x, n), func(param syntax.Node) bool {
			keywords := param.TextBefore(param.Get("name"))
			return isCase || e.HasWord(keywords, "val") || e.HasWord(keywords, "var")
		})
	} else {
		for _, param := range parametersOf(x, n) {
			x.BindParameter(param, nil)
		}
	}
	x.WalkChildren(n)
}

func declareCase(x *e.Extractor, n syntax.Node) {
	if enum := x.Class(); enum != nil {
		x.DeclareVariable(n.Get("name"), e.Var{
			Kind: graph.Constant, Syntax: n, Type: e.Known(x.Instance(x.Declared(enum))),
		})
	}
}

// declareSelf reads "self: Other =>", which gives a trait the members of what it must be mixed with.
func declareSelf(x *e.Extractor, n syntax.Node) {
	if class := x.Class(); class != nil {
		x.Consume(n.First())
		if name := n.First().Text(); name != "this" && name != "_" {
			x.Define(name, e.Known(x.SelfIn(class)))
		}
		x.AddBases(class, graph.References, mixedTypes(n.First().Next()))
	}
	x.WalkChildren(n)
}

// mixedTypes lists the parts of "A with B", or else the one type.
func mixedTypes(typ syntax.Node) []syntax.Node {
	if typ.Is("compound_type") {
		return typ.All("*")
	}
	return typ.All(".")
}

func declareInstance(x *e.Extractor, n syntax.Node) {
	body := n.Get(":template_body")
	if !body.Exists() {
		x.WalkChildren(n)
		return
	}
	var bases []e.Base
	name := "new {}"
	if typ := n.First(); typ != body {
		bases = x.Bases(graph.Inherits, mixedTypes(typ))
		x.Walk(typ)
		name = "new " + x.Unwrap(typ).Text() + "{}"
	}
	x.Walk(n.Get("arguments"))
	x.DeclareAnonymous(n, body, name, bases)
}

// declareGivenBody reads what follows "given T with" as a class that extends T.
func declareGivenBody(x *e.Extractor, n syntax.Node) {
	name := "given " + x.Unwrap(n.Get("../return_type")).Text()
	x.DeclareAnonymous(n, n, name, x.Bases(graph.Inherits, n.All("../return_type")))
}

func declareValue(x *e.Extractor, n syntax.Node) {
	typ, source := x.TypeOf(n.Get("type|return_type")), n.Get("value|body")
	value := typ
	if typ == nil {
		value = x.ValueOf(source)
	}
	holder := x.Enclosing()
	isMember := x.InClass() || holder == x.File() && !n.Parent().Is("block", "indented_block")
	for _, pattern := range n.All("pattern|name") {
		bindPattern(x, pattern, value, true, func(name syntax.Node, part e.Lazy) {
			if !isMember {
				from := n.End()
				if e.HasWord(n.Get(":modifiers").Text(), "lazy") { // which may use itself, and be used above
					from = n.Parent().Start()
				}
				x.BindLocal(name, nil, part, from)
				return
			}
			holder = x.NewDeclaration(graph.Variable, n, name, source)
			if holder.Type = part; x.InClass() {
				holder.Kind = graph.Field
			}
			x.Describe(holder)
			x.Add(holder)
		})
	}
	x.WalkAs(holder, n)
}

// bindPattern binds the names in a pattern. Within one, a capitalized name is a constant to match.
func bindPattern(x *e.Extractor, n syntax.Node, value e.Lazy, whole bool, bind e.Binder) {
	switch n.Kind() {
	case "identifier", "operator_identifier":
		if whole || !e.IsCapitalized(n.Text()) && !strings.HasPrefix(n.Text(), "`") {
			x.Consume(n)
			bind(n, value)
		}
	case "identifiers":
		for name := range n.Children() {
			bindPattern(x, name, value, true, bind)
		}
	case "typed_pattern":
		bindPattern(x, n.First(), x.TypeOf(n.Get("type")), false, bind)
	case "capture_pattern":
		if typ := n.Get("pattern/type"); typ.Exists() {
			bindPattern(x, n.First(), x.TypeOf(typ), true, bind)
		} else {
			bindPattern(x, n.First(), value, true, bind)
		}
		bindPattern(x, n.Last(), value, false, bind)
	case "case_class_pattern":
		for i, part := range n.All("pattern") {
			bindPattern(x, part, extracted(x, n.Get("type"), value, i), false, bind)
		}
	case "tuple_pattern":
		for i, part := range n.All("*") {
			bindPattern(x, part, value.Then(func(all graph.ExprID) graph.ExprID { return x.Nth(graph.OpPick, all, i) }),
				false, bind)
		}
	case "infix_pattern":
		bindPattern(x, n.First(), x.Step(graph.OpElement, value), false, bind)
		bindPattern(x, n.Last(), value, false, bind)
	case "repeat_pattern":
		bindPattern(x, n.First(), nil, false, bind)
	}
}

// extracted is the i-th part of a case class: what its constructor takes there.
func extracted(x *e.Extractor, class syntax.Node, whole e.Lazy, i int) e.Lazy {
	if name := class.Text(); e.OneOf(name, "Some", "List", "Seq", "Success") {
		return x.Step(graph.OpElement, whole)
	}
	return func() graph.ExprID {
		blanks := make([]graph.ExprID, len(class.All("../pattern")))
		return x.Nth(graph.OpArgument, x.With(graph.OpNew, x.Expr(class), blanks...), i)
	}
}

func bindLocals(x *e.Extractor, pattern syntax.Node, value e.Lazy, from uint32) {
	bindPattern(x, pattern, value, false, func(name syntax.Node, part e.Lazy) { x.BindLocal(name, nil, part, from) })
}

func declareEnumerator(x *e.Extractor, n syntax.Node) {
	if source := n.First().Next(); source.Exists() {
		value := x.ValueOf(source)
		if n.First().Operator() != "=" {
			value = func() graph.ExprID { // what a collection holds, or what any other source gives to its map
				passed := x.Nth(graph.OpParam, x.Nth(graph.OpArgument, mapped(x, source, 0), 0), 0)
				return x.FirstOf(x.Unary(graph.OpElement, x.Expr(source)), passed)
			}
		}
		bindLocals(x, n.First(), value, source.End())
	}
	x.WalkChildren(n)
}

func declareClause(x *e.Extractor, n syntax.Node) {
	cases := n.Parent()
	subject := func() graph.ExprID {
		if cases.Parent().Is("match_expression") {
			return x.Expr(cases.Get("../value"))
		}
		first := x.Nth(graph.OpParam, x.Expected(cases), 0)
		if e.OneOf(cases.Get("../function/function/field").Text(), "foldLeft", "foldRight") { // both parameters
			return x.Collection("tuple", first, x.Nth(graph.OpParam, x.Expected(cases), 1))
		}
		return first
	}
	x.InScope(n, func() {
		bindLocals(x, n.Get("pattern"), subject, n.Get("pattern").End())
		x.WalkChildren(n)
	})
}

// declareCall makes nodes of the tests that are written as test("...") { } or "..." in { }.
func declareCall(x *e.Extractor, n syntax.Node) {
	var title syntax.Node
	if x.Traits&graph.TestFile != 0 && strings.HasSuffix(n.Last().Kind(), "block") {
		if title = n.Get("function/arguments/0"); !e.OneOf(n.Get("function/function").Text(), "test", "it", "describe",
			"property", "scenario", "Scenario") {
			title = n.Get("left/right").Or(n.Get("left"))
		}
	}
	if !title.Is("string") {
		x.WalkChildren(n)
		return
	}
	d := x.NewDeclaration(graph.TestBlock, n, title, n.Last())
	d.Flags |= graph.Test
	x.Add(d)
	x.WalkAs(d, n)
}
