package golang

import (
	"go/token"
	"path"
	"strconv"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// joinPackage puts the file in its folder's space. Commands and external tests get their own,
// since they may share a folder with the package that others import.
func joinPackage(x *e.Extractor) {
	name := x.Root().Get(":package_clause/0").Text()
	x.Space = packageSpace + path.Dir(x.Path)
	if name == "main" || strings.HasSuffix(name, "_test") {
		x.Space += "#" + name
	}
	x.Join(x.Space)
	x.Open(x.Atom(graph.OpSpace, x.Space))
	x.Set(graph.SpaceSetting, x.Space)
	x.Set(graph.PackageSetting, name)
	if platforms := platformsOf(x); platforms != everywhere {
		x.Set(graph.PlatformsSetting, strconv.FormatUint(platforms, 16))
	}
}

func declareImport(x *e.Extractor, n syntax.Node) {
	spec := e.NameText(n.Get("path"))
	module := x.Atom(graph.OpModule, spec)
	x.Refer(graph.Imports, module, n)
	x.CodeInComments = x.CodeInComments || spec == "C"
	switch alias := n.Get("name").Text(); alias {
	case "":
		x.Set(importSetting, spec) // only the package itself knows its name
	case ".":
		x.Open(module)
	default:
		x.Define(alias, e.Known(module))
	}
}

func exportDeclarations(x *e.Extractor) {
	for _, d := range x.Declarations()[1:] {
		switch {
		case d.Parent != 0 || d.Unbound:
		case d.Qualifier != "":
			x.Export(x.Space+"."+d.Qualifier, d.Name, x.Declared(d))
		case !d.Flags.Has(graph.Local):
			x.Export(x.Space, d.Name, x.Declared(d))
		}
		if d.Kind == graph.Interface && d.Parent == 0 {
			exportInterface(x, d)
		}
	}
}

// exportInterface lets types find the interfaces that they may satisfy: by
// the longest, and so likely rarest, method, or else by what they embed.
func exportInterface(x *e.Extractor, d *e.Declaration) {
	anchor := ""
	for _, name := range d.Body.All(":method_elem/name") {
		if len(name.Text()) > len(anchor) {
			anchor = name.Text()
		}
	}
	if anchor != "" {
		x.Export(interfacesByMethod, anchor, x.Declared(d))
	} else if embedded := d.Body.Get(":type_elem/0"); embedded.Exists() {
		x.Export(interfacesByBase, typeName(x, embedded).Text(), x.Declared(d))
	}
}

// typeName finds T in *T, p.T and T[A].
func typeName(x *e.Extractor, typ syntax.Node) syntax.Node {
	if typ = x.Unwrap(typ); typ.Is("pointer_type") {
		return typeName(x, typ.First())
	}
	return typ.Last().Or(typ)
}

func describe(x *e.Extractor, d *e.Declaration) {
	d.Mark(graph.Exported, token.IsExported(d.Name))
	// Names in an unnamed function at the top level are local, though no node encloses them.
	d.Mark(graph.Local, !x.AtTopLevel() && !x.InClass())
	switch d.Syntax.Kind() {
	case "type_spec", "type_alias":
		describeType(x, d)
	case "var_spec":
		pkg, _, _ := strings.Cut(d.Body.Get("function").Text(), ".")
		d.Mark(graph.Needed, registers(pkg))
	case "method_declaration":
		describeMethod(x, d)
	case "method_elem":
		if !x.InClass() {
			d.Name = ""
		}
	case "function_declaration":
		d.Unbound = d.Name == "init" || d.Name == "_"
		d.Mark(graph.Entry, d.Name == "init" || d.Name == "main")
		d.Mark(graph.Test, strings.HasSuffix(x.Path, "_test.go") && isTestName(d.Name))
	}
}

func isTestName(name string) bool {
	for _, prefix := range [...]string{"Test", "Benchmark", "Fuzz", "Example"} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			return rest == "" || rest[0] < 'a' || rest[0] > 'z'
		}
	}
	return false
}

func describeType(x *e.Extractor, d *e.Declaration) {
	for i := range d.TypeParams {
		d.TypeParams[i].Identity = e.NthTypeParam(d.Name, i)
	}
	var embedded []syntax.Node
	switch d.Body.Kind() {
	case "struct_type":
		d.Kind = graph.Struct
		for _, field := range d.Body.All("0/*") {
			if !field.Get("name").Exists() {
				embedded = append(embedded, field.Get("type"))
			}
		}
	case "interface_type":
		d.Kind, embedded = graph.Interface, d.Body.All(":type_elem/*")
	default:
		return
	}
	d.Type, d.Flags = nil, d.Flags&^graph.Alias
	d.Signature = "type " + strings.Join(strings.Fields(d.Syntax.TextBefore(d.Body)), " ") + " " + d.Kind.String()
	x.AddBases(d, graph.Inherits, embedded)
}

