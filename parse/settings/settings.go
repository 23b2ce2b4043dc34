// Package settings reads the files that set keys: configuration, deployments and translations.
// It keeps the names of the keys, and never a value.
package settings

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/parse/extract"
	"graph/source/lazy"
	"graph/source/secret"
)

// Format describes one kind of file. A source may hold the groups of Path, as in ${1}.
type Format struct {
	// Path matches the file's path, after a slash.
	Path *regexp.Regexp
	// Contains, if set, is what a file must hold for its keys to count.
	Contains *regexp.Regexp
	// Source names the place where code looks for the file's keys. Without one, only its variables count.
	Source string
	// Kind is that of the crossing, if not "setting".
	Kind string
	// Skip counts the levels at the top that are no part of a key.
	Skip int
	// More, if set, reads what else a document says.
	More func(f *File, document *Entry) `yaml:"-"`
	// Reads are the ways in which its values name other keys.
	Reads []struct {
		// Pattern has the key as its first group that is not empty.
		Pattern *regexp.Regexp
		// Kind is that of the crossing, if not "setting".
		Source, Kind string
	}
}

// maxEntries bounds the work on one file, which aliases can multiply.
const maxEntries = 20_000

// IsName keeps out the keys that are sentences or addresses, and so rather values.
func IsName(key string) bool {
	const longest = 200
	return len(key) <= longest && namePattern().MatchString(key)
}

var namePattern = lazy.Regexp(`^[\pL_][\pL\d_.:-]*$`)

// File gathers the keys of one file.
type File struct {
	*extract.Outline
	path    string
	visited int
	// keys holds the node of each entry, which aliases may reach several times.
	keys map[*Entry]uint32
}

// NewFile starts the outline of a file.
func NewFile(filePath string, text []byte) *File {
	return &File{Outline: extract.NewOutline(filePath, text), path: filePath, keys: map[*Entry]uint32{}}
}

// Extract reads a file in this format.
func (format *Format) Extract(filePath string, text []byte) (*graph.Facts, error) {
	f := NewFile(filePath, text)
	expand := func(template string) string {
		return string(format.Path.ExpandString(nil, template, "/"+filePath,
			format.Path.FindStringSubmatchIndex("/"+filePath)))
	}
	decode := decoders[strings.ToLower(path.Ext(filePath))]
	if decode == nil {
		decode = decodeLines
	}
	set := graph.Crossing[graph.ExprID]{Kind: cmp.Or(format.Kind, crossings.Setting), Detail: expand(format.Source)}
	var documents []*Entry
	var fault error
	if format.Contains == nil || format.Contains.Match(text) {
		documents, fault = decode(text)
	}
	for _, document := range documents {
		if format.More != nil {
			format.More(f, document)
		}
		if set.Detail != "" {
			f.addKeys(document, "", format.Skip, set)
		} else {
			f.findVariables(document, "", "")
		}
	}
	for _, read := range format.Reads {
		f.read(read.Pattern, cmp.Or(read.Kind, crossings.Setting), expand(read.Source))
	}
	facts := f.Finish("", graph.OnlyKeys|Traits(filePath))
	if fault != nil && set.Detail != "" { // the others are often templates, which need not be YAML
		facts.ErrorLine = min(lineOf(fault), max(facts.Nodes[0].LastLine, 1))
	}
	return facts, nil
}

// lineOf is all that is kept of an error. It is 1 if the message names none.
func lineOf(err error) uint32 {
	line := uint32(1)
	if _, rest, found := strings.Cut(err.Error(), "line "); found {
		_, _ = fmt.Sscanf(rest, "%d", &line)
	}
	return line
}

// Traits tells the settings of tests by their path.
var Traits = extract.TestPaths([]string{"test", "tests", "testdata", "e2e"})

// addKeys adds the keys below an entry, sections too. The items of a list have no names to be read by.
func (f *File) addKeys(section *Entry, prefix string, skip int, set graph.Crossing[graph.ExprID]) {
	for _, e := range section.Children {
		key, _, _ := strings.Cut(prefix+e.Key, "[")
		switch f.visited++; {
		case f.visited > maxEntries:
		case skip > 0:
			f.addKeys(e, prefix, skip-1, set)
		case e.Key != "" && IsName(key):
			f.set(e, key, set)
			f.addKeys(e, key+".", 0, set)
		}
	}
}

func (f *File) set(e *Entry, key string, set graph.Crossing[graph.ExprID]) {
	node := f.keys[e]
	if node == 0 || f.Nodes[node].Name != key {
		start, end := f.Offset(e.Line), f.Offset(e.LastLine+1)
		node = f.Add(graph.Node{Kind: graph.SettingKey, Name: key, Start: start, End: end})
		f.keys[e] = node
	}
	set.Key, set.Node, set.Line, set.Provides = secret.RedactTokens(key), f.Declared(node), uint32(e.Line), true
	f.Cross(set)
}

// read records that the key on a line, or else the file, reads what a pattern finds there.
func (f *File) read(pattern *regexp.Regexp, kind, source string) {
	owners := map[uint32]uint32{}
	for i, n := range f.Nodes[1:] { // a section comes before its keys
		for line := n.Line; line <= n.LastLine; line++ {
			owners[line] = uint32(i + 1)
		}
	}
	number := uint32(0)
	for line := range strings.Lines(f.Text) {
		if number++; strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		for _, groups := range pattern.FindAllStringSubmatch(line, -1) {
			// Only what is set elsewhere is shown, since part of a password may look like a placeholder.
			f.Cross(graph.Crossing[graph.ExprID]{
				Kind: kind, Key: cmp.Or(groups[1:]...), Detail: source, Node: f.Declared(owners[number]),
				Line: number, Quiet: true,
			})
		}
	}
}
