// Package proto reads Protocol Buffers.
// It goes by tokens, since the tree-sitter grammar takes neither proto2 nor editions.
package proto

import (
	"path"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/token"
	"graph/source/lazy"
)

// types is the shared space that holds each message and enum under its full name.
const types = "protobuf types"

const maxNesting = 100

type reader struct {
	*extract.Outline
	*token.Stream
	// scopes are the full names within which the reader is, outermost first, each ending in a dot.
	scopes []string
}

func special(rest string, _ token.Token) (token.Kind, int) {
	if rest[0] == '"' || rest[0] == '\'' {
		return token.String, token.Quoted(rest)
	}
	return token.Comment, token.SlashComment(rest)
}

// Extract reads the facts of a file.
func Extract(filePath string, text []byte) (*graph.Facts, error) {
	r := &reader{Outline: extract.NewOutline(filePath, text), scopes: []string{""}}
	r.Stream = token.Lexer{Special: special}.Scan(r.Text, 0, uint32(len(text)))
	r.ExportFile(graph.FilesByName, path.Base(filePath))
	r.ExportFile(graph.NeedsSpace, "protobuf")
	for !r.Done() {
		r.members(0)
	}
	r.Outline.Comments = r.Stream.Comments
	return r.Finish("Protobuf", extract.TestPaths([]string{"test", "tests", "testdata"}, "*_test.proto")(filePath)), nil
}

func (r *reader) scope() string { return r.scopes[len(r.scopes)-1] }

// members reads up to the brace that ends a block. A oneof's are those of its message.
func (r *reader) members(parent uint32) {
	for open := 1; open > 0 && !r.Done(); {
		first := r.Peek(0)
		switch opens := r.IsAt(2, "{") && len(r.scopes) < maxNesting; {
		case r.Take("}"):
			open--
		case opens && r.Is("message", "enum", "service"):
			r.block(parent)
		case opens && r.Is("oneof"):
			r.At, open = r.At+3, open+1
		case parent == 0 && r.Take("package"):
			for part := range strings.SplitSeq(r.Dotted(), ".") {
				r.scopes = append(r.scopes, r.scope()+part+".")
			}
		case parent == 0 && r.Take("import"):
			r.Take("public", "weak")
			r.Import(0, strings.Trim(r.Next().Text, `"'`), first.Start)
		case r.Take("extend"):
			r.useType(parent)
			r.skipStatement()
		case parent == 0, r.Is("option", "reserved", "extensions", ";"):
			r.skipStatement()
		default:
			r.member(parent)
		}
	}
}

func (r *reader) skipStatement() {
	for !r.Done() && !r.Is("}") {
		if r.Skip(); r.IsAt(-1, ";", "}") {
			return
		}
	}
}

func (r *reader) add(kind graph.Kind, parent uint32, first, name token.Token) uint32 {
	return r.Add(graph.Node{
		Kind: kind, Name: name.Text, Doc: r.CommentAbove(first), Parent: parent,
		Start: first.Start, Line: r.Line(name.Start), Flags: graph.Exported,
	})
}

func (r *reader) block(parent uint32) {
	first, name, kind := r.Next(), r.Next(), graph.Struct
	switch first.Text {
	case "enum":
		kind = graph.Enum
	case "service":
		kind = graph.Service
	}
	node := r.add(kind, parent, first, name)
	r.Nodes[node].Signature = first.Text + " " + name.Text
	r.Export(types, r.scope()+name.Text, r.Declared(node))
	r.Next()
	r.scopes = append(r.scopes, r.scope()+name.Text+".")
	r.members(node)
	r.scopes = r.scopes[:len(r.scopes)-1]
	r.EndAt(node, r.Peek(-1).End())
}

// member reads a field, a value of an enum or a method.
func (r *reader) member(parent uint32) {
	start, first := r.At, r.Peek(0)
	for !r.Done() && !r.Is("=", ";", "{", "}") {
		r.Next()
	}
	end, name, signature, kind := r.At, r.Peek(-1), r.Since(first), graph.Field
	switch r.Nodes[parent].Kind {
	case graph.Enum:
		kind = graph.Constant
	case graph.Service:
		kind, name = graph.Method, r.Peek(start-end+1)
	}
	if end == start || name.Kind != token.Word {
		r.skipStatement()
		return
	}
	node, user := r.add(kind, parent, first, name), parent
	if r.Nodes[node].Signature = strings.Join(strings.Fields(signature), " "); kind == graph.Method {
		r.Nodes[node].Flags, user = graph.Exported|graph.Abstract|graph.Entry, node
	}
	for r.At = start; r.At < end; {
		isKeyword := r.Is("rpc", "returns", "stream", "repeated", "optional", "required", "map")
		if isKeyword || r.Peek(0) == name || !r.useType(user) {
			r.Next()
		}
	}
	r.skipStatement()
	r.EndAt(node, r.Peek(-1).End())
	if kind == graph.Method {
		r.DeclareContract(r.Nodes[parent].Name, name.Text, r.Declared(node), r.Nodes[node].Line)
		if strings.Contains(r.Since(first), "google.api.http") {
			r.addRoutes(node, r.Tokens[end:r.At])
		}
	}
}

// addRoutes reads a method's google.api.http option, by which a gateway serves it over HTTP too.
func (r *reader) addRoutes(node uint32, options []token.Token) {
	for i := 2; i < len(options); i++ {
		method, pattern := strings.ToUpper(options[i-2].Text), strings.Trim(options[i].Text, `"'`)
		if graph.IsHTTPMethod(method) && options[i].Kind == token.String && strings.HasPrefix(pattern, "/") {
			r.Cross(graph.Crossing[graph.ExprID]{
				Kind: "http", Key: routePath(pattern), Detail: method, Node: r.Declared(node), Provides: true,
				Line: r.Line(options[i].Start), Declares: graph.Route,
			})
		}
	}
}

var variable = lazy.Regexp(`\{([\w.]+)=([^}]*)\}`)

// routePath spells out the variables that span segments: /{name=users/*} is /users/{name}.
func routePath(pattern string) string {
	return variable().ReplaceAllStringFunc(pattern, func(text string) string {
		name, segments, _ := strings.Cut(strings.Trim(text, "{}"), "=")
		return strings.NewReplacer("**", "{"+name+"...}", "*", "{"+name+"}").Replace(segments)
	})
}

// useType takes the name of a type, if one comes next, and looks for it from the innermost scope outward.
func (r *reader) useType(from uint32) bool {
	scopes, at := r.scopes, r.Peek(0).Start
	if r.Take(".") {
		scopes = scopes[:1]
	}
	name := r.Dotted()
	switch name {
	case "", "string", "bytes", "bool", "double", "float", "int32", "int64", "uint32", "uint64":
		return name != ""
	}
	var found graph.ExprID
	for _, scope := range scopes {
		found = r.FirstOf(r.InSpace(types, scope+name), found)
	}
	r.Refer(from, graph.References, found, at)
	return true
}
