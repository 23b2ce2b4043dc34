package settings

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v3"

	"graph/parse/manifest"
	"graph/parse/syntax"
	"graph/source/lazy"
)

// Entry is a key with its value or the entries below it. An item of a list has no key, nor has a whole document.
type Entry struct {
	Key, Value string
	// Comment stands above the key.
	Comment        string
	Line, LastLine int
	Children       []*Entry
}

// Child is empty if there is no such key.
func (e *Entry) Child(key string) *Entry {
	for _, child := range e.Children {
		if child.Key == key {
			return child
		}
	}
	return &Entry{}
}

// Field is the value of a child.
func (e *Entry) Field(key string) string { return e.Child(key).Value }

func (e *Entry) add(child *Entry) {
	e.Children, e.LastLine = append(e.Children, child), max(e.LastLine, child.LastLine)
}

// merge takes in the entries of other mappings, or of a list of them, that it does not override.
func (e *Entry) merge(others []*Entry) {
	const most = 1000
	for _, other := range others[:min(len(others), most)] {
		switch {
		case other.Key == "":
			e.merge(slices.DeleteFunc(slices.Clone(other.Children), func(inner *Entry) bool { return inner.Key == "" }))
		case len(e.Children) < most && e.Child(other.Key).Key == "":
			e.Children = append(e.Children, other)
		}
	}
}

// A decoder gives the documents of a file, as far as it can be read. Its error may quote a value.
type decoder func(text []byte) (documents []*Entry, err error)

var decoders = map[string]decoder{
	".yaml": decodeYAML, ".yml": decodeYAML, ".json": decodeJSON, ".arb": decodeJSON, ".toml": decodeTOML,
}

// action matches what Helm, Jinja and ERB replace before a file is YAML.
var action = lazy.Regexp(`\{\{.*?\}\}|\{%.*?%\}|<%.*?%>`)

// withoutActions leaves a plain word for each action, and nothing of a line that holds only actions.
func withoutActions(text []byte) (plain []byte) {
	for line := range bytes.Lines(text) {
		if bytes.ContainsAny(line, "{<") {
			if rest := action().ReplaceAll(line, nil); len(bytes.TrimSpace(rest)) == 0 {
				line = rest
			} else {
				line = action().ReplaceAllLiteral(line, []byte("$"))
			}
		}
		plain = append(plain, line...)
	}
	return plain
}

func decodeYAML(text []byte) (documents []*Entry, err error) {
	for stream := yaml.NewDecoder(bytes.NewReader(withoutActions(text))); ; {
		var document yaml.Node
		if err := stream.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, err
		}
		documents = append(documents, FromYAML(&document))
	}
}

// FromYAML converts a node, and shares the entries that its aliases stand for.
func FromYAML(root *yaml.Node) *Entry {
	anchored := map[*yaml.Node]*Entry{}
	var convert func(key string, line int, n *yaml.Node) *Entry
	convert = func(key string, line int, n *yaml.Node) *Entry {
		e := &Entry{Key: key, Line: line, LastLine: max(line, n.Line)}
		if same := anchored[n.Alias]; same != nil {
			e.Value, e.Children = same.Value, same.Children
		}
		switch n.Kind {
		case yaml.DocumentNode:
			return convert("", line, n.Content[0])
		case yaml.ScalarNode:
			e.Value = n.Value
		case yaml.SequenceNode:
			for _, item := range n.Content {
				e.add(convert("", item.Line, item))
			}
		case yaml.MappingNode:
			var merged []*Entry
			for pair := range slices.Chunk(n.Content, 2) {
				child := convert(pair[0].Value, pair[0].Line, pair[1])
				if child.Comment = pair[0].HeadComment; child.Key != "<<" {
					e.add(child)
				} else {
					merged = append(merged, child.Children...)
				}
			}
			e.merge(merged)
		}
		if n.Anchor != "" {
			anchored[n] = e
		}
		return e
	}
	return convert("", root.Line, root)
}

func decodeJSON(text []byte) ([]*Entry, error) {
	root, err := manifest.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	lines := syntax.LinesOf(string(text))
	var convert func(key string, start int, v *hujson.Value) *Entry
	convert = func(key string, start int, v *hujson.Value) *Entry {
		e := &Entry{Key: key, Line: int(lines.At(uint32(start))), LastLine: int(lines.At(uint32(v.EndOffset - 1)))}
		switch value := v.Value.(type) {
		case *hujson.Object:
			for _, member := range value.Members {
				name := member.Name.Value.(hujson.Literal).String()
				e.add(convert(name, member.Name.StartOffset, &member.Value))
			}
		case *hujson.Array:
			for _, item := range value.Elements {
				e.add(convert("", item.StartOffset, &item))
			}
		}
		return e
	}
	return []*Entry{convert("", root.StartOffset, &root)}, nil
}

func decodeTOML(text []byte) ([]*Entry, error) {
	var parser unstable.Parser
	parser.Reset(text)
	root, lines := &Entry{}, syntax.LinesOf(string(text))
	var convert func(n *unstable.Node) *Entry
	convert = func(n *unstable.Node) *Entry {
		var e Entry
		var parts []string
		for key := n.Key(); key.Next(); {
			parts, e.Line = append(parts, string(key.Node().Data)), int(lines.At(key.Node().Raw.Offset))
		}
		e.Key, e.LastLine = strings.Join(parts, "."), e.Line
		if n.Kind == unstable.KeyValue && n.Value().Kind == unstable.InlineTable {
			for inner := n.Value().Children(); inner.Next(); {
				e.add(convert(inner.Node()))
			}
		}
		return &e
	}
	for table := root; parser.NextExpression(); {
		if n := parser.Expression(); n.Kind == unstable.KeyValue {
			table.add(convert(n))
		} else {
			table = convert(n)
			root.add(table)
		}
	}
	return []*Entry{root}, parser.Error()
}

// assignment matches the key of a line of properties or variables. The libraries for those keep no lines.
var assignment = lazy.Regexp(`^[ \t]*([\w.\[\]-]+)[ \t]*[=:][ \t]*(.*)|^[ \t]*#[ \t]*([A-Z]\w*)=\n`)

func decodeLines(text []byte) ([]*Entry, error) {
	root, number, continues := &Entry{}, 0, false
	for line := range strings.Lines(string(text)) {
		number++
		if parts := assignment().FindStringSubmatch(line); parts != nil && !continues {
			root.add(&Entry{Key: parts[1] + parts[3], Value: parts[2], Line: number, LastLine: number})
		}
		continues = strings.HasSuffix(line, "\\\n")
	}
	return []*Entry{root}, nil
}
