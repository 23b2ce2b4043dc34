// Package scala is the extractor's table for Scala.
package scala

import (
	"github.com/smacker/go-tree-sitter/scala"

	"graph/graph"
	"graph/lang/jvm"
	e "graph/parse/extract"
)

// Reader reads Scala.
var Reader = &e.Language{
	Grammar: scala.GetLanguage, Rules: rules,
	Prepare:      prepare,
	ImplicitSelf: true, Overloads: true, NamedArguments: true,
	Traits: jvm.Tests, Begin: begin, Finish: finish, Describe: describe,
}

var call = e.Call{Find: callee, List: arguments}

func rules() e.Table {
	class := e.Class{Kind: graph.Class, Name: "name", Body: "body", Extends: "extend/type"}
	trait, enum := class, class
	trait.Kind, enum.Kind = graph.Interface, graph.Enum

	return e.Table{
		"package_clause package_object": e.DeclareFunc(declarePackage),
		"import_declaration":            e.DeclareFunc(declareImport),
		"export_declaration modifiers":  e.Skip{},

		"function_definition function_declaration": e.Function{Name: "name", Result: "return_type", Body: "body"},
		"lambda_expression":                        e.Function{Params: "parameters", Body: "$", Expression: true},
		"bindings":                                 e.ParamList{},
		"binding":                                  e.Param{Name: "name", Type: "type"},
		"parameters":                               e.DeclareFunc(declareLaterParameters),
		"class_parameters":                         e.DeclareFunc(declarePrimary),
		"extension_definition":                     e.Block{},
		"with_template_body":                       e.DeclareFunc(declareGivenBody),
		"return_expression throw_expression":       e.Null{},
		"annotation":                               e.Decorator{},

		"class_definition object_definition full_enum_case": class,
		"trait_definition": trait,
		"enum_definition":  enum,
		"type_definition":  e.Class{Kind: graph.Type, Name: "name", Definition: "type"},
		"simple_enum_case": e.DeclareFunc(declareCase),
		"self_type":        e.DeclareFunc(declareSelf),
		"extends_clause":   e.Rules{e.UseFunc(useBaseConstructor), e.ExpectFunc(expectOfArgument)},
		"instance_expression": e.Rules{
			e.DeclareFunc(declareInstance), e.ExprFunc(instance), e.UseFunc(useInstance),
			e.ExpectFunc(expectOfArgument), call,
		},

		"val_definition var_definition val_declaration var_declaration given_definition": e.Rules{
			e.DeclareFunc(declareValue), e.ExpectType{Of: "type"},
		},
		"block indented_block":      e.Rules{e.Block{}, e.Same{Of: "$"}},
		"for_expression":            e.Rules{e.Block{}, e.ExprFunc(comprehension)},
		"enumerator":                e.DeclareFunc(declareEnumerator),
		"case_clause":               e.DeclareFunc(declareClause),
		"case_block indented_cases": e.ExprFunc(partialFunction),
		"match_expression":          e.Either{Of: "body/*/$"},
		"if_expression":             e.Rules{e.Either{Of: "consequence|alternative"}, e.ExpectOuter{}},
		"try_expression":            e.Either{Of: "body"},
		"tuple_expression":          e.Tuple{},

		"identifier operator_identifier": e.Rules{e.ExprFunc(identifier), e.UseFunc(useIdentifier), e.Name{}},
		"field_expression stable_identifier stable_type_identifier": e.Rules{
			e.ExprFunc(field), e.UseFunc(useField), e.Member{},
		},
		"postfix_expression": e.Rules{e.UseFunc(useField), e.Member{}},
		"call_expression": e.Rules{
			e.DeclareFunc(declareCall), e.ExprFunc(callValue), e.ExpectFunc(expectOfArgument), call,
		},
		"infix_expression": e.Rules{
			e.DeclareFunc(declareCall), e.ExprFunc(infixValue), e.UseFunc(useInfix), e.ExpectFunc(expectOfOperand),
		},
		"colon_argument":        colonArgument{},
		"arguments":             e.Arguments{},
		"generic_function":      e.Rules{e.ExprFunc(genericFunction), e.Generic{Of: "function"}},
		"assignment_expression": e.ExpectFunc(expectOfAssigned),
		"ascription_expression": e.ExprFunc(ascription),
		"wildcard":              e.Rules{e.DeclareFunc(declarePlaceholder), e.ExprFunc(placeholder)},

		"parenthesized_expression": e.Same{Of: "0"},
		"prefix_expression":        e.Unary{Of: "0"},

		"type_identifier": e.Rules{e.ExprFunc(typeName), e.Reference{}},
		"generic_type":    e.Generic{Of: "type", Args: "type_arguments/*"},
		"function_type":   e.ExprFunc(functionType),
		"tuple_type":      e.BuiltinType{Name: "tuple", Args: "*"},
		"compound_type lazy_parameter_type repeated_parameter_type annotated_type": e.Same{Of: "0"},
		"singleton_type": e.ExprFunc(singletonType),

		"string interpolated_string_expression":  e.String{},
		"integer_literal floating_point_literal": e.Number{},
		"character_literal":                      e.Literal{Type: "char"},
		"boolean_literal":                        e.Literal{Type: "boolean"},
		"null_literal":                           e.Null{},
	}
}
