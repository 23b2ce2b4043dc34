// Package elixir is the extractor's table for Elixir. Everything in its grammar is a call, and
// a function is known by its module, name and arity, so each module is a shared space.
package elixir

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/smacker/go-tree-sitter/elixir"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Elixir.
var Reader = &e.Language{
	Grammar: elixir.GetLanguage, Rules: rules,
	Traits: traits,
	Begin:  func(x *e.Extractor) { x.State = &context{} },
}

const (
	spacePrefix = "ex:"
	// itself is the name of a module in its own space, and injected starts those of the functions that "use" copies.
	itself, injected = "__MODULE__", "use "
)

func traits(filePath string) graph.Traits {
	if strings.EqualFold(path.Base(filePath), "mix.exs") {
		return graph.Manifest
	}
	return e.TestPaths([]string{"test"}, "*_test.exs")(filePath)
}

func rules() e.Table {
	return e.Table{
		"call":           e.DeclareFunc(declareCall),
		"unary_operator": e.DeclareFunc(declareUnary),
		"alias":          e.DeclareFunc(useModule),
		"identifier":     e.DeclareFunc(useIdentifier),
		"do_block": e.DeclareFunc(func(x *e.Extractor, n syntax.Node) {
			within(x, func(*context) { x.WalkChildren(n) })
		}),
		"string charlist sigil": e.String{},
	}
}

// context is what holds at a point of a file. Aliases and imports last to the end of their block.
type context struct {
	module  *moduleState
	aliases map[string]string
	imports []imported
}

type imported struct {
	module string
	// only lists name/arity, if the import is limited.
	only []string
	used bool
}

func state(x *e.Extractor) *context { return e.StateOf[context](x) }

func within(x *e.Extractor, walk func(*context)) {
	outer := state(x)
	inner := &context{outer.module, outer.aliases, slices.Clip(outer.imports)}
	x.State = inner
	walk(inner)
	x.State = outer
}

func (c *context) alias(short, full string) {
	aliases := map[string]string{}
	maps.Copy(aliases, c.aliases)
	aliases[short], c.aliases = full, aliases
}

// moduleName is the full name of the module that a node spells, or "".
func (c *context) moduleName(n syntax.Node) string {
	switch {
	case n.Is("alias"):
		first, _, _ := strings.Cut(n.Text(), ".")
		if full := c.aliases[first]; full != "" {
			return full + n.Text()[len(first):]
		}
		return strings.TrimPrefix(n.Text(), "Elixir.")
	case n.Text() == itself && c.module != nil:
		return c.module.name
	case n.Is("dot") && n.Last().Is("alias") && c.moduleName(n.First()) != "":
		return c.moduleName(n.First()) + "." + n.Last().Text()
	}
	return ""
}

func key(name string, arity int) string { return name + "/" + strconv.Itoa(arity) }

// option is the value of a keyword among the arguments of a call.
func option(call syntax.Node, name string) syntax.Node {
	for _, pair := range call.All(":arguments/:keywords/:pair") {
		if strings.TrimSpace(pair.First().Text()) == name+":" {
			return pair.Last()
		}
	}
	return syntax.Node{}
}

func declareCall(x *e.Extractor, n syntax.Node) {
	target := n.First()
	switch target.Text() {
	case "defmodule", "defprotocol", "defimpl":
		declareModule(x, n)
	case "def", "defp", "defmacro", "defmacrop", "defguard", "defguardp", "defdelegate":
		declareFunction(x, n)
	case "alias", "import", "require", "use":
		declareImport(x, n, target.Text())
	default:
		if declareTest(x, n) {
			return
		}
		arity := len(n.All(":arguments/*")) + len(n.All(":do_block"))
		if isPiped(n) {
			arity++
		}
		if function := functionAt(x, target, arity); function != 0 {
			x.Refer(graph.Calls, x.With(graph.OpCall, function), target.Last().Or(target))
		} else if !target.Is("identifier") {
			x.Walk(target)
		}
		for argument := target.Next(); argument.Exists(); argument = argument.Next() {
			x.Walk(argument)
		}
	}
}

