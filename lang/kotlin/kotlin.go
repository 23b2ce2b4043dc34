// Package kotlin is the extractor's table for Kotlin.
package kotlin

import (
	_ "embed"

	"github.com/smacker/go-tree-sitter/kotlin"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
	"graph/parse/routes"
	"graph/parse/syntax"
)

//go:embed routes.yaml
var routesData string

// Reader reads Kotlin.
var Reader = &e.Language{
	Grammar: kotlin.GetLanguage, Filler: syntax.CStyle(""), Rules: rules, Terms: terms,
	ImplicitSelf: true, Overloads: true, NamedArguments: true,
	Traits: jvm.Tests, Prepare: prepare, Separators: separators,
	Begin: begin, Finish: finish, Describe: describe, Routes: routes.Finder(nil, routesData, jvm.Routes),
}

var (
	call        = e.Call{Find: callee, List: arguments, Name: argumentName}
	constructor = e.Call{New: true, Find: constructed, Args: ":value_arguments/*", Name: argumentName}
)

const anyType = ":user_type|:nullable_type|:function_type|:parenthesized_type|:not_nullable_type"

func rules() e.Table {
	function := e.Function{
		Name: ":simple_identifier", Params: ":function_value_parameters", Body: ":function_body",
		TypeParams: ":type_parameters/*", TypeParamName: ":type_identifier", TypeBounds: anyType,
	}
	class := e.Class{
		Kind: graph.Class, Name: ":type_identifier", Body: ":class_body|:enum_class_body",
		Extends:    ":delegation_specifier/0",
		TypeParams: ":type_parameters/*", TypeParamName: ":type_identifier", TypeBounds: anyType,
	}
	alias := class
	alias.Kind, alias.Flags, alias.Definition = graph.Type, graph.Alias, anyType

	return e.Table{
		"package_header file_annotation label": e.Skip{},
		"import_header":                        e.DeclareFunc(declareImport),

		"function_declaration": function,
		"secondary_constructor": e.Function{
			Kind: graph.Constructor, Params: ":function_value_parameters", Body: ":statements",
		},
		"anonymous_function": e.Function{
			Params: ":function_value_parameters", Body: ":function_body", Expression: true,
		},
		"lambda_literal":            e.Function{Params: ":lambda_parameters/*", Body: ":statements", Expression: true},
		"function_value_parameters": parameterList{},
		"function_body":             e.Rules{e.DeclareFunc(declareBody), e.Either{Of: "0"}, e.ExpectFunc(expectOfBody)},
		"getter setter":             e.DeclareFunc(declareAccessor),
		"primary_constructor":       e.DeclareFunc(declarePrimary),
		"anonymous_initializer":     e.DeclareFunc(walkInitializer),
		"parameter":                 e.Param{Name: ":simple_identifier", Type: anyType},
		"annotation":                e.Decorator{},

		"class_declaration object_declaration companion_object": class,
		"type_alias":                  alias,
		"enum_entry":                  e.DeclareFunc(declareEntry),
		"object_literal":              e.Rules{e.DeclareFunc(declareObject), e.ExprFunc(object)},
		"constructor_invocation":      e.Rules{e.Either{Of: "0"}, e.UseFunc(useInvocation), constructor},
		"constructor_delegation_call": constructor,
		"explicit_delegation":         e.Same{Of: "0"},

		"property_declaration": e.Rules{
			e.DeclareFunc(declareProperty), e.ExpectType{Of: ":variable_declaration/" + anyType},
		},
		"variable_declaration":       e.Rules{e.PatternFunc(destructureVariable), e.Param{Name: "0", Type: anyType}},
		"multi_variable_declaration": e.Tuple{},
		"for_statement":              e.DeclareFunc(declareLoop),
		"catch_block":                e.Scoped(declareCaught),
		"statements":                 e.Rules{e.Scoped(declareStatements), e.Either{Of: "$"}},
		"if_expression":              e.Rules{e.DeclareFunc(declareIf), e.Either{Of: ":control_structure_body"}},
		"when_expression":            e.Rules{e.Scoped(declareWhen), e.Either{Of: ":when_entry/$"}},

		"try_expression control_structure_body": e.Either{Of: "0"},
		"jump_expression":                       e.Rules{e.Null{}, e.ExpectFunc(e.Return{}.Expect)},
		"conjunction_expression disjunction_expression": e.Rules{
			e.DeclareFunc(declareLogical), e.Literal{Type: "boolean"}, e.Binary{},
		},
		"check_expression": e.Rules{e.Literal{Type: "boolean"}, e.TestFunc(testType)},

		"simple_identifier interpolated_identifier": e.Rules{e.ExprFunc(name), e.UseFunc(useName), e.Name{}},
		"navigation_expression directly_assignable_expression": e.Rules{
			e.ExprFunc(navigation), e.UseFunc(useNavigation),
		},
		"navigation_suffix":   e.Skip{},
		"this_expression":     e.ExprFunc(this),
		"super_expression":    e.Super{},
		"call_expression":     e.Rules{e.DeclareFunc(declareCall), e.ExprFunc(callValue), e.UseFunc(useCall), call},
		"infix_expression":    e.Rules{e.ExprFunc(infix), e.UseFunc(useInfix)},
		"value_argument":      e.Rules{e.ExprFunc(argument), e.ExpectFunc(expectOfArgument), e.Same{Of: "$"}},
		"annotated_lambda":    e.Rules{e.ExpectFunc(expectOfArgument), e.Same{Of: "$"}},
		"spread_expression":   e.Rest{},
		"callable_reference":  e.Rules{e.Skip{}, e.ExprFunc(reference), e.Reference{}},
		"indexing_expression": e.Generic{Of: "0", Index: true},
		"assignment":          e.ExpectLike{Of: "0"},
		"as_expression":       e.Rules{e.DeclareFunc(declareCast), e.Cast{Of: "0", Type: "$"}},
		"range_expression":    e.ExprFunc(rangeOf),
		"elvis_expression":    e.Either{Of: "*"},
		"prefix_expression":   e.Unary{Of: "$"},
		"parenthesized_expression postfix_expression":   e.Same{Of: "0"},
		"additive_expression multiplicative_expression": e.Binary{},

		"user_type":     e.Rules{e.ExprFunc(userType), e.Reference{}},
		"function_type": e.ExprFunc(functionType),
		"nullable_type parenthesized_type type_projection": e.Same{Of: "$"},

		"string_literal":    e.String{},
		"character_literal": e.Literal{Type: "char"},
		"integer_literal long_literal real_literal hex_literal bin_literal": e.Number{},
		"boolean_literal equality_expression comparison_expression":         e.Literal{Type: "boolean"},
	}
}
