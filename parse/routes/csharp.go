package routes

import (
	"cmp"
	"strings"

	"graph/parse/extract"
)

// CSharp finds the routes of ASP.NET: attributed controllers and minimal APIs.
var CSharp = reading(func() *family {
	const verbs = "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions"
	const maps = "MapGet MapPost MapPut MapPatch MapDelete"
	path, handler := argument{1, "pattern template"}, argument{last, "handler"}
	return &family{
		forms: map[string]form{
			"identifier": {is: nameShape},
			"member_access_expression qualified_name": {is: memberShape},
			"invocation_expression":                   {is: callShape, name: "function", value: "arguments/*"},
			"string_literal verbatim_string_literal raw_string_literal interpolated_string_expression": {is: textShape, value: ":interpolation"},
			"binary_expression": {is: sumShape},
			"implicit_array_creation_expression array_creation_expression": {is: listShape, value: ":initializer_expression/*"},
			"element_binding_expression":                                   {is: listShape, value: "*/$"},
			"argument":                                                     {is: pairShape, name: "name", value: "$"},
			"variable_declarator":                                          {is: assignShape, name: "name", value: "1"},
			"assignment_expression":                                        {is: assignShape, name: "left", value: "right"},
			"return_statement arrow_expression_clause":                     {is: returnShape, value: "0"},
			"attribute":                                                    {is: annotationShape, name: "name", value: ":attribute_argument_list/*/$"},
		},
		fluent: "With Require Allow Add Produces Disable Has Exclude Build NewVersionedApi", extensions: true,
		frameworks: []*framework{{
			name: "asp.net", modules: "Microsoft.AspNetCore System.Web.Http System.Web.Mvc", qualifier: ". Mvc WebApplication", lax: true,
			globals: verbs + " " + maps + " MapGroup ApiController WebApplication IEndpointRouteBuilder RouteGroupBuilder",
			apps:    "WebApplication CreateBuilder CreateSlimBuilder IApplicationBuilder", parts: "IEndpointRouteBuilder RouteGroupBuilder",
			calls: []call{
				{names: maps + " Map", path: path, target: handler},
				{names: "MapMethods", path: path, methods: second, target: handler},
				{names: "MapGroup", does: makesGroup, path: argument{1, "prefix"}},
				{names: "UseEndpoints", does: makesGroup, target: first, yieldsReceiver: true},
			},
			annotations: []annotation{
				{names: verbs, verb: true, path: path},
				{names: "AcceptVerbs", verb: true, path: argument{keys: "Route"}, methods: argument{at: rest}},
				{names: "Route RoutePrefix", path: path},
				{names: "Area ActionName", renames: true},
			},
			tokens: aspTokens, tidy: lowerTokens, conventional: aspConvention, absolute: "/ ~/",
		}},
	}
})

func aspTokens(controller, action marked) []string {
	name := strings.TrimSuffix(controller.Name, "Controller")
	if extract.HasWord(controller.Keywords(), "abstract") { // each heir serves the action under its own name
		name = "${controller}"
	}
	return []string{
		"[area]", strings.Clone(cmp.Or(controller.given, "${area}")),
		"[controller]", strings.Clone(name),
		"[action]", strings.Clone(cmp.Or(action.given, strings.TrimSuffix(action.Name, "Async"))),
	}
}

// lowerTokens gives one spelling to the tokens, which ASP.NET takes in any case.
func lowerTokens(path string) string {
	for _, token := range [...]string{"[Area]", "[Controller]", "[Action]"} {
		path = strings.ReplaceAll(path, token, strings.ToLower(token))
	}
	return path
}

func aspConvention(controller marked) string {
	if controller.given != "" {
		return "[area]/[controller]/[action]"
	}
	return "[controller]/[action]"
}