func describeMethod(x *e.Extractor, d *e.Declaration) {
	receiver := d.Syntax.Get("receiver/0")
	typ := receiver.Get("type")
	name := typeName(x, typ)
	if !name.Exists() {
		return
	}
	x.Consume(name)
	d.Kind, d.Qualifier, d.Owner = graph.Method, name.Text(), x.ValueOf(name)
	d.Receiver, d.Self = receiver.Get("name"), x.TypeOf(typ)
	for i, param := range name.Parent().All("type_arguments/*") {
		d.TypeParams = append(d.TypeParams, e.TypeParameter{
			Name: param.Text(), Identity: e.NthTypeParam(d.Qualifier, i),
		})
	}
}

// declareResults binds named results like parameters.
func declareResults(x *e.Extractor, n syntax.Node) {
	if n.Field() == "result" && n.Parent().Get("body").Exists() {
		for _, result := range (e.ParamList{}).Parameters(x, n) {
			x.BindParameter(result, nil)
		}
	}
	x.WalkChildren(n)
}

func declareField(x *e.Extractor, n syntax.Node) {
	if !x.InClass() {
		x.WalkChildren(n)
		return
	}
	typ := n.Get("type")
	v := e.Var{Syntax: n, Type: x.TypeOf(typ), Source: n.Get("tag")}
	names := n.All("name")
	if len(names) == 0 {
		if field := x.DeclareVariable(typeName(x, typ), v); field != nil {
			field.Flags |= graph.Embedded
		}
		x.WalkChildren(n)
		return
	}
	x.DeclareVariables(v, names, nil)
}

// declareConstants repeats the type and value of the line before where a line has none.
func declareConstants(x *e.Extractor, n syntax.Node) {
	var typ e.Lazy
	before := len(x.Declarations())
	for spec := range n.Children() {
		values := spec.All("value/*")
		v := e.Var{Kind: graph.Constant, Syntax: spec, Type: typ}
		if len(values) > 0 {
			v.Type = x.TypeOf(spec.Get("type"))
			if typ = v.Type; typ == nil {
				typ = x.ValueOf(values[0])
			}
		}
		x.DeclareVariables(v, spec.All("name"), values)
	}
	markPlaceholders(n.All(":const_spec"), x.Declarations()[before:])
}

// markPlaceholders marks the constants that a later line counts with iota, or whose expression it repeats.
func markPlaceholders(specs []syntax.Node, constants []*e.Declaration) {
	needed, counts := map[syntax.Node]bool{}, false
	var lastCounting uint32
	for i, spec := range specs {
		if value := spec.Get("value"); value.Exists() {
			counts = e.HasWord(value.Text(), "iota")
		} else if needed[spec] = len(spec.All("name")) > 1; i > 0 && specs[i-1].Get("value").Exists() {
			needed[specs[i-1]] = true
		}
		if counts {
			lastCounting = spec.Start()
		}
	}
	for _, d := range constants {
		d.Mark(graph.Needed, needed[d.Syntax] || d.Syntax.Start() < lastCounting)
	}
}

func declareRange(x *e.Extractor, n syntax.Node) {
	if left := n.Get("left"); strings.HasPrefix(left.Operator(), ":=") {
		over := x.ValueOf(n.Get("right"))
		x.BindLocals(left.First(), x.Step(graph.OpKey, over), n.End())
		x.BindLocals(left.First().Next(), x.Step(graph.OpElement, over), n.End())
	}
	x.WalkChildren(n)
}

// declareTypeCase gives the variable of a type switch the type of a case that lists only one.
func declareTypeCase(x *e.Extractor, n syntax.Node) {
	if alias := n.Get("../alias/0"); alias.Exists() {
		value, from := x.ValueOf(n.Get("../value")), n.Start()
		if types := n.All("type"); len(types) > 0 {
			if from = types[len(types)-1].End(); len(types) == 1 && types[0].Text() != "nil" {
				value = x.TypeOf(types[0])
			}
		}
		x.BindLocal(alias, nil, value, from)
	}
}
