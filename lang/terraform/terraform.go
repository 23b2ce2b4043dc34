// Package terraform is the extractor's table for Terraform, where a folder is one scope.
package terraform

import (
	"path"
	"strings"

	"github.com/smacker/go-tree-sitter/hcl"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// Reader reads Terraform.
var Reader = &e.Language{
	Grammar: hcl.GetLanguage, Rules: rules,
	Traits: e.TestPaths([]string{"tests", "testdata"}),
	Begin: func(x *e.Extractor) {
		x.Space = moduleSpace + path.Dir(x.Path)
		x.Join(x.Space)
	},
}

// inner follows the address of a module, in the name under which the space of its folder is exported.
const inner = " folder"

func rules() e.Table {
	return e.Table{
		"block":         e.DeclareFunc(declareBlock),
		"variable_expr": e.UseFunc(useAddress),
		"string_lit":    e.Skip{},
	}
}

func declareBlock(x *e.Extractor, n syntax.Node) {
	if n.Parent().Parent() != x.Root() {
		x.WalkChildren(n)
		return
	}
	header := n.All(":identifier|:string_lit")
	switch keyword := n.First().Text(); {
	case keyword == "locals":
		for _, local := range n.All(":body/:attribute") {
			declare(x, graph.Variable, local, local.First(), "local")
		}
	case keyword == "terraform":
		for _, provider := range n.All(":body/:block/:body/:attribute") {
			if provider.Get("../../0").Text() == "required_providers" {
				x.Refer(graph.Imports, x.Atom(graph.OpModule, "provider/"+provider.First().Text()), provider)
			}
		}
	case keyword == "resource" && len(header) == 3:
		declare(x, graph.Resource, n, header[2], e.NameText(header[1]))
	case (keyword == "data" || keyword == "ephemeral") && len(header) == 3:
		declare(x, graph.Resource, n, header[2], keyword+"."+e.NameText(header[1]))
	case keyword == "variable" && len(header) == 2:
		declare(x, graph.Variable, n, header[1], "var").Flags |= graph.Exported
	case keyword == "output" && len(header) == 2:
		declare(x, graph.Variable, n, header[1], keyword).Flags |= graph.Exported | graph.Entry
	case keyword == "module" && len(header) == 2:
		useModule(x, declare(x, graph.Resource, n, header[1], keyword))
	default:
		x.WalkChildren(n)
	}
}

// declare adds a node whose qualified name and signature are its address, such as aws_s3_bucket.logs.
func declare(x *e.Extractor, kind graph.Kind, n, name syntax.Node, prefix string) *e.Declaration {
	d := x.NewDeclaration(kind, n, name, syntax.Node{})
	d.Qualifier, d.Signature = prefix, prefix+"."+d.Name
	d.Mark(graph.Exported, kind == graph.Resource)
	if description := literal(n, "description"); description != "" && kind == graph.Variable {
		d.Comment = description
	} else if d.Comment == "" && n.Parent().First() == n {
		d.Comment = x.CommentAbove(n.Parent())
	}
	x.Add(d)
	x.Export(x.Space, d.Signature, x.Declared(d))
	x.WalkAs(d, n)
	return d
}

// literal is the plain string that a block gives to an attribute.
func literal(block syntax.Node, name string) string {
	for _, attribute := range block.All(":body/:attribute") {
		if attribute.First().Text() == name {
			return e.NameText(attribute.Get(":expression/:literal_value/:string_lit"))
		}
	}
	return ""
}

// useModule joins a module to its source, and its arguments to the variables there.
func useModule(x *e.Extractor, d *e.Declaration) {
	source := literal(d.Syntax, "source")
	if !strings.HasPrefix(source, ".") {
		// A URL may hold a password, so only what follows its host is kept.
		source, _, _ = strings.Cut(source, "?")
		if _, address, isURL := strings.Cut(source, "://"); isURL {
			_, source, _ = strings.Cut(address[strings.LastIndexByte(address, '@')+1:], "/")
		}
	}
	if source == "" {
		return
	}
	x.ReferFrom(d, graph.Imports, x.Atom(graph.OpModule, source), d.NameAt.Line())
	if source[0] != '.' {
		return
	}
	folder := moduleSpace + path.Join(path.Dir(x.Path), source)
	x.Export(x.Space, d.Signature+inner, x.Atom(graph.OpSpace, folder))
	for _, argument := range d.Syntax.All(":body/:attribute/0") {
		x.ReferFrom(d, graph.References, x.InSpace(folder, "var."+argument.Text()), argument.Line())
	}
}

// useAddress reads var.a, data.a.b, module.a.output and the like, whose steps are siblings in the tree.
func useAddress(x *e.Extractor, n syntax.Node) {
	steps := []string{n.Text()}
	for step := n.Next(); step.Is("get_attr", "index", "splat"); step = step.Next() {
		for _, name := range append(step.All(":identifier"), step.All("0/:get_attr/0")...) {
			steps = append(steps, name.Text())
		}
	}
	length := 2
	if steps[0] == "data" || steps[0] == "ephemeral" {
		length = 3
	}
	if len(steps) < length {
		return
	}
	address := strings.Join(steps[:length], ".")
	x.Refer(graph.References, x.InSpace(x.Space, address), n)
	if steps[0] == "module" && len(steps) > length {
		x.Refer(graph.References, x.Member(x.InSpace(x.Space, address+inner), "output."+steps[length]), n)
	}
}
