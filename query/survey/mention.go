package survey

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"graph/graph"
	"graph/index/scan"
	"graph/query"
	"graph/query/word"
	"graph/source/content"
)

// suspect is a symbol that no edge leads to.
type suspect struct {
	symbol
	mentioned atomic.Bool
}

// spelling is the name without the mark of a private member.
func (s *suspect) spelling() string { return strings.TrimPrefix(s.Name, "#") }

// namesakes are the suspects of one name. Two that can see each other each
// mention the other's name, so a search needs to follow only one for each scope.
type namesakes struct {
	public *suspect
	// private holds, by folder, those that are private to a Go package.
	private map[string]*suspect
	// fromAfar is set once the name is found where it may mean any of the private ones.
	fromAfar atomic.Bool
}

func (n *namesakes) add(s *suspect) {
	var other *suspect
	if folder := path.Dir(s.file.Path); s.isPackagePrivate() {
		other, n.private[folder] = n.private[folder], s
	} else {
		other, n.public = n.public, s
	}
	if other != nil {
		other.mentioned.Store(true)
		s.mentioned.Store(true)
	}
}

func (s symbol) isPackagePrivate() bool { return s.file.IsGo() && !s.Flags.Has(graph.Exported) }

// mentions looks for the names of suspects in source text. That catches what
// edges miss: reflection, export lists, attributes of unknown receivers.
type mentions struct {
	byName map[string]*namesakes
	// sought holds the names that are still in question.
	sought word.Filter
	// prefixes holds, as keys, the starts of names that code puts together, as in "visit_" + kind.
	prefixes sync.Map
}

// unmentioned keeps the symbols whose name is only in their own declaration, in comments or in documents.
// It searches files outside the graph too: templates, configuration, assembly.
func unmentioned(ctx context.Context, tree scan.Options, symbols []symbol) ([]symbol, error) {
	const rounds = 16
	suspects := make([]suspect, len(symbols))
	for i := range symbols {
		suspects[i].symbol = symbols[i]
	}
	m := newMentions(suspects)
	tree.Reads = func(file string) bool { return !isDocument(file) }
	listing, err := scan.Walk(ctx, tree)
	if err != nil {
		return nil, err
	}
	// The names that are found at all are mostly found early, and the rest of the search need not stop for them.
	for files := range slices.Chunk(listing.Files, max(len(listing.Files)/rounds, 64)) {
		m.seek(suspects)
		graph.Parallel(len(files), func(i int) {
			// What cannot be read as text, such as an image, names nothing.
			_ = content.Skim(tree.Root, files[i], func(text []byte) { m.search(files[i].Path, text) })
		})
	}
	var left []symbol
	for i := range suspects {
		if !m.isMentioned(&suspects[i]) {
			left = append(left, suspects[i].symbol)
		}
	}
	return withoutOperands(tree.Root, left), nil
}

func newMentions(suspects []suspect) *mentions {
	m := &mentions{byName: map[string]*namesakes{}}
	for i := range suspects {
		name := suspects[i].spelling()
		if m.byName[name] == nil {
			m.byName[name] = &namesakes{private: map[string]*suspect{}}
		}
		m.byName[name].add(&suspects[i])
	}
	return m
}

// seek narrows the search to the names that are still in question.
func (m *mentions) seek(suspects []suspect) {
	m.sought = word.Filter{}
	for i := range suspects {
		if s := &suspects[i]; !s.mentioned.Load() {
			m.sought.Add([]byte(s.spelling()))
		}
	}
}

func isDocument(file string) bool {
	return slices.Contains([]string{".md", ".markdown", ".pdf", ".docx", ".xlsx", ".rst", ".txt", ".adoc", ".po", ".mo"}, strings.ToLower(path.Ext(file)))
}

func (m *mentions) search(file string, text []byte) {
	if path.Ext(file) == ".s" {
		text = bytes.ReplaceAll(text, []byte("·"), []byte(".")) // Go's assembler writes runtime·main
	}
	at, folder := word.Cursor{Text: text}, path.Dir(file)
	for start, name := range word.All(text) {
		end := start + len(name)
		if isPrefix(text, start, end) && !at.MoveTo(start).InComment {
			m.prefixes.Store(strings.TrimSuffix(string(name), "$"), true)
		}
		if !m.sought.MayHave(name) {
			continue
		}
		n := m.byName[string(name)]
		if n == nil || at.MoveTo(start).InComment {
			continue
		}
		n.public.seenAt(file, at.Number)
		n.private[folder].seenAt(file, at.Number)
		if namesFromAfar(at.Line, start-at.Start, end-at.Start) && !n.private[folder].spans(file, at.Number) {
			n.fromAfar.Store(true)
		}
	}
}

// seenAt notes a mention. The suspect may be nil.
func (s *suspect) seenAt(file string, line uint32) {
	if s != nil && !s.mentioned.Load() && !s.spans(file, line) {
		s.mentioned.Store(true)
	}
}

func (s *suspect) spans(file string, line uint32) bool {
	return s != nil && s.FirstLine <= line && line <= s.LastLine && s.file.Path == file
}

func (m *mentions) isMentioned(s *suspect) bool {
	// A name that was repaired is spelled otherwise in its file, so the search cannot clear it.
	if s.mentioned.Load() || s.isPackagePrivate() && m.byName[s.spelling()].fromAfar.Load() || strings.ContainsRune(s.Name, utf8.RuneError) {
		return true
	}
	for end := range len(s.Name) {
		if _, built := m.prefixes.Load(s.Name[:end]); built {
			return true
		}
	}
	return false
}

// namesFromAfar recognises the ways to name what is private to another Go package: a string, as for a generator, or a directive.
func namesFromAfar(line []byte, start, end int) bool {
	return bytes.HasPrefix(line, []byte("//go:")) || start > 0 && end < len(line) && line[start-1] == '"' && line[end] == '"'
}

// isPrefix recognises the word in "get_" + x, "get_%s", f"get_{x}" and `get_${x}`.
func isPrefix(text []byte, start, end int) bool {
	return (text[end-1] == '_' || text[end-1] == '$') && opensString(text, start, end)
}

func opensString(text []byte, start, end int) bool {
	const quotes, shortest = "\"'`", 3
	return end-start >= shortest && start > 0 && end < len(text) &&
		strings.IndexByte(quotes, text[start-1]) >= 0 && strings.IndexByte(quotes+"%{", text[end]) >= 0
}

// withoutOperands drops the classes and functions that are used where they are declared, as in
// register(new (class Codec {})()). It reads each file once if the symbols come file by file.
func withoutOperands(root string, symbols []symbol) []symbol {
	var read *countedFile
	var text []byte
	return slices.DeleteFunc(symbols, func(s symbol) bool {
		if s.Kind != graph.Class && s.Kind != graph.Function || s.file.IsGo() {
			return false
		}
		if s.file != read {
			read = s.file
			text, _ = query.FileText(root, read.Path) // a file that has just gone has no operands
		}
		return awaitsOperand(text[:min(int(s.Start), len(text))])
	})
}

// awaitsOperand reports whether some code ends in an operator or an opening bracket, comments aside.
func awaitsOperand(code []byte) bool {
	for len(code) > 0 {
		start := bytes.LastIndexByte(code, '\n')
		if line := bytes.TrimSpace(code[start+1:]); len(line) > 0 && !word.IsComment(line) && string(line) != "*/" {
			return strings.IndexByte("([,=?|&", line[len(line)-1]) >= 0
		}
		code = code[:max(start, 0)]
	}
	return false
}
