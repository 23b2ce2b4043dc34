package ecma

import (
	"graph/graph"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// provideResolvers reads a part of a GraphQL resolver map, as in "Query: { user() {} }". No call marks such a map.
func provideResolvers(x *e.Extractor, key, fields syntax.Node) {
	if !e.OneOf(key.Text(), "Query", "Mutation", "Subscription") || !fields.Is("object") {
		return
	}
	x.Later(func() {
		for _, field := range fields.All(":pair|:method_definition|:shorthand_property_identifier") {
			name := e.NameText(field.Get("key|name").Or(field))
			resolver := x.Member(x.Expr(fields), name)
			if d := wrappedBy(x, field.Get("value")); d != nil {
				resolver = x.Declared(d)
			} else if field.Get("value").Is("object") {
				resolver = x.Member(resolver, "subscribe")
			}
			x.Provide(graph.RPC, key.Text()+"."+name, resolver, field.Line())
		}
	})
}
