package java

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func joinPackage(x *e.Extractor) {
	x.Space = jvm.PackageSpace + x.Root().Get(":package_declaration/$").Text()
	x.Join(x.Space)
	x.Open(x.Atom(graph.OpSpace, x.Space))
}

func exportTypes(x *e.Extractor) {
	x.Later(func() { markLombok(x) })
	x.Open(x.Atom(graph.OpModule, "java.lang"))
	for _, d := range x.Declarations()[1:] {
		if d.Parent == 0 {
			x.Export(x.Space, d.Name, x.Declared(d))
		}
	}
}

func declareImport(x *e.Extractor, n syntax.Node) {
	name := n.First()
	imported := jvm.Qualified(x, name.Text())
	x.Refer(graph.Imports, imported, n)
	if n.Get(":asterisk").Exists() {
		x.Open(imported)
	} else {
		x.Define(name.Last().Text(), e.Known(imported))
	}
}

func modifiersOf(d *e.Declaration) syntax.Node {
	return d.Syntax.Get(":modifiers").Or(d.Syntax.Get("../:modifiers"))
}

func describe(x *e.Extractor, d *e.Declaration) {
	if d.Name == "" {
		return
	}
	keywords := modifiersOf(d).Text()
	inInterface := x.InClass() && x.Class().Kind == graph.Interface
	d.Mark(graph.Private, e.HasWord(keywords, "private"))
	d.Mark(graph.Static, e.HasWord(keywords, "static"))
	d.Mark(graph.Exported, e.HasWord(keywords, "public") || e.HasWord(keywords, "protected") ||
		inInterface && !d.Flags.Has(graph.Private))
	d.Mark(graph.Entry, d.Name == "main" && d.Flags.Has(graph.Static))
	d.Mark(graph.Needed, jvm.RuntimeUses(d.Name))
	for _, annotation := range x.Decorators(d) {
		name := annotation.Get("name").Text()
		d.Mark(graph.Test, strings.HasSuffix(name, "Test") && d.Kind == graph.Method)
		d.Mark(graph.Decorated, name != "SuppressWarnings" && name != "Deprecated")
	}
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && d.Kind == graph.Method && strings.HasPrefix(d.Name, "test"))
	switch {
	case d.Kind == graph.Class && d.Name == "GeneratedCriteria": // MyBatis Generator leaves no notice
		x.Traits |= graph.Generated
	case d.Kind == graph.Field && (inInterface || d.Flags.Has(graph.Static) && e.HasWord(keywords, "final")):
		d.Kind = graph.Constant
	case d.Kind == graph.Method && inInterface && e.OneOf(d.Name, "equals", "hashCode", "toString"):
		d.Flags &^= graph.Abstract // every class has these from Object
	case d.Kind == graph.Enum:
		enum := func() graph.ExprID { return x.With(graph.OpApply, jvm.Qualified(x, "java.lang.Enum"), x.Declared(d)) }
		d.Bases = slices.Insert(d.Bases, 0, e.Base{Type: enum, Relation: graph.Inherits, Line: d.NameAt.Line()})
	case d.Syntax.Is("record_declaration"):
		x.Later(func() { declareComponents(x, d) })
	case d.Syntax.Is("compact_constructor_declaration"):
		d.Params = x.ParametersOf(d.Syntax.Get("../../parameters"))
	}
}

// declareComponents adds the fields of a record, which are also its accessors.
func declareComponents(x *e.Extractor, record *e.Declaration) {
	for _, component := range x.ParametersOf(record.Syntax.Get("parameters")) {
		if name := component.Pattern; name.Exists() {
			field := x.NewDeclaration(graph.Field, name.Parent(), name, syntax.Node{})
			field.Type, field.Flags = component.Type, graph.Property|graph.Exported
			x.AddTo(record, field)
		}
	}
}

// declaredType is a value of the type in a declaration, or nil for var.
func declaredType(x *e.Extractor, typ, dimensions syntax.Node) e.Lazy {
	if typ.Text() == "var" || !typ.Exists() {
		return nil
	}
	return func() graph.ExprID { return x.Instance(arrayOf(x, x.Expr(typ), dimensions)) }
}

func typeOfVariable(x *e.Extractor, n syntax.Node) e.Lazy {
	return declaredType(x, n.Get("type").Or(n.Get("../type")), n.Get("dimensions"))
}

type formalParameter struct{}

func (formalParameter) Parameters(x *e.Extractor, n syntax.Node) []e.Parameter {
	declarator := n.Get(":variable_declarator")
	if !declarator.Exists() {
		return []e.Parameter{{Pattern: n.Get("name"), Type: typeOfVariable(x, n)}}
	}
	typ := n.Get(":modifiers").Next().Or(n.First())
	return []e.Parameter{{Pattern: declarator.Get("name"), Type: x.TypeOf(typ), Variadic: true}}
}

func declareVariable(x *e.Extractor, n syntax.Node) {
	if n.Parent().Is("spread_parameter") {
		return
	}
	value := n.Get("value")
	v := e.Var{Syntax: n, Source: value, Type: typeOfVariable(x, n)}
	if v.Type == nil {
		v.Value = x.ValueOf(value)
	}
	if field := x.DeclareVariable(n.Get("name"), v); field != nil {
		x.WalkAs(field, n)
	} else {
		x.WalkChildren(n)
	}
}

func expectOfVariable(x *e.Extractor, n, _ syntax.Node) graph.ExprID {
	return typeOfVariable(x, n).Get()
}

func declareLoop(x *e.Extractor, n syntax.Node) {
	over := n.Get("value")
	x.BindLocal(n.Get("name"), typeOfVariable(x, n), x.Step(graph.OpElement, x.ValueOf(over)), over.End())
}

func declareCaught(x *e.Extractor, n syntax.Node) {
	x.BindLocal(n.Get("name"), x.TypeOf(n.Get(":catch_type")), nil, n.End())
	x.WalkChildren(n)
}

// declarePattern binds the x of "instanceof T x" and "case T x" for the rest of its block.
func declarePattern(x *e.Extractor, n syntax.Node) {
	name, typ := n.Get("name"), n.Get("right")
	if !n.Is("instanceof_expression") {
		name, typ = n.Last(), n.First()
	}
	if name.Exists() && !x.InClass() {
		x.BindLocal(name, x.TypeOf(typ), nil, n.End())
	}
	x.WalkChildren(n)
}

func declareEnumConstant(x *e.Extractor, n syntax.Node) {
	enum := x.Class()
	if enum == nil {
		return
	}
	v := e.Var{
		Kind: graph.Constant, Syntax: n, Source: n.Get("arguments|body"), Type: e.Known(x.Instance(x.Declared(enum))),
	}
	if constant := x.DeclareVariable(n.Get("name"), v); constant != nil {
		constant.Flags |= graph.Exported | graph.Static
		x.WalkAs(constant, n)
	}
}

// declareAnonymousClass sees only the bodies that no class declaration has claimed.
func declareAnonymousClass(x *e.Extractor, body syntax.Node) {
	holder := body.Parent()
	base, name := x.ValueOf(holder.Get("type")), x.Unwrap(holder.Get("type"))
	if enum := x.Class(); holder.Is("enum_constant") && enum != nil {
		base, name = e.Known(x.Declared(enum)), enum.NameAt
	}
	x.DeclareAnonymous(body, body, "new "+name.Last().Or(name).Text()+"{}", []e.Base{
		{Type: base, Relation: graph.Inherits, Line: body.Line()},
	})
}