func isPiped(n syntax.Node) bool {
	return n.Field() == "right" && n.Parent().First().Operator() == "|>"
}

func useIdentifier(x *e.Extractor, n syntax.Node) {
	if isPiped(n) {
		x.Refer(graph.Calls, x.With(graph.OpCall, functionAt(x, n, 1)), n)
	}
}

func useModule(x *e.Extractor, n syntax.Node) {
	x.Refer(graph.References, x.InSpace(spacePrefix+state(x).moduleName(n), itself), n)
}

// functionAt is the function that f or Module.f names. It is 0 for a special form, a field or a function in a variable.
func functionAt(x *e.Extractor, target syntax.Node, arity int) graph.ExprID {
	c, name := state(x), target.Get("right").Or(target).Text()
	outside, wanted := x.Atom(graph.OpName, name), key(name, arity)
	switch module := c.moduleName(target.First()); {
	case target.Is("dot") && module != "":
		return x.FirstOf(x.InSpace(spacePrefix+module, wanted), outside)
	case target.Is("dot") && target.First().Is("atom"):
		return outside
	case target.Is("dot") && arity > 0 && target.Get("right").Exists():
		x.Walk(target.First())
		return x.Member(0, name)
	case !target.Is("identifier") || isSpecialForm(name):
		return 0
	}
	found := x.FirstOf(x.InSpace(spacePrefix+"Kernel", wanted), outside)
	for _, source := range c.imports {
		if source.used { // a module that is used often imports itself
			likely := x.FirstOf(x.InSpace(spacePrefix+source.module, injected+wanted),
				x.InSpace(spacePrefix+source.module, wanted))
			found = x.FirstOf(x.Unary(graph.OpGuess, likely), found)
		} else if source.only == nil || slices.Contains(source.only, wanted) {
			found = x.FirstOf(x.InSpace(spacePrefix+source.module, wanted), found)
		}
	}
	if c.module != nil {
		found = x.FirstOf(x.InSpace(spacePrefix+c.module.name, wanted), found)
	}
	return found
}

// declareUnary reads a capture such as &f/1, or an attribute.
func declareUnary(x *e.Extractor, n syntax.Node) {
	operand := n.First()
	arity, err := strconv.Atoi(operand.Get("right").Text())
	switch captured := operand.Get("left"); {
	case strings.HasPrefix(n.Text(), "@"):
		declareAttribute(x, n, operand)
	case strings.HasPrefix(n.Text(), "&") && err == nil && strings.HasPrefix(captured.Operator(), "/"):
		x.Refer(graph.References, functionAt(x, captured.Get("target").Or(captured), arity), n)
	default:
		x.WalkChildren(n)
	}
}

func declareImport(x *e.Extractor, n syntax.Node, keyword string) {
	c, subject := state(x), n.Get(":arguments/0")
	modules := []string{c.moduleName(subject)}
	for _, member := range subject.All(":tuple/:alias") {
		modules = append(modules, c.moduleName(subject.First())+"."+member.Text())
	}
	for _, module := range slices.DeleteFunc(modules, func(name string) bool { return name == "" }) {
		x.Refer(graph.Imports, x.Atom(graph.OpModule, module), n)
		switch short := option(n, "as").Text(); {
		case short != "":
			c.alias(short, module)
		case keyword == "alias":
			c.alias(module[strings.LastIndexByte(module, '.')+1:], module)
		case keyword != "require":
			source := imported{module: module, used: keyword == "use"}
			for _, pair := range option(n, "only").All(":keywords/:pair") {
				source.only = append(source.only, strings.TrimRight(pair.First().Text(), ": \n")+"/"+pair.Last().Text())
			}
			c.imports = append(c.imports, source)
		}
		if keyword == "use" {
			x.Refer(graph.Calls, x.With(graph.OpCall,
				x.FirstOf(x.InSpace(spacePrefix+module, "__using__/1"), x.Atom(graph.OpName, "__using__"))), n)
		}
	}
	x.Walk(n.Get(":arguments/:keywords"))
}
