package routes

import "graph/graph"

// Rust finds the routes of axum and actix-web.
var Rust = reading(func() *family {
	const verbs = "get post put patch delete head options trace"
	methodRouter := call{names: verbs + " any get_service post_service put_service patch_service delete_service any_service", target: first}
	filtered := call{names: "on on_service", methods: first, target: second}
	to := call{names: "to", target: first, namedBy: verbs, narrowedBy: "guard", method: graph.AnyMethod}
	return &family{
		forms: map[string]form{
			"identifier":                         {is: nameShape},
			"field_expression scoped_identifier": {is: memberShape},
			"call_expression":                    {is: callShape, name: "function", value: "arguments/*"},
			"string_literal raw_string_literal":  {is: textShape},
			"tuple_expression array_expression":  {is: listShape, value: "*"},
			"if_expression":                      {is: listShape, value: "consequence|alternative"},
			"match_expression":                   {is: listShape, value: "body/*/value"},
			"let_declaration":                    {is: assignShape, name: "pattern", value: "value"},
			"const_item static_item":             {is: assignShape, name: "name", value: "value"},
			"assignment_expression":              {is: assignShape, name: "left", value: "right"},
			"field_initializer":                  {is: fieldShape, name: "field", value: "value", receiver: "../.."},
			"return_expression":                  {is: returnShape, value: "0"},
			"function_item closure_expression":   {is: returnShape, value: "body"},
			"block":                              {is: wrapShape, value: "$"},
			"try_expression await_expression expression_statement": {is: wrapShape, value: "0"},
			"attribute_item": {is: annotationShape, name: "0/0", value: "0/arguments/:string_literal"},
		},
		fluent: "with_ layer route_layer into_ wrap app_data data guard name clone unwrap expect", carriers: "Ok Some", binders: "layer with_state",
		frameworks: []*framework{{
			name: "axum", modules: "axum", qualifier: ". axum routing", apps: "Router.new", parts: "Router", lax: true,
			calls: []call{
				methodRouter.freed(), methodRouter, filtered.freed(), filtered,
				{names: "route route_service nest nest_service", does: mounts, path: first, target: second},
				{names: "merge", does: mounts, target: first},
				{names: "fallback fallback_service", does: mounts, target: first, fallback: true},
			},
		}, {
			name: "actix-web", modules: "actix_web", qualifier: ". actix_web web", prefix: first, needsController: true,
			apps: "App.new", parts: "scope resource Scope.new Resource.new ServiceConfig Scope route " + verbs,
			calls: []call{
				to, to.freed(),
				{names: verbs, target: first},
				{names: "route", does: mounts, path: first, pathless: true, target: final},
				{names: "service", does: mounts, target: first},
				{names: "default_service", does: mounts, target: first, fallback: true},
				{names: "configure", does: makesGroup, target: first, yieldsReceiver: true},
			},
			annotations: []annotation{{names: verbs + " route", verb: true, path: first, methods: argument{rest, "method"}}},
		}},
	}
})
