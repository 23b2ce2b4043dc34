// Package graphql reads GraphQL schemas and operations, in files of their own and in the strings of other languages.
package graphql

import (
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/parse"
	"graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/lazy"
)

// Language describes GraphQL.
var Language = &parse.Language{
	Language: graph.Language{Name: "GraphQL", Extensions: []string{".graphql", ".graphqls", ".gql"}},
	Reader:   parse.ReaderFunc(Extract),
	Rules:    &eval.Rules{Names: eval.NameRules{Choose: eval.ChooseOwnOrClosest}},
}

// names is the shared space of types and fragments.
const names = "graphql names"

// Extract reads the facts of a file. An operation uses the root fields that it selects, and a field of a
// schema is the contract of its resolvers.
func Extract(filePath string, text []byte) (*graph.Facts, error) {
	o := extract.NewOutline(filePath, text)
	definitions, comments := read(o.Text)
	for _, d := range definitions {
		node := declare(o, 0, d)
		if d.isOperation() {
			o.Provide(graph.RPC, operationKey(d.name), o.Declared(node), o.Nodes[node].Line)
		} else if !d.extends {
			o.Export(names, d.name, o.Declared(node))
		}
		for _, field := range d.fields {
			if d.isOperation() {
				o.Use(graph.RPC, d.fieldKey(field), o.Declared(node), o.Line(field.at))
				continue
			}
			member := declare(o, node, field)
			if d.keyword == "type" {
				o.DeclareContract(d.name, field.name, o.Declared(member), o.Line(field.at))
			}
		}
	}
	o.Comments = comments
	return o.Finish("GraphQL", extract.TestPaths([]string{"test", "tests", "__tests__", "testdata"})(filePath)), nil
}

func declare(o *extract.Outline, parent uint32, d definition) uint32 {
	n := graph.Node{
		Kind: kinds[d.keyword], Name: d.name, Signature: strings.TrimSpace(d.keyword + " " + d.name), Doc: d.doc,
		Parent: parent, Start: d.start, End: d.end, Line: o.Line(d.at), Flags: graph.Exported,
	}
	if parent != 0 && isRoot(o.Nodes[parent].Name) {
		n.Kind, n.Flags = graph.Method, n.Flags|graph.Abstract|graph.Entry
	} else if isRoot(d.name) {
		n.Flags |= graph.Entry
	}
	node := o.Add(n)
	for _, used := range d.uses {
		o.Refer(node, graph.References, o.InSpace(names, used.Text), used.Start)
	}
	return node
}

// kinds gives the node of each keyword. A field has none.
var kinds = map[string]graph.Kind{
	"query": graph.Function, "mutation": graph.Function, "subscription": graph.Function, "fragment": graph.Constant,
	"type": graph.Struct, "input": graph.Struct, "interface": graph.Interface, "enum": graph.Enum,
	"union": graph.Type, "scalar": graph.Type, "": graph.Field,
}

// operationKey is the key by which generated code stands for an operation.
func operationKey(name string) string { return "operation " + name }

func init() {
	extract.StringReaders = append(extract.StringReaders, extract.StringReader{Wants: isOperation, Read: readString})
}

var operationStart = lazy.Regexp(`^(query|mutation|subscription)\s*(\w+\s*)?(\(\s*\$[^{]*)?\{\s*\w`)

// isOperation reports whether the source of a string starts with an operation.
func isOperation(source string) bool {
	text := strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(source, "rf$@\"'`"), "#graphql"), " \t\n")
	if strings.HasPrefix(text, "<<") { // a heredoc
		_, text, _ = strings.Cut(text, "\n")
		text = strings.TrimSpace(text)
	}
	return (strings.HasPrefix(text, "query") || strings.HasPrefix(text, "mutation") ||
		strings.HasPrefix(text, "subscription")) && operationStart().MatchString(text)
}

// readString gives the operations of a string to the declaration that holds it.
func readString(x *extract.Extractor, at syntax.Node, text string) {
	definitions, _ := read(graph.ReplaceHoles(text, " "))
	owner := x.Declared(x.OwnerAt(at))
	for _, d := range definitions {
		if !d.isOperation() {
			continue
		}
		if d.name != "" {
			x.Provide(graph.RPC, operationKey(d.name), owner, at.Line())
		}
		for _, field := range d.fields {
			x.Use(graph.RPC, d.fieldKey(field), owner, at.Line())
		}
	}
}
