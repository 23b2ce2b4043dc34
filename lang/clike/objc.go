package clike

import (
	"bytes"
	"maps"
	"path"
	"strings"

	"graph/graph"
	"graph/lang/objc"
	"graph/lang/objc/grammar"
	e "graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/lazy"
)

var (
	objcReader   = newObjCReader("Objective-C", false)
	objcppReader = newObjCReader("Objective-C++", true)
)

func newObjCReader(name string, plusPlus bool) *e.Language {
	return &e.Language{
		Name: name, Rules: objcRules, Prepare: settleDirectives(plusPlus),
		Handwritten: func() *syntax.Grammar { return grammar.New(cppReader.Syntax(), plusPlus) },
		Labels:      []string{"declarator"}, Traits: objcTraits,
		Begin: begin(plusPlus), Finish: finishObjC, Describe: describeObjC, Free: objcFree,
	}
}

// settleDirectives leaves only includes and macros, and the branches of conditionals that can be read together.
func settleDirectives(plusPlus bool) func([]byte, []uint32) []byte {
	return func(text []byte, failed []uint32) []byte {
		if len(failed) > 0 {
			return nil
		}
		p := &preparer{text: string(text), out: bytes.Clone(text), plusPlus: plusPlus, objC: true}
		p.lex()
		return p.out
	}
}

// startsLine reports whether a line of a text starts with one of some words, which have the same first byte.
func startsLine(text []byte, words ...string) bool {
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], words[0][0])
		if at += next; next < 0 {
			return false
		}
		if (at == 0 || text[at-1] == '\n') && e.OneOf(string(text[at:e.WordEnd(text, at+1)]), words...) {
			return true
		}
	}
}

// isObjCHeader leaves to C a header that only announces classes where __OBJC__ is defined, and a type library.
func isObjCHeader(text []byte) bool {
	if !startsLine(text, "@interface", "@protocol", "@class", "@import") && !startsLine(text, "#import") &&
		!bytes.Contains(text, []byte("typedef NS_")) {
		return false
	}
	return startsLine(text, "@interface") || !bytes.Contains(text, []byte("__OBJC__")) &&
		!bytes.Contains(text, []byte(`.tlb"`)) && !bytes.Contains(text, []byte(`.dll"`))
}

// isObjCSource tells Objective-C from MATLAB and the other languages whose files end in .m.
func isObjCSource(filePath string, text []byte) bool {
	return path.Ext(filePath) == ".m" && (startsLine(text, "#import", "#include") ||
		startsLine(text, "@implementation", "@interface", "@import", "@protocol"))
}

// objcTraits knows that Xcode names the folder of a test target after the target that it tests.
func objcTraits(filePath string) graph.Traits {
	if strings.Contains(filePath, "Tests/") {
		return graph.TestFile
	}
	return traits(filePath)
}

var macroGuard = lazy.Regexp(`#\s*if(?:ndef|\s*!\s*defined)[\s(]*(\w+)`)

// finishObjC offers the other names of classes, and what a header declares to Swift, which includes nothing.
func finishObjC(x *e.Extractor) {
	for _, macro := range x.Root().All(":preproc_def") {
		if class := macro.Get("value").Text(); e.IsCapitalized(class) && e.WordEnd(class, 0) == len(class) {
			objc.OfferAlias(x, macro.Get("name").Text(), class)
		}
	}
	if finish(x); !state(x).header {
		return
	}
	x.Join(objc.ClassSpace)
	guarded := map[string]bool{}
	for _, match := range macroGuard().FindAllStringSubmatch(x.Tree.Text, -1) {
		guarded[match[1]] = true
	}
	for _, d := range x.Declarations()[1:] {
		switch {
		case d.Kind == graph.Macro:
			if !guarded[d.Name] {
				x.ExportFile(unguardedSpace, d.Name)
			}
		case d.Parent == 0 && d.Owner == nil && d.Kind != graph.Class && d.Kind != graph.Interface:
			x.Export(objc.GlobalSpace, d.Name, x.Declared(d))
		}
	}
}

func objcRules() e.Table {
	table := rules()
	maps.Copy(table, e.Table{
		"module_import":   e.DeclareFunc(declareFramework),
		"macro_attribute": e.Decorator{},

		"class_interface": e.Class{
			Kind: graph.Class, Name: "name", Body: "body", Extends: "superclass", Implements: "protocol",
			TypeParams: "type_parameter", TypeParamName: ".",
		},
		"protocol_declaration":       e.Class{Kind: graph.Interface, Name: "name", Body: "body", Extends: "protocol"},
		"class_extension":            e.DeclareFunc(declareExtension),
		"method":                     e.Function{Kind: graph.Method, Params: "parameter", Result: "type", Body: "body"},
		"property instance_variable": e.DeclareFunc(declareFields),
		"synthesized":                e.DeclareFunc(declareSynthesized),

		"message":              message{},
		"selector_expression":  e.UseFunc(useSelector),
		"field_expression":     e.Rules{e.ExprFunc(property), e.UseFunc(useProperty)},
		"subscript_expression": e.ExprFunc(objectSubscript),
		"object_literal":       e.ExprFunc(objectLiteral),

		"type_identifier namespace_identifier": e.Rules{e.ExprFunc(objcTypeName), e.UseFunc(useName)},
		"protocol_name":                        e.Rules{e.ExprFunc(protocolName), e.UseFunc(useName)},
		"object_type":                          e.ExprFunc(objectType),

		"string_literal raw_string_literal concatenated_string": e.Rules{
			e.ExprFunc(objectLiteral), e.String{}, e.Skip{},
		},
	})
	return table
}

// declareFramework reads "@import Name;" as an include of that framework's umbrella header.
func declareFramework(x *e.Extractor, n syntax.Node) {
	rest := strings.TrimSpace(strings.TrimPrefix(n.Text(), "@import"))
	if name := rest[:e.WordEnd(rest, 0)]; name != "" {
		include(x, "<"+name+"/"+name+".h", n.Line())
	}
}
