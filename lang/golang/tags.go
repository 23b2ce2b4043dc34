package golang

import (
	"reflect"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// The tag of a field may name the environment variable that fills it, as in `env:"PORT,required"`.
func init() {
	e.StringReaders = append(e.StringReaders, e.StringReader{
		Wants: func(source string) bool { return strings.HasPrefix(source, "`") && strings.Contains(source, "env") },
		Read: func(x *e.Extractor, at syntax.Node, text string) {
			for _, key := range [...]string{"env", "envconfig"} {
				name, _, _ := strings.Cut(reflect.StructTag(text).Get(key), ",")
				if name != "" && at.Parent().Is("field_declaration") {
					x.Cross(graph.Crossing[graph.ExprID]{
						Kind: crossings.Setting, Key: name, Detail: crossings.Environment, Quiet: true,
						Node: x.Declared(x.OwnerAt(at)), Line: at.Line(),
					})
				}
			}
		},
	})
}
