// Package prisma reads Prisma's schema: models, their fields, and the tables and columns that these stand for.
package prisma

import (
	"cmp"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/graph/link/eval"
	"graph/parse"
	"graph/parse/extract"
	"graph/parse/token"
)

// Language describes Prisma's schema files.
var Language = &parse.Language{
	Language: graph.Language{Name: "Prisma", Extensions: []string{".prisma"}},
	Reader:   parse.ReaderFunc(Extract),
	Rules:    &eval.Rules{Names: eval.NameRules{Choose: eval.ChooseOwnOrClosest}},
}

// types is the space of models and enums, since a schema may be spread over a folder.
const types = "prisma types"

var kinds = map[string]graph.Kind{
	"model": graph.Struct, "view": graph.Struct, "type": graph.Struct, "enum": graph.Enum,
}

var lexer = token.Lexer{Operators: []string{"@@"}, Special: func(rest string, _ token.Token) (token.Kind, int) {
	if rest[0] == '"' {
		return token.String, token.Quoted(rest)
	}
	return token.Comment, token.SlashComment(rest)
}}

type reader struct {
	*extract.Outline
	*token.Stream
	path string
}

// Extract reads the facts of a file.
func Extract(filePath string, text []byte) (*graph.Facts, error) {
	r := reader{Outline: extract.NewOutline(filePath, text), path: filePath}
	r.Stream = lexer.Scan(r.Text, 0, uint32(len(text)))
	for !r.Done() {
		if _, declares := kinds[r.Peek(0).Text]; declares && r.IsAt(2, "{") {
			r.block()
		} else {
			r.Skip()
		}
	}
	r.Outline.Comments = r.Stream.Comments
	return r.Finish("Prisma", extract.TestPaths([]string{"test", "tests", "__tests__", "fixtures"})(filePath)), nil
}

func (r reader) block() {
	keyword, name := r.Next(), r.Next()
	block := r.Add(graph.Node{
		Kind: kinds[keyword.Text], Name: name.Text, Signature: r.Since(keyword), Doc: r.CommentAbove(keyword),
		Start: keyword.Start, Flags: graph.Exported,
	})
	r.Export(types, name.Text, r.Declared(block))
	table := name.Text
	for r.Next(); !r.Done() && !r.Take("}"); {
		if r.Peek(0).Kind != token.Word {
			r.Next()
			table = cmp.Or(r.attributes(), table)
			continue
		}
		field := r.field(block)
		if column := r.attributes(); column != "" {
			r.forward(crossings.Column, r.Nodes[field].Name, field, column)
		}
		r.EndAt(field, r.Peek(-1).End())
	}
	if r.EndAt(block, r.Peek(-1).End()); keyword.Text != "model" && keyword.Text != "view" {
		return
	}
	r.forward(crossings.Table, name.Text+graph.KeyQualifier+r.path, block, table)
}

// forward records that a model stands for a table, or a field for a column.
func (r reader) forward(kind, key string, node uint32, name string) {
	r.Cross(graph.Crossing[graph.ExprID]{
		Kind: kind, Key: key, Forwards: name, Node: r.Declared(node), Line: r.Nodes[node].Line, Provides: true,
	})
}

// field takes a name and, unless it is of an enum, a type.
func (r reader) field(block uint32) uint32 {
	name, typ := r.Next(), token.Token{}
	node := graph.Node{
		Kind: graph.Constant, Name: name.Text, Doc: r.CommentAbove(name), Parent: block, Start: name.Start,
		Flags: graph.Exported,
	}
	if r.Nodes[block].Kind != graph.Enum && !r.Peek(0).StartsLine {
		for node.Kind, typ = graph.Field, r.Next(); r.Is("?", "[", "]"); {
			r.Next()
		}
	}
	node.Signature = r.Since(name)
	field := r.Add(node)
	if typ.Kind == token.Word {
		r.Refer(field, graph.References, r.InSpace(types, typ.Text), typ.Start)
	}
	return field
}

// attributes takes the rest of a line, and returns the name that @map or @@map gives there.
func (r reader) attributes() (mapped string) {
	for !r.Peek(0).StartsLine && !r.Is("}") {
		if r.Is("map") && r.IsAt(-1, "@", "@@") {
			argument := r.Peek(2)
			if argument.Kind != token.String { // map(name: "users")
				argument = r.Peek(4)
			}
			mapped = strings.Trim(argument.Text, `"`)
		}
		r.Skip()
	}
	return mapped
}
