package routes

import "graph/graph"

// Java finds the routes of Spring and JAX-RS.
var Java = reading(func() *family {
	return &family{
		forms: map[string]form{
			"identifier":                      {is: nameShape},
			"field_access scoped_identifier":  {is: memberShape},
			"string_literal":                  {is: textShape},
			"binary_expression":               {is: sumShape},
			"element_value_array_initializer": {is: listShape, value: "*"},
			"element_value_pair":              {is: pairShape, name: "key", value: "value"},
			"variable_declarator":             {is: assignShape, name: "name", value: "value"},
			"annotation marker_annotation":    {is: annotationShape, name: "name", value: "arguments/*"},
		},
		frameworks: jvmFrameworks(),
	}
})

// Kotlin finds the same.
var Kotlin = reading(func() *family {
	return &family{
		forms: map[string]form{
			"simple_identifier interpolated_identifier": {is: nameShape},
			"string_literal":                   {is: textShape, value: ":interpolated_identifier|:interpolated_expression"},
			"additive_expression":              {is: sumShape},
			"collection_literal":               {is: listShape, value: "*"},
			"value_argument":                   {is: pairShape, name: "0", value: "1"},
			"property_declaration":             {is: assignShape, name: ":variable_declaration/0", value: "$"},
			"constructor_invocation user_type": {is: wrapShape, value: "0"},
			"annotation":                       {is: annotationShape, name: "0", value: "0/:value_arguments/*"},
		},
		frameworks: jvmFrameworks(),
	}
})

func jvmFrameworks() []*framework {
	path := argument{1, "value path"}
	return []*framework{{
		name: "spring", modules: "org.springframework.web.bind.annotation", clients: "FeignClient",
		annotations: []annotation{
			{names: "RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping", verb: true, path: path, methods: argument{keys: "method"}},
		},
	}, {
		name: "jax-rs", modules: "javax.ws.rs jakarta.ws.rs", clients: "RegisterRestClient", needsController: true, lax: true,
		annotations: []annotation{
			{names: graph.HTTPMethods, verb: true},
			{names: "Path", path: path, alone: mounts},
			{names: "ApplicationPath", path: path, base: true},
		},
	}}
}
