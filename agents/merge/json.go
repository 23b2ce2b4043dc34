package merge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

// jsonSlot edits by splicing at the offsets that the parser reports, because
// printing a tree again would change the user's layout.
type jsonSlot struct {
	key  []string
	item bool
}

// entry is a member or an element; from is where its name, if any, starts.
type entry struct {
	name  string
	from  int
	value *hujson.Value
}

func entriesOf(container *hujson.Value) (entries []entry) {
	switch c := container.Value.(type) {
	case *hujson.Object:
		for i := range c.Members {
			member := &c.Members[i]
			name, _ := member.Name.Value.(hujson.Literal)
			entries = append(entries, entry{name.String(), member.Name.StartOffset, &member.Value})
		}
	case *hujson.Array:
		for i := range c.Elements {
			entries = append(entries, entry{"", c.Elements[i].StartOffset, &c.Elements[i]})
		}
	}
	return entries
}

func source(text string, v *hujson.Value) string { return text[v.StartOffset:v.EndOffset] }

func isBlank(text string) bool { return strings.Trim(text, space) == "" }

// follow gives the root and then each value along the key, as far as they exist.
func (j jsonSlot) follow(text string) ([]*hujson.Value, error) {
	if isBlank(text) {
		return nil, nil
	}
	// The parser wants a line comment at the end to be closed by a line break.
	root, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		return nil, fmt.Errorf("does not parse: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	path := []*hujson.Value{&root}
	for depth, name := range j.key {
		inArray := j.isArray(depth)
		kind, wanted := hujson.Kind('{'), "an object"
		if inArray {
			kind, wanted = '[', "an array"
		}
		if path[depth].Value.Kind() != kind {
			return nil, fmt.Errorf("/%s is not %s", strings.Join(j.key[:depth], "/"), wanted)
		}
		// Of two members with one name, readers take the last.
		for _, e := range entriesOf(path[depth]) {
			if inArray && strings.Contains(source(text, e.value), name) || !inArray && e.name == name {
				path = append(path[:depth+1], e.value)
			}
		}
		if len(path) == depth+1 {
			break
		}
	}
	return path, nil
}

func (j jsonSlot) isArray(depth int) bool { return j.item && depth == len(j.key)-1 }

func (j jsonSlot) get(text string) (string, bool, error) {
	path, err := j.follow(text)
	if len(path) <= len(j.key) {
		return "", false, err
	}
	return source(text, path[len(j.key)]), true, nil
}

func (j jsonSlot) put(text, piece string) (string, Undo, error) {
	path, err := j.follow(text)
	if err != nil {
		return "", Undo{}, err
	}
	if len(path) > len(j.key) {
		old := path[len(j.key)]
		piece = layOut(text, piece, indentAt(text, old.StartOffset))
		return text[:old.StartOffset] + piece + text[old.EndOffset:], Undo{}, nil
	}
	for depth := len(j.key) - 1; depth >= len(path); depth-- {
		if j.isArray(depth) {
			piece = "[" + piece + "]"
		} else {
			piece = "{" + j.label(depth) + piece + "}"
		}
	}
	undo := Undo{Made: len(j.key) - len(path)}
	if len(path) == 0 {
		undo.Blank = text
		return layOut(text, piece, "") + newline(text), undo, nil
	}
	text, undo.Blank = insert(text, path[len(path)-1], j.label(len(path)-1), piece)
	return text, undo, nil
}

func (j jsonSlot) label(depth int) string {
	if j.isArray(depth) {
		return ""
	}
	return strconv.Quote(j.key[depth]) + ": "
}

// insert makes a piece the last entry of a container, after any comments.
func insert(text string, container *hujson.Value, label, piece string) (merged, blank string) {
	open, closing := container.StartOffset+1, container.EndOffset-1
	eol, outer := newline(text), indentAt(text, container.StartOffset)
	indent := outer + indentUnit(text)
	entries := entriesOf(container)
	if len(entries) > 0 && strings.Contains(text[open:entries[0].from], "\n") {
		indent = indentAt(text, entries[0].from)
	}
	added := eol + indent + label + layOut(text, piece, indent)
	if isBlank(text[open:closing]) {
		return text[:open] + added + eol + outer + text[closing:], text[open:closing]
	}
	at := len(strings.TrimRight(text[:closing], space))
	if len(entries) == 0 {
		return text[:at] + added + text[at:], ""
	}
	last := entries[len(entries)-1].value
	if commaAfter(text, last) >= 0 {
		return text[:at] + added + "," + text[at:], ""
	}
	return text[:last.EndOffset] + "," + text[last.EndOffset:at] + added + text[at:], ""
}

// commaAfter is the offset of the comma that follows a value, or -1.
func commaAfter(text string, v *hujson.Value) int {
	if at := v.EndOffset + len(v.AfterExtra); text[at] == ',' {
		return at
	}
	return -1
}

func (j jsonSlot) remove(text string, undo Undo) (string, error) {
	for depth := len(j.key); ; depth-- {
		path, err := j.follow(text)
		if len(path) <= depth {
			return text, err
		}
		container := path[depth-1]
		shorter := cut(text, container, path[depth])
		open, closing := container.StartOffset+1, container.EndOffset-1-(len(text)-len(shorter))
		text = shorter
		switch {
		case !isBlank(text[open:closing]):
			return text, nil
		case len(j.key)-depth >= undo.Made:
			return text[:open] + undo.Blank + text[closing:], nil
		case depth == 1:
			if isBlank(text[:open-1] + text[closing+1:]) {
				text = undo.Blank
			}
			return text, nil
		}
	}
}

// cut removes an entry, the white space before it and one comma.
func cut(text string, container, value *hujson.Value) string {
	var own, previous entry
	for _, e := range entriesOf(container) {
		if own = e; e.value == value {
			break
		}
		previous = e
	}
	before, after := strings.TrimRight(text[:own.from], space), text[value.EndOffset:]
	gap := before[container.StartOffset:]
	if previous.value != nil {
		gap = before[previous.value.EndOffset:]
	}
	comma := commaAfter(text, value)
	if comma >= 0 {
		after = text[value.EndOffset:comma] + text[comma+1:]
	}
	// What follows on the entry's line must not end up inside a line comment.
	if rest, _, _ := strings.Cut(after, "\n"); !isBlank(rest) && endsInComment(gap) {
		before = text[:own.from]
	}
	if comma < 0 && previous.value != nil {
		comma = commaAfter(text, previous.value)
		before = before[:comma] + before[comma+1:]
	}
	return before + after
}

// endsInComment reports whether the gap between two tokens ends inside a comment.
func endsInComment(gap string) bool {
	_, comment, found := strings.Cut(gap, "/")
	if !found {
		return false
	}
	closer := "*/"
	if comment[0] == '/' {
		closer = "\n"
	}
	_, rest, closed := strings.Cut(comment[1:], closer)
	return !closed || endsInComment(rest)
}

func layOut(text, piece, indent string) string {
	var out bytes.Buffer
	if json.Indent(&out, []byte(piece), indent, indentUnit(text)) != nil {
		return piece
	}
	return strings.ReplaceAll(out.String(), "\n", newline(text))
}

func indentAt(text string, offset int) string {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentUnit is the indentation of the first indented member.
func indentUnit(text string) string {
	for line := range strings.Lines(text) {
		if indent := indentAt(line, 0); indent != "" && strings.HasPrefix(line[len(indent):], `"`) {
			return indent
		}
	}
	return "  "
}

func canonicalJSON(piece string) string {
	var value any
	standard, err := hujson.Standardize([]byte(piece))
	if err != nil || json.Unmarshal(standard, &value) != nil {
		return piece
	}
	sorted, err := json.Marshal(value)
	if err != nil {
		return piece
	}
	return string(sorted)
}
