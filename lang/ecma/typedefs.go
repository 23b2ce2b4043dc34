package ecma

import (
	"strings"

	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// declareTypedefs binds and exports the types that @typedef and @callback name anywhere in the file.
func declareTypedefs(x *e.Extractor) {
	for i := range x.Tree.CommentCount() {
		comment := x.Tree.Comment(i)
		if !strings.Contains(comment.Text, "@typedef") && !strings.Contains(comment.Text, "@callback") {
			continue
		}
		var groups [][]tag
		var params []e.TypeParameter
		for t := range tags(comment.Text) {
			switch {
			case t.word == "template":
				params = append(params, t.typeParameters(x, x.Root())...)
			case t.word == "typedef" || t.word == "callback":
				groups = append(groups, []tag{t})
			case len(groups) > 0:
				groups[len(groups)-1] = append(groups[len(groups)-1], t)
			}
		}
		for _, group := range groups {
			declareTypedef(x, comment, params, group[0], group[1:])
		}
	}
}

func declareTypedef(x *e.Extractor, comment syntax.Comment, params []e.TypeParameter, head tag, details []tag) {
	if head.name == "" || x.IsBound(head.name, x.Root()) {
		return
	}
	exportName(x, head.name, head.name, x.Root())
	if strings.HasPrefix(head.typ, "import(") && !strings.ContainsAny(head.typ, "<|&[") { // JSDoc's way to import
		x.Define(head.name, func() graph.ExprID { return x.TypeText(head.typ, x.Root()) })
		return
	}
	d := &e.Declaration{TypeParams: params}
	d.Kind, d.Flags, d.Name = graph.Type, graph.Alias, head.name
	d.Signature = "@" + head.word + " " + d.Name
	d.Type = func() graph.ExprID { return definition(x, d, head, details) }
	x.DeclareInComment(d, comment)
}

func definition(x *e.Extractor, d *e.Declaration, head tag, details []tag) graph.ExprID {
	valueOf := func(t tag) graph.ExprID { return x.Instance(x.TypeTextIn(d, t.typ, x.Root())) }
	var params, properties []graph.ExprID
	var result graph.ExprID
	for _, t := range details {
		switch t.word {
		case "property", "prop":
			properties = append(properties, x.Named(graph.OpNamed, valueOf(t), t.name))
		case "param":
			params = append(params, valueOf(t))
		case "returns", "return":
			result = valueOf(t)
		}
	}
	switch {
	case head.word == "callback":
		return x.Func(params, result)
	case len(properties) > 0:
		return x.Record(properties)
	}
	return valueOf(head)
}
