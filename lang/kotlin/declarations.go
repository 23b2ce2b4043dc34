package kotlin

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// fileState holds the property of each accessor, by its syntax node.
type fileState struct{ properties map[int]property }

type property struct {
	declaration *e.Declaration
	receiver    e.Lazy
}

func state(x *e.Extractor) *fileState { return e.StateOf[fileState](x) }

func names(path syntax.Node) []string {
	var parts []string
	for part := range path.Children() {
		parts = append(parts, e.NameText(part))
	}
	return parts
}

func begin(x *e.Extractor) {
	x.State = &fileState{properties: map[int]property{}}
	jvm.Enter(x, strings.Join(names(x.Root().Get(":package_header/0")), "."))
	x.Set(graph.SpaceSetting, x.Space)
	x.Open(x.Atom(graph.OpSpace, x.Space))
}

// finish lets Java reach the file's functions through the class that the compiler makes of them.
func finish(x *e.Extractor) {
	stem := graph.Stem(x.Path)
	if stem == "" {
		return
	}
	facade := graph.Capitalize(stem) + "Kt"
	for _, annotation := range x.Root().All(":file_annotation/:constructor_invocation") {
		if annotation.First().Text() == "JvmName" {
			facade = annotation.Get("1/0/0/:string_content").Text()
		}
	}
	x.Export(x.Space, facade, x.Atom(graph.OpSpace, x.Space))
}

func declareImport(x *e.Extractor, n syntax.Node) {
	path, wildcard := n.Get(":identifier"), n.Get(":wildcard_import").Exists()
	imported := jvm.Import(x, names(path), wildcard, n)
	if wildcard {
		x.Open(imported)
	} else {
		x.Define(e.NameText(n.Get(":import_alias/0").Or(path.Last())), e.Known(imported))
	}
}

func hasModifier(n syntax.Node, word string) bool {
	for modifier := range n.Get(":modifiers").Children() {
		if modifier.Text() == word {
			return true
		}
	}
	return false
}

func describe(x *e.Extractor, d *e.Declaration) {
	switch n := d.Syntax; n.Kind() {
	case "lambda_literal":
		describeLambda(x, d)
	case "function_body": // of an accessor
		d.Implicit = state(x).properties[n.Parent().Index()].receiver
	case "secondary_constructor":
		d.Name, d.Comment, d.Flags = x.Enclosing().Name, x.CommentAbove(n), d.Flags&^graph.Abstract
		d.Body = n.Get(":constructor_delegation_call").Or(d.Body) // which sees the parameters
	case "function_declaration", "anonymous_function":
		describeFunction(x, d)
	case "companion_object":
		if !d.NameAt.Exists() {
			d.Name = "Companion"
		}
		x.Enclosing().Value = func() graph.ExprID { return x.Instance(x.Declared(d)) }
	case "class_declaration":
		if keywords := d.Keywords()[len(n.Get(":modifiers").Text()):]; e.HasWord(keywords, "interface") {
			d.Kind = graph.Interface
		} else if e.HasWord(keywords, "enum") {
			d.Kind = graph.Enum
		}
	}
	if d.Name != "" {
		describeNamed(x, d)
	}
}

func describeNamed(x *e.Extractor, d *e.Declaration) {
	n := d.Syntax
	d.Mark(graph.DataClass, hasModifier(n, "data"))
	d.Mark(graph.Needed, jvm.RuntimeUses(d.Name))
	d.Mark(graph.Static, n.Is("object_declaration"))
	d.Mark(graph.Private, hasModifier(n, "private"))
	d.Mark(graph.Exported, !hasModifier(n, "private") && !hasModifier(n, "internal"))
	d.Mark(graph.Entry, d.Kind == graph.Function && d.Name == "main" || hasModifier(n, "operator"))
	for _, annotation := range n.All(":modifiers/:annotation") {
		name, _, _ := strings.Cut(annotation.Last().Text(), "(")
		d.Mark(graph.Test, strings.HasSuffix(name, "Test") && d.Kind.IsCallable())
		d.Mark(graph.Entry, name == "JvmStatic" && d.Name == "main")
		d.Mark(graph.Decorated, !e.OneOf(name, "Suppress", "Deprecated", "Throws", "OptIn") &&
			!strings.HasPrefix(name, "Jvm"))
	}
	if n.Parent() == x.Root() {
		jvm.Export(x, d)
	}
	addConstraints(x, d)
	pairPlatforms(x, d)
}

// addConstraints gives a type parameter that has no bound its first one after "where".
func addConstraints(x *e.Extractor, d *e.Declaration) {
	for _, constraint := range d.Syntax.All(":type_constraints/*") {
		for i, param := range d.TypeParams {
			if param.Bound == nil && param.Name == constraint.Get(":type_identifier").Text() {
				d.TypeParams[i].Bound = x.TypeOf(constraint.Get(anyType))
			}
		}
	}
}

// typeBefore and typeAfter find the types round a name: a receiver, and a result.
func typeBefore(name syntax.Node) syntax.Node {
	if typ := name.Parent().Get(anyType); typ.Index() < name.Index() {
		return typ
	}
	return syntax.Node{}
}

func typeAfter(name syntax.Node) syntax.Node {
	for _, typ := range name.Parent().All(anyType) {
		if typ.Index() > name.Index() {
			return typ
		}
	}
	return syntax.Node{}
}

