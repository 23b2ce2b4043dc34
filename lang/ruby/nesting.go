package ruby

import (
	"slices"
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// namespace is the body of a class or module, or the top level.
type namespace struct {
	outer *namespace
	// space holds its constants and methods, whichever file adds them.
	space string
	// declaration is nil for the top level, and for a module that only wraps others.
	declaration *e.Declaration
	// hidden is set from a bare private or protected on.
	hidden bool
	// core marks a class of the language's own.
	core bool
	// mixins are in the order of lookup: the last to be included comes first.
	mixins []e.Lazy
}

type fileState struct {
	top *namespace
	// namespaces are keyed by the syntax node that opens each.
	namespaces map[int]*namespace
	byType     map[*e.Declaration]*namespace
	// blockTypes are the ways in which each method runs its block, and items what is put into each collection.
	blockTypes map[*e.Declaration][]e.Lazy
	items      map[collection][]syntax.Node
}

func state(x *e.Extractor) *fileState { return e.StateOf[fileState](x) }

func begin(x *e.Extractor) {
	x.State = &fileState{
		top: &namespace{space: rootSpace}, namespaces: map[int]*namespace{}, byType: map[*e.Declaration]*namespace{},
		blockTypes: map[*e.Declaration][]e.Lazy{}, items: map[collection][]syntax.Node{},
	}
}

// namespaceAt is the innermost body around a node. The name and superclass of a class stand outside it.
func namespaceAt(x *e.Extractor, n syntax.Node) *namespace {
	for ; n.Exists(); n = n.Parent() {
		if n.Is("body_statement") {
			if found := state(x).namespaces[n.Parent().Index()]; found != nil {
				return found
			}
		}
	}
	return state(x).top
}

// open starts the body of a class, whose name may be a path such as Admin::User.
func open(x *e.Extractor, n syntax.Node, name string) *namespace {
	outer := namespaceAt(x, n)
	within, dotted := outer.space, strings.ReplaceAll(name, "::", ".")
	if first, _, isPath := strings.Cut(dotted, "."); first == "" {
		within, dotted = rootSpace, strings.TrimPrefix(dotted, ".")
	} else if at := strings.LastIndex(within+".", "."+first+"."); isPath && at >= 0 {
		within = within[:at]
	}
	opened := &namespace{outer: outer, space: within + "." + dotted}
	// A reopened core class is still the language's own: only its new members are the tree's.
	if opened.core = within == rootSpace && !n.Get("superclass").Exists() && isCoreClass(dotted); !opened.core {
		opened.space = x.JoinNested(within, dotted)
	}
	state(x).namespaces[n.Index()] = opened
	return opened
}

// declareClass gives no node to a module that only wraps classes: like a package, it is repeated in every file.
func declareClass(x *e.Extractor, n syntax.Node) {
	open(x, n, n.Get("name").Text())
	body := n.Get("body")
	if body.Exists() && !n.Get("superclass").Exists() && len(body.All(":class|:module")) == len(body.All("*")) &&
		(n.Is("module") || !isFileOf(x, n.Get("name").Text())) {
		x.Walk(body)
		return
	}
	class.Declare(x, n)
}

func isFileOf(x *e.Extractor, name string) bool {
	return strings.HasSuffix(strings.ReplaceAll("/"+x.Path, "_", ""), "/"+strings.ToLower(name)+".rb")
}

func describeClass(x *e.Extractor, d *e.Declaration, superclass syntax.Node) {
	own := state(x).namespaces[d.Syntax.Index()]
	own.declaration, state(x).byType[d] = d, own
	cut := strings.LastIndex(own.space, ".")
	around := rootSpace
	if parent := state(x).byType[x.Enclosing()]; parent != nil {
		around = parent.space
	}
	if inner, inside := strings.CutPrefix(own.space[:max(cut, 0)], around+"."); inside {
		d.Qualifier = inner
	}
	d.Name, d.Unbound, d.Value = own.space[cut+1:], true, e.Known(x.Atom(graph.OpSpace, own.space))
	d.Flags |= graph.Exported
	reopenTestBase(x, d, own.space)
	if superclass.Exists() {
		x.AddBases(d, graph.Inherits, []syntax.Node{superclass})
		x.Later(func() { x.Export(own.space, graph.BaseMember, x.Expr(superclass)) })
	}
	if cut >= 0 && !own.core {
		x.Later(func() { x.Export(own.space[:cut], d.Name, x.Declared(d)) })
	}
}

// finish exports the members of each class, once assignments have added their fields.
func finish(x *e.Extractor) {
	if _, library, found := strings.Cut("/"+x.Path, "/lib/"); found {
		x.ExportFile(librarySpace, library)
	}
	x.Later(func() {
		all := x.Declarations()
		for _, d := range all[1:] {
			owner := state(x).byType[all[d.Parent]]
			exportToApplication(x, d)
			switch {
			case d.Kind.IsType():
				exportMixins(x, state(x).byType[d])
			case d.Kind == graph.Constant:
				x.Export(namespaceAt(x, d.Syntax).space, d.Name, x.Declared(d))
			case owner != nil && d.Kind != graph.TestBlock:
				x.Export(owner.space, memberKey(d.Name, d.Flags.Has(graph.Static)), x.Declared(d))
				exportHelper(x, d)
			case d.Parent == 0 && d.Kind == graph.Function && d.Unbound && !isTask(d):
				x.Export(rootSpace+".Object", d.Name, x.Declared(d))
			}
		}
	})
}

func exportMixins(x *e.Extractor, of *namespace) {
	for _, mixin := range slices.Backward(of.mixins) {
		x.Export(of.space, graph.MixinMember, mixin())
	}
	// What includes a module gains the methods of its ClassMethods, as concerns have it.
	if d := of.declaration; d.Name == "ClassMethods" && of.outer.space != rootSpace {
		x.Export(of.outer.space, graph.StaticMixinMember, x.Declared(d))
	}
}

func memberKey(name string, static bool) string {
	if static {
		return graph.StaticPrefix + name
	}
	return name
}

// constantAt is what a path such as Admin::User means at a node, after the walk.
func constantAt(x *e.Extractor, path string, at syntax.Node) graph.ExprID {
	parts := strings.Split(path, "::")
	expr := x.Atom(graph.OpSpace, rootSpace)
	if parts[0] != "" {
		expr = lexical(x, parts[0], at)
	}
	for i := 1; i < len(parts); i++ {
		expr = within(x, expr, parts[:i+1]...)
	}
	return expr
}

// within is the last name of a path, in a scope. What the tree lacks is taken to be a library's, under the whole path.
func within(x *e.Extractor, scope graph.ExprID, path ...string) graph.ExprID {
	outside := x.Atom(graph.OpName, strings.TrimPrefix(strings.Join(path, "."), "."))
	return x.FirstOf(x.Member(scope, path[len(path)-1]), outside)
}

// lexical looks in the bodies around a node, then in the ancestors of the innermost, then at the top level.
func lexical(x *e.Extractor, name string, at syntax.Node) graph.ExprID {
	var places []graph.ExprID
	innermost := namespaceAt(x, at)
	// In "class Error < Error" the new class does not exist yet.
	extendsItsName := at.Parent().Is("superclass") && at.Get("../../name").Text() == name
	for body := innermost; body.outer != nil; body = body.outer {
		if body != innermost || !extendsItsName {
			places = append(places, x.InSpace(body.space, name))
		}
	}
	if d := innermost.declaration; d != nil && !extendsItsName && !namesMixin(at) {
		places = append(places, x.Member(x.Declared(d), name))
	}
	return x.FirstOf(append(places, within(x, x.Atom(graph.OpSpace, rootSpace), name))...)
}

// namesMixin reports whether a constant is among what its class includes, and so comes before that class has ancestors.
func namesMixin(n syntax.Node) bool {
	for n.Parent().Is("scope_resolution") {
		n = n.Parent()
	}
	macro := n.Get("../../method").Text()
	return macro == "include" || macro == "prepend"
}

func constant(x *e.Extractor, n syntax.Node) graph.ExprID {
	switch scope := n.Get("scope"); {
	case n.Is("constant"):
		return lexical(x, n.Text(), n)
	case scope.Exists():
		return within(x, x.Expr(scope), append(strings.Split(scope.Text(), "::"), n.Last().Text())...)
	}
	return constantAt(x, n.Text(), n)
}

// declareScoped takes A::B for a use of B alone, or every namespace would be a hub.
func declareScoped(x *e.Extractor, n syntax.Node) {
	x.Consume(n.Last())
	x.Consume(n.Get(":constant|:scope_resolution"))
	x.WalkChildren(n)
}
