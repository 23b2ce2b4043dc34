package rust

import (
	"slices"
	"strconv"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func declareAttribute(x *e.Extractor, n syntax.Node) {
	f := state(x)
	if len(f.attributes) > 0 && f.attributes[len(f.attributes)-1].Parent().Next() != n {
		f.attributes = nil
	}
	f.attributes = append(f.attributes, n.First())
}

// attributesOf lists the attributes of the item that the walk has reached.
func attributesOf(x *e.Extractor, item syntax.Node) []syntax.Node {
	if all := state(x).attributes; len(all) > 0 && all[len(all)-1].Parent().Next() == item {
		return all
	}
	return nil
}

func onlyInTests(attributes []syntax.Node) bool {
	return slices.ContainsFunc(attributes, func(attribute syntax.Node) bool {
		condition := attribute.Get("arguments")
		if condition.First().Text() == "all" {
			condition = condition.Last()
		}
		return attribute.First().Text() == "cfg" &&
			slices.ContainsFunc(condition.All("*"), func(n syntax.Node) bool { return n.Text() == "test" })
	})
}

func describeAttributes(x *e.Extractor, d *e.Declaration) {
	attributes := attributesOf(x, d.Syntax)
	d.Mark(graph.TestSupport, onlyInTests(attributes))
	for _, attribute := range attributes {
		if comment := x.CommentAbove(attribute.Parent()); d.Comment == "" ||
			strings.HasPrefix(comment, "///") && !strings.HasPrefix(d.Comment, "///") {
			d.Comment = comment
		}
		switch name := attribute.First().Last().Or(attribute.First()).Text(); {
		case marksTest(name):
			d.Flags |= graph.Test | graph.TestSupport
		case marksEntry(name):
			d.Flags |= graph.Entry
		case name == "macro_export":
			d.Flags |= graph.Exported
		case !isInert(name):
			d.Mark(graph.Decorated, d.Kind.IsCallable())
		}
	}
	if strings.HasPrefix(d.Comment, "//!") {
		d.Comment = ""
	}
}

func describe(x *e.Extractor, d *e.Declaration) {
	if d.Name == "" {
		return
	}
	n := d.Syntax
	d.Name, d.Unbound = strings.TrimPrefix(d.Name, "r#"), true
	d.Mark(graph.Exported, n.First().Is("visibility_modifier") && n.First().Text() == "pub")
	describeAttributes(x, d)
	switch holder := n.Parent().Parent(); {
	case holder.Is("impl_item") && state(x).impl != nil:
		state(x).impl.adopt(x, d)
	case holder.Is("trait_item", "enum_item"):
		d.Flags |= x.Enclosing().Flags & graph.Exported
		if d.Kind.IsCallable() {
			d.Kind = graph.Method
			x.Later(func() { x.Export(traitMethodSpace, d.Name, x.Declared(d)) })
		}
	case d.Kind != graph.Field && d.Kind != graph.Namespace:
		name := scopeAt(x, n) + d.Name
		d.Mark(graph.Entry, name == "main" && d.Kind == graph.Function)
		x.Later(func() { x.Export("", name, x.Declared(d)) })
	}
	if d.Kind.IsType() {
		describeType(x, d)
	} else if d.Kind == graph.Function || d.Kind == graph.Method {
		describeFunction(x, d)
	}
}

// typeParam is a declared type parameter, with its bounds from there and from the where clause.
type typeParam struct {
	name   string
	bounds []syntax.Node
}

func typeParams(item syntax.Node) (params []typeParam) {
	for _, n := range item.All("type_parameters/*") {
		if n.Is("optional_type_parameter") {
			n = n.Get("name")
		}
		name := n.Get("left|name").Or(n)
		if name.Is("lifetime", "attribute_item") {
			continue
		}
		param := typeParam{name.Text(), n.All("bounds/*")}
		for _, predicate := range item.All(":where_clause/*") {
			if predicate.Get("left").Text() == param.name {
				param.bounds = append(param.bounds, predicate.All("bounds/*")...)
			}
		}
		params = append(params, param)
	}
	return params
}

func describeType(x *e.Extractor, d *e.Declaration) {
	for i, param := range typeParams(d.Syntax) {
		bound := func() graph.ExprID { return x.Instance(allOf(x, param.bounds)) }
		d.TypeParams = append(d.TypeParams, e.TypeParameter{
			Name: param.name, Identity: e.NthTypeParam(d.Name, i), Bound: bound,
		})
	}
	x.AddBases(d, graph.Inherits, slices.DeleteFunc(d.Syntax.All("bounds/*"), isMarker))
	if d.Body.Is("ordered_field_declaration_list") {
		d.Type = func() graph.ExprID { return x.Record(fieldsOf(x, d.Body)) }
	}
}

// fieldsOf lists the fields of a tuple struct or a variant, under their names or numbers.
func fieldsOf(x *e.Extractor, list syntax.Node) (fields []graph.ExprID) {
	for i, n := range list.All("type|:field_declaration") {
		name := strconv.Itoa(i)
		if n.Is("field_declaration") {
			name, n = identifier(n.Get("name")), n.Get("type")
		}
		fields = append(fields, x.Named(graph.OpNamed, x.Instance(x.Expr(n)), name))
	}
	return fields
}

// bindTypeParams binds those of a function or impl in the current scope.
// One that is a closure stands for its signature.
func bindTypeParams(x *e.Extractor, item syntax.Node, identityOf func(name string) (identity string, ofType bool)) {
	for _, param := range typeParams(item) {
		x.Define(param.name, func() graph.ExprID {
			identity, ofType := identityOf(param.name)
			bound := allOf(x, param.bounds)
			if bound != 0 && x.OpOf(bound) == graph.OpFunc && !ofType {
				return bound
			}
			return x.TypeParam(identity, x.Instance(bound))
		})
	}
}

func declareFunction(x *e.Extractor, n syntax.Node) {
	x.InScope(n, func() {
		bindTypeParams(x, n, func(name string) (string, bool) { return n.Get("name").Text() + "()" + name, false })
		e.Function{Name: "name", Params: "parameters/*", Result: "return_type", Body: "body"}.Declare(x, n)
	})
}

func describeFunction(x *e.Extractor, d *e.Declaration) {
	n := d.Syntax
	for _, param := range typeParams(n) {
		d.TypeParams = append(d.TypeParams, e.TypeParameter{Identity: n.Get("name").Text() + "()" + param.name})
	}
	if result := d.Type; e.HasWord(n.Get(":function_modifiers").Text(), "async") {
		d.Flags |= graph.Async
		d.Type = func() graph.ExprID { return x.Collection("promise", result.Get()) }
	}
	switch receiver := n.Get("parameters/0"); {
	case receiver.Get("pattern").Is("self"):
		d.Self = x.TypeOf(receiver.Get("type"))
	case receiver.Is("self_parameter"):
		d.Self = func() graph.ExprID { return x.Instance(selfType(x, n)) }
	default:
		d.Mark(graph.Static, d.Kind == graph.Method)
	}
}

// selfType is what Self means at a node.
func selfType(x *e.Extractor, n syntax.Node) graph.ExprID {
	for ; n.Exists(); n = n.Parent() {
		switch d := x.DefinitionAt(n); {
		case n.Is("impl_item"):
			return x.Expr(n.Get("type"))
		case d != nil && d.Kind.IsType() && d.Kind != graph.Type:
			return x.Unary(graph.OpTypeOf, x.SelfIn(d))
		}
	}
	return 0
}

func addItem(x *e.Extractor, kind graph.Kind, n, body syntax.Node, typ e.Lazy) {
	d := x.NewDeclaration(kind, n, n.Get("name"), body)
	if d.Type = typ; d.Name != "" && d.Name != "_" {
		x.Describe(d)
		x.Add(d)
	} else {
		d = x.Enclosing()
	}
	x.WalkAs(d, n)
}

func declareData(x *e.Extractor, n syntax.Node) {
	kind := graph.Field
	switch {
	case n.Is("const_item"):
		kind = graph.Constant
	case n.Is("static_item"):
		kind = graph.Variable
	case n.Get("../..").Is("enum_variant"):
		x.WalkChildren(n)
		return
	}
	addItem(x, kind, n, n.Get("value"), x.TypeOf(n.Get("type")))
}

// declareVariant types a variant as it is used: as a value, a function or a record.
func declareVariant(x *e.Extractor, n syntax.Node) {
	enum, body := x.Enclosing(), n.Get("body")
	addItem(x, graph.Constant, n, n.Get("value"), func() graph.ExprID {
		value := x.Instance(x.Declared(enum))
		switch body.Kind() {
		case "ordered_field_declaration_list":
			var params []graph.ExprID
			for _, param := range typeParams(enum.Syntax) {
				params = append(params, x.Lookup(param.name, n))
			}
			return x.Func(x.Instances(body.All("type")), x.Instance(x.With(graph.OpApply, x.Declared(enum), params...)))
		case "field_declaration_list":
			return x.Record(append(fieldsOf(x, body), value))
		}
		return value
	})
}
