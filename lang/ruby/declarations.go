package ruby

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

func describe(x *e.Extractor, d *e.Declaration) {
	switch kind := d.Syntax.Kind(); {
	case d.Kind.IsType():
		describeClass(x, d, d.Syntax.Get("superclass/0"))
	case kind == "method" || kind == "singleton_method":
		describeMethod(x, d)
	}
	if d.Kind.IsCallable() {
		d.Returns(x.ValueOf(d.Body))
	}
}

func describeMethod(x *e.Extractor, d *e.Declaration) {
	d.Flags &^= graph.Abstract
	if !d.Body.Exists() && len(d.Params) == 0 {
		d.Signature = "def " + d.Name
	}
	if call := d.Syntax.Get("../.."); d.Comment == "" && call.Is("call") { // private def x
		d.Comment = x.CommentAbove(call)
	}
	dropOthersComment(d)
	owner, object := state(x).byType[x.Enclosing()], d.Syntax.Get("object")
	if owner == nil || object.Exists() && !object.Is("self") && object.Text() != owner.declaration.Name {
		d.Kind = graph.Function
		d.Unbound = d.Syntax.Parent() == x.Root() || object.Exists()
		d.Mark(graph.Exported, d.Unbound)
		return
	}
	d.Kind, d.Unbound = graph.Method, true
	d.Mark(graph.Static, object.Exists() || definesStatics(d.Syntax))
	d.Mark(graph.Exported, (!owner.hidden || object.Exists()) && !hidesMethods(d.Syntax.Get("../../method").Text()))
	d.Mark(graph.Entry, isHook(d.Name) || d.NameAt.Is("operator"))
	d.Mark(graph.Test, x.Traits&graph.TestFile != 0 && strings.HasPrefix(d.Name, "test_"))
	if d.Name == "initialize" {
		d.Kind = graph.Constructor
	}
}

// dropOthersComment forgets a comment that RDoc's :method: gives to a method of another name.
func dropOthersComment(d *e.Declaration) {
	if _, rest, found := strings.Cut(d.Comment, ":method: "); found {
		if name, _, _ := strings.Cut(rest, "\n"); strings.TrimSpace(name) != d.Name {
			d.Comment = ""
		}
	}
}

func hidesMethods(name string) bool { return name == "private" || name == "protected" }

// definesStatics reports whether what is defined at a node belongs to the class itself.
func definesStatics(n syntax.Node) bool {
	for n = n.Parent(); n.Exists(); n = n.Parent() {
		switch n.Kind() {
		case "singleton_class":
			return true
		case "class", "module":
			return false
		case "call":
			if n.Get("method").Text() == "class_methods" {
				return true
			}
		}
	}
	return false
}

func declareAssignment(x *e.Extractor, n syntax.Node) {
	target, source := n.Get("left"), n.Get("right")
	value := x.ValueOf(source)
	if operator := target.Operator(); source.Is("nil") || n.Is("operator_assignment") && operator != "||=" {
		value = nil
	}
	switch target.Kind() {
	case "constant":
		declareConstant(x, n, target, source)
		return
	case "instance_variable", "class_variable":
		if class := namespaceAt(x, n).declaration; class != nil {
			x.AssignField(class, target.Text(), target, n, nil, value)
		} else {
			x.AssignLocal(target, n, value)
		}
	case "element_reference":
		addItem(x, target.First(), source)
	default:
		x.AssignLocals(target, n, value)
	}
	x.WalkChildren(n)
}

func declareConstant(x *e.Extractor, n, name, source syntax.Node) {
	maker := source.Get("receiver").Text() + "." + source.Get("method").Text()
	if !e.OneOf(maker, "Class.new", "Struct.new", "Module.new", "Data.define") {
		d := x.NewDeclaration(graph.Constant, n, name, source)
		d.Value, d.Flags = x.ValueOf(source), graph.Exported|graph.Static
		x.Add(d)
		x.WalkAs(d, n)
		return
	}
	var superclass syntax.Node
	if maker == "Class.new" {
		superclass = source.Get("arguments/0")
	}
	own, block := open(x, n, name.Text()), source.Get("block")
	d := x.NewDeclaration(graph.Class, n, name, block)
	describeClass(x, d, superclass)
	x.Add(d)
	for _, member := range source.All("arguments/:simple_symbol") {
		addAccessor(x, own, member, accessor{reader: true, writer: true, instance: true})
	}
	if body := block.Get("body"); body.Exists() {
		state(x).namespaces[block.Index()] = own
		x.WalkMembers(d, body)
	}
}

func declareAlias(x *e.Extractor, n syntax.Node) { addAlias(x, n, n.First(), n.Last()) }

// addAlias makes calls of a second name lead to the method that has the first.
func addAlias(x *e.Extractor, n, alias, original syntax.Node) {
	owner, static := state(x).byType[x.Enclosing()], definesStatics(n)
	if owner == nil || symbolName(alias) == "" {
		return
	}
	self := x.SelfIn(owner.declaration)
	if static {
		self = x.Unary(graph.OpTypeOf, self)
	}
	name := symbolName(original)
	earlier := owner.declaration.Member(name)
	x.Later(func() {
		if earlier == owner.declaration.Member(name) { // else the alias keeps a method that this body replaces
			x.Export(owner.space, memberKey(symbolName(alias), static), x.Named(graph.OpMethod, self, name))
		}
	})
}

// symbolName is the name in :name, or "" for what is computed.
func symbolName(n syntax.Node) string {
	switch n.Kind() {
	case "simple_symbol", "hash_key_symbol", "operator", "setter":
		return strings.TrimPrefix(n.Text(), ":")
	case "identifier":
		if n.Parent().Is("alias") {
			return n.Text()
		}
	}
	return ""
}

func declareRescue(x *e.Extractor, n syntax.Node) {
	if name := n.Get("variable/:identifier"); name.Exists() {
		x.AssignLocals(name, name, func() graph.ExprID {
			return x.Instance(x.Union(x.Exprs(n.All("exceptions/*"))...))
		})
	}
	e.Branch{}.Declare(x, n)
}

// declarePattern binds the names of a pattern, so that they are not taken for calls.
func declarePattern(x *e.Extractor, n syntax.Node) {
	pattern := n.Get("pattern")
	for i := pattern.Index(); pattern.Exists() && i < pattern.After(); i++ {
		switch part := x.Tree.Node(i); {
		case part.Is("identifier") && part.Field() == "name":
			x.AssignLocal(part, pattern, x.TypeOf(part.Get("../:constant|:scope_resolution")))
		case part.Is("identifier"), part.Is("hash_key_symbol") && !part.Next().Exists():
			x.AssignLocal(part, pattern, nil)
		}
	}
	x.WalkChildren(n)
}

// declareCase lets "when Foo" narrow the subject.
func declareCase(x *e.Extractor, n syntax.Node) {
	for _, branch := range n.All(":when") {
		classes := branch.All("pattern/:constant|:scope_resolution")
		if body := branch.Get("body"); len(classes) > 0 && !e.IsConstantName(classes[0].Last().Or(classes[0]).Text()) {
			x.Narrow(n.Get("value"), func() graph.ExprID { return x.Instance(x.Union(x.Exprs(classes)...)) },
				body.Start(), body.End())
		}
	}
	e.Branch{}.Declare(x, n)
}
