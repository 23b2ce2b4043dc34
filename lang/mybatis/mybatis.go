// Package mybatis reads the mapper files of MyBatis. A statement implements the method of its name in the
// interface that the file's namespace names.
package mybatis

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/lang/jvm"
	"graph/lang/sql"
	"graph/parse"
	"graph/parse/extract"
)

// Language describes mapper files.
var Language = &parse.Language{
	Language: graph.Language{Name: "MyBatis", Family: "Java"},
	Matches:  isMapper,
	Reader:   parse.ReaderFunc(Extract),
	Rules:    &eval.Rules{Names: jvm.Names},
}

// isMapper goes by the customary names, since most XML is of no interest.
func isMapper(filePath string) bool {
	if path.Ext(filePath) != ".xml" || strings.HasSuffix(strings.ToLower(filePath), "config.xml") {
		return false
	}
	lower := strings.ToLower(filePath)
	return strings.Contains(lower, "mapper") || strings.Contains(lower, "mybatis") ||
		strings.Contains(lower, "/dao/") || strings.HasSuffix(lower, "dao.xml")
}

// parts is the space of what mappers declare, by namespace and id.
const parts = "mybatis parts"

var kinds = map[string]graph.Kind{
	"select": graph.Method, "insert": graph.Method, "update": graph.Method, "delete": graph.Method,
	"sql": graph.Constant, "resultMap": graph.Type,
}

// element is a tag with all within it or, without a name, a piece of text.
type element struct {
	name, text string
	attributes map[string]string
	children   []*element
	start, end uint32
}

// decode keeps what comes before a syntax error.
func decode(text []byte) (root *element, failedAt uint32) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, decoded io.Reader) (io.Reader, error) {
		return decoded, nil
	}
	open := []*element{{}}
	for {
		e := &element{start: uint32(decoder.InputOffset()), attributes: map[string]string{}}
		next, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], 0
		} else if err != nil {
			return open[0], max(e.start, 1)
		}
		parent := open[len(open)-1]
		switch next := next.(type) {
		case xml.StartElement:
			for _, attribute := range next.Attr {
				e.attributes[attribute.Name.Local] = attribute.Value
			}
			e.name, parent.children, open = next.Name.Local, append(parent.children, e), append(open, e)
		case xml.CharData:
			e.text, parent.children = string(next), append(parent.children, e)
		case xml.EndElement:
			parent.end, open = uint32(decoder.InputOffset()), open[:len(open)-1]
		}
	}
}

type reader struct {
	*extract.Outline
	namespace string
	fragments map[string]*element
}

// Extract reads the facts of a file.
func Extract(filePath string, text []byte) (*graph.Facts, error) {
	r := reader{Outline: extract.NewOutline(filePath, text), fragments: map[string]*element{}}
	root, failedAt := decode(text)
	for _, mapper := range root.children {
		if r.namespace = mapper.attributes["namespace"]; mapper.name != "mapper" || r.namespace == "" {
			continue
		}
		for _, e := range mapper.children {
			if e.name == "sql" {
				r.fragments[e.attributes["id"]] = e
			}
		}
		for _, e := range mapper.children {
			r.declare(e)
		}
	}
	facts := r.Finish("MyBatis", jvm.Tests(filePath))
	if failedAt != 0 {
		facts.ErrorLine = r.Line(failedAt)
	}
	return facts, nil
}

func (r reader) declare(e *element) {
	kind, id := kinds[e.name], e.attributes["id"]
	if kind == graph.KindFile || id == "" {
		return
	}
	node := r.Add(graph.Node{
		Kind: kind, Name: id, Signature: e.name + " " + id, Start: e.start, End: e.end, Flags: graph.Exported,
	})
	r.Export(parts, r.namespace+"."+id, r.Declared(node))
	if r.refer(node, e); kind != graph.Method {
		return
	}
	r.Refer(node, graph.Overrides, r.Named(graph.OpMethod, r.Instance(r.class(r.namespace)), id), e.start)
	query := &statement{reader: r, line: r.Line(e.start)}
	query.write(e, 0)
	sql.Use(r.Builder, r.Declared(node), r.Line(e.start), sql.Accesses(query.String()))
}

// class is what a name with its package means. An alias has none, and means nothing here.
func (r reader) class(name string) graph.ExprID {
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		return r.InSpace(jvm.PackageSpace+name[:dot], name[dot+1:])
	}
	return 0
}

// refer records the classes, fragments, result maps and statements that an element's attributes name.
func (r reader) refer(node uint32, e *element) {
	for _, key := range []string{"type", "resultType", "parameterType", "ofType", "javaType"} {
		r.Refer(node, graph.References, r.class(e.attributes[key]), e.start)
	}
	for _, key := range []string{"refid", "resultMap", "extends", "select"} {
		if id := e.attributes[key]; id != "" {
			part := r.FirstOf(r.InSpace(parts, r.namespace+"."+id), r.InSpace(parts, id))
			r.Refer(node, graph.References, part, e.start)
		}
	}
	for _, child := range e.children {
		r.refer(node, child)
	}
}

// statement is SQL with every optional part in it, each on the line that it has in the file.
type statement struct {
	strings.Builder
	reader
	line uint32
}

// Bounds on fragments that include each other.
const (
	maxIncludes = 4
	maxLength   = 1 << 20
)

func (s *statement) write(e *element, includes int) {
	text := e.text
	if includes > 0 {
		text = strings.ReplaceAll(text, "\n", " ")
	} else if line := s.Line(e.start); line > s.line {
		text = strings.Repeat("\n", int(line-s.line)) + text
	}
	s.WriteString(text)
	s.line += uint32(strings.Count(text, "\n"))
	before, after := e.attributes["prefix"]+e.attributes["open"], e.attributes["suffix"]+e.attributes["close"]
	switch fragment := s.fragments[e.attributes["refid"]]; {
	case e.name == "where", e.name == "set":
		before = e.name
	case e.name == "selectKey":
		before, after = "(", ")"
	case fragment != nil && includes < maxIncludes && s.Len() < maxLength:
		s.write(fragment, includes+1)
	case e.name == "include":
		before = "?"
	}
	s.WriteString(" " + before + " ")
	for _, child := range e.children {
		s.write(child, includes)
	}
	s.WriteString(after + " ")
}