func describeFunction(x *e.Extractor, d *e.Declaration) {
	params := d.Syntax.Get(":function_value_parameters")
	if d.Type = x.TypeOf(typeAfter(params)); d.Type == nil && strings.HasPrefix(d.Body.Text(), "=") {
		d.Type = x.ValueOf(d.Body)
	}
	if d.Implicit = x.TypeOf(typeBefore(params)); d.Implicit != nil && d.Name != "" {
		jvm.Extend(x, d, d.Implicit)
	}
}

func describeLambda(x *e.Extractor, d *e.Declaration) {
	d.Implicit = func() graph.ExprID { return x.Nth(graph.OpParam, x.Expected(d.Syntax), graph.SelfParam) }
	if len(d.Params) == 0 && e.HasWord(d.Body.Text(), "it") {
		d.Params = []e.Parameter{{Optional: true}}
	}
}

// declareStatements opens a block, and in a lambda that names no parameter binds "it".
func declareStatements(x *e.Extractor, n syntax.Node) {
	lambda := n.Parent()
	if lambda.Is("lambda_literal") && lambda.First() == n &&
		!takesNoParameter(callOf(lambda.Parent())) {
		x.Define("it", func() graph.ExprID { return x.Nth(graph.OpParam, x.Expected(lambda), 0) })
	}
}

type parameterList struct{}

// Parameters reads a list in which modifiers and defaults stand beside their parameters.
func (parameterList) Parameters(x *e.Extractor, n syntax.Node) []e.Parameter {
	var params []e.Parameter
	variadic := false
	for child := range n.Children() {
		switch child.Kind() {
		case "parameter_modifiers":
			variadic = e.HasWord(child.Text(), "vararg")
		case "parameter":
			params = append(params, e.Parameter{
				Pattern: child.First(), Type: x.TypeOf(child.Get(anyType)), Variadic: variadic,
				Optional: hasDefault(child),
			})
			variadic = false
		}
	}
	return params
}

// Declare lets the defaults see the parameters.
func (list parameterList) Declare(x *e.Extractor, n syntax.Node) {
	x.InScope(n, func() {
		if strings.Contains(n.Text(), "=") {
			for _, param := range list.Parameters(x, n) {
				x.BindParameter(param, nil)
			}
		}
		x.WalkChildren(n)
	})
}

// Expect gives a default the type of its parameter.
func (parameterList) Expect(x *e.Extractor, n, value syntax.Node) graph.ExprID {
	for param := range n.Children() {
		if param.Next() == value {
			return x.TypeOf(param.Get(anyType)).Get()
		}
	}
	return 0
}

// hasDefault looks at the text, since the grammar gives null no node.
func hasDefault(before syntax.Node) bool { return strings.HasPrefix(before.Operator(), "=") }

func classParameter(x *e.Extractor, n syntax.Node) e.Parameter {
	typ := n.Get(anyType)
	return e.Parameter{
		Pattern: n.Get(":simple_identifier"), Type: x.TypeOf(typ), Default: typ.Next(),
		Optional: hasDefault(typ), Variadic: hasModifier(n, "vararg"),
	}
}

func isProperty(classParameter syntax.Node) bool {
	return classParameter.Get(":binding_pattern_kind").Exists()
}

func declarePrimary(x *e.Extractor, n syntax.Node) {
	var params []e.Parameter
	for _, param := range n.All(":class_parameter") {
		params = append(params, classParameter(x, param))
	}
	x.DeclarePrimary(n, params, isProperty)
	x.WalkChildren(n)
}

// walkInitializer visits a property or an init block, in which the constructor's parameters hide the members.
func walkInitializer(x *e.Extractor, n syntax.Node) {
	x.InScope(n, func() {
		for _, param := range n.All("../../:primary_constructor/:class_parameter") {
			if !isProperty(param) {
				x.BindParameter(classParameter(x, param), nil)
			}
		}
		x.WalkChildren(n)
	})
}

func declareEntry(x *e.Extractor, n syntax.Node) {
	enum, body := x.Class(), n.Get(":class_body")
	if enum == nil {
		return
	}
	self := e.Known(x.Declared(enum))
	v := e.Var{
		Kind: graph.Constant, Syntax: n, Source: n.Get(":value_arguments|:class_body"),
		Type: x.Step(graph.OpInstance, self),
	}
	x.Consume(n.Get(":simple_identifier"))
	x.DeclareVariable(n.Get(":simple_identifier"), v)
	x.Walk(n.Get(":value_arguments"))
	if body.Exists() {
		x.DeclareAnonymous(body, body, "object : "+enum.Name, []e.Base{
			{Type: self, Relation: graph.Inherits, Line: n.Line()},
		})
	}
}

func declareObject(x *e.Extractor, n syntax.Node) {
	types := n.All(":delegation_specifier/0")
	bases := x.Bases(graph.Inherits, types)
	for _, typ := range types {
		x.Walk(typ)
	}
	name := "object"
	if len(types) > 0 {
		name += " : " + types[0].Get(":user_type").Or(types[0]).Get(":type_identifier").Text()
	}
	x.DeclareAnonymous(n, n.Get(":class_body"), name, bases)
}

func object(x *e.Extractor, n syntax.Node) graph.ExprID {
	return x.Instance(e.Class{}.Expr(x, n))
}
