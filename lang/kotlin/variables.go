package kotlin

import (
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

const anyVariable = ":variable_declaration|:multi_variable_declaration"

func destructureVariable(x *e.Extractor, n syntax.Node, value e.Lazy, bind e.Binder) {
	if typ := x.TypeOf(n.Get(anyType)); typ != nil {
		value = typ
	}
	x.Destructure(n.First(), value, bind)
}

// initial is what a property holds: its value, its getter's or that of its delegate.
func initial(x *e.Extractor, variable syntax.Node) e.Lazy {
	source := variable.Next()
	for _, accessor := range accessors(variable.Parent()) {
		if accessor.Is("getter") && (!source.Exists() || source.Is("setter")) {
			source = accessor
		}
	}
	switch source.Kind() {
	case "getter":
		if source = source.Get(":function_body"); !strings.HasPrefix(source.Text(), "=") {
			return nil
		}
		source = source.First()
	case "property_delegate":
		site := source.First()
		if typ := site.Get(":call_suffix/:type_arguments/0"); typ.Exists() { // by inject<Foo>()
			return x.Step(graph.OpInferred, x.TypeOf(typ))
		}
		if calleeName(site).Text() != "lazy" {
			return func() graph.ExprID {
				return x.With(graph.OpCall, x.Named(graph.OpMethod, x.Expr(site), "getValue"), 0, 0)
			}
		}
		source = site.Get(":call_suffix/:annotated_lambda/$/:statements")
	}
	return x.ValueOf(source)
}

func declareProperty(x *e.Extractor, n syntax.Node) {
	variable := n.Get(anyVariable)
	if parent := n.Parent().Kind(); !variable.Is("variable_declaration") || parent != "source_file" && !x.InClass() {
		x.BindLocals(variable, initial(x, variable), n.End())
		x.WalkChildren(n)
		return
	}
	kind, receiver := graph.Variable, x.TypeOf(typeBefore(variable))
	switch {
	case receiver != nil:
		kind = graph.Function
	case hasModifier(n, "const"):
		kind = graph.Constant
	case x.InClass():
		kind = graph.Field
	}
	d := x.NewDeclaration(kind, n, variable.First(), variable.Next())
	if d.Type = x.TypeOf(variable.Get(anyType)); d.Type == nil {
		d.Type = initial(x, variable)
		// Others know an anonymous object only by its base.
		if value := variable.Next(); value.Is("object_literal") && value.Get(":delegation_specifier").Exists() &&
			!hasModifier(n, "private") {
			d.Type = x.TypeOf(value.Get(":delegation_specifier/0"))
		}
	}
	if receiver != nil {
		d.Flags |= graph.Property
		jvm.Extend(x, d, receiver)
	}
	x.Describe(d)
	x.Add(d)
	for _, accessor := range accessors(n) {
		d.Through, state(x).properties[accessor.Index()] = accessor, property{d, receiver}
	}
	if variable.Next().Is("getter") {
		x.WalkAs(d, n)
	} else {
		x.Within(d, func() { walkInitializer(x, n) })
	}
}

// accessors finds a property's getter and setter. The grammar leaves those on later lines beside the property,
// and at the top level takes their annotations for an expression.
func accessors(property syntax.Node) []syntax.Node {
	found := property.All(":getter|:setter")
	for n := property.Next(); n.Is("getter", "setter", "prefix_expression"); n = n.Next() {
		if !n.Is("prefix_expression") {
			found = append(found, n)
		}
	}
	return found
}

func declareAccessor(x *e.Extractor, n syntax.Node) {
	property := state(x).properties[n.Index()].declaration
	if property == nil {
		x.WalkChildren(n)
		return
	}
	x.InScope(n, func() {
		x.Define("field", property.Type)
		x.BindLocal(n.Get(":parameter_with_optional_type/:simple_identifier"), nil, property.Type, n.Start())
		x.WalkAs(property, n)
	})
}

func declareBody(x *e.Extractor, n syntax.Node) {
	if kind := n.Parent().Kind(); kind == "getter" || kind == "setter" {
		e.Function{Body: ".", Expression: true}.Declare(x, n)
	} else {
		x.WalkChildren(n)
	}
}

func expectOfBody(x *e.Extractor, n, _ syntax.Node) graph.ExprID {
	return x.TypeOf(typeAfter(n.Get("../:function_value_parameters"))).Get()
}

func declareLoop(x *e.Extractor, n syntax.Node) {
	variable := n.Get(anyVariable)
	walk := func() {
		x.BindLocals(variable, x.Step(graph.OpElement, x.ValueOf(variable.Next())), variable.Next().End())
		x.WalkChildren(n)
	}
	if n.Last().Is("control_structure_body") {
		x.InScope(n, walk)
	} else { // the grammar takes a body on the next line for the next statement
		walk()
	}
}

// declareCast makes the smart cast that holds for the rest of the block after "x as T".
func declareCast(x *e.Extractor, n syntax.Node) {
	statement := n
	if n.Parent().Is("property_declaration") {
		statement = n.Parent()
	}
	if block := statement.Parent(); block.Is("statements") && n.First().Operator() == "as" {
		x.Narrow(n.First(), x.TypeOf(n.Last()), n.End(), block.End())
	}
	x.WalkChildren(n)
}

// declareCall makes the smart casts that hold after a function of the standard library has checked a condition.
func declareCall(x *e.Extractor, n syntax.Node) {
	if block := n.Parent(); block.Is("statements") &&
		e.OneOf(head(n).First().Text(), "require", "check", "assertTrue") {
		x.Assume(head(n).Get(":call_suffix/:value_arguments/0"), true, n.End(), block.End())
	}
	x.WalkChildren(n)
}

func declareCaught(x *e.Extractor, n syntax.Node) {
	x.BindLocal(n.Get(":simple_identifier"), x.TypeOf(n.Get(anyType)), nil, n.Start())
}

// declareIf makes the smart casts in its branches, and after it when the first one leaves.
func declareIf(x *e.Extractor, n syntax.Node) {
	condition := n.First()
	then := condition.Next()
	x.Assume(condition, true, then.Start(), then.End())
	if last := then.Get(":statements/$").Or(then.First()); last.Is("jump_expression") ||
		last.Is("call_expression") && e.OneOf(last.First().Text(), "error", "fail", "TODO") {
		x.Assume(condition, false, then.End(), n.Parent().End())
	} else {
		x.Assume(condition, false, then.End(), n.End())
	}
	x.WalkChildren(n)
}

func declareLogical(x *e.Extractor, n syntax.Node) {
	x.Assume(n.First(), n.Is("conjunction_expression"), n.First().End(), n.End())
	x.WalkChildren(n)
}

func testType(x *e.Extractor, n syntax.Node, outcome bool, prove e.Proof) {
	if operator := n.First().Operator(); operator == "is" && outcome || operator == "!is" && !outcome {
		prove(n.First(), x.TypeOf(n.Last()))
	}
}

func declareWhen(x *e.Extractor, n syntax.Node) {
	header := n.Get(":when_subject")
	subject := header.Last()
	if variable := header.Get(":variable_declaration"); variable.Exists() {
		x.BindLocals(variable, x.ValueOf(subject), header.End())
		subject = variable.First()
	}
	for _, entry := range n.All(":when_entry") {
		conditions, body := entry.All(":when_condition/0"), entry.Last()
		switch {
		case len(conditions) != 1:
		case !subject.Exists():
			x.Assume(conditions[0], true, body.Start(), body.End())
		case conditions[0].Is("type_test") && strings.HasPrefix(conditions[0].Text(), "is"):
			x.Narrow(subject, x.TypeOf(conditions[0].Last()), body.Start(), body.End())
		}
	}
}
