package survey

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"graph/graph"
	"graph/query"
	"graph/query/word"
	"graph/source/lazy"
)

// candidate is a symbol that no edge leads to.
type candidate struct {
	symbol
	mentioned atomic.Bool
}

// mentionSearch looks for the names of candidates in all text but comments and documents. That
// catches what edges miss: templates, reflection, export lists, attributes of unknown receivers.
type mentionSearch struct {
	byName map[string][]*candidate
	// prefixes and suffixes hold, as keys, the parts of names that code puts together, as in "visit_" + kind.
	prefixes, suffixes sync.Map
}

// withoutMentioned keeps the symbols whose name is only in their own declaration, in comments or in documents.
// It also drops a type whose method a template names, since a framework may mix that type into the template.
func withoutMentioned(g *graph.Graph, symbols []symbol) []symbol {
	symbols = unmentioned(g.Texts, slices.DeleteFunc(g.Texts.Paths(), query.IsDocument), symbols)
	var methods []symbol
	for _, s := range symbols {
		for i := s.index + 1; s.Kind.IsType() && int(i) < len(s.file.nodes); i++ {
			if m := s.file.symbol(i); m.Parent == s.index && m.Kind == graph.Method && isDeletable(m.Node) {
				methods = append(methods, m)
			}
		}
	}
	var templates []string
	for _, file := range g.Files() {
		if file.Traits&graph.Unparsed != 0 || file.Has(graph.Markup) {
			templates = append(templates, file.Path)
		}
	}
	mentionedMethods := map[symbol]int{}
	for _, m := range methods {
		mentionedMethods[m.parent()]++
	}
	for _, m := range unmentioned(g.Texts, templates, methods) {
		mentionedMethods[m.parent()]--
	}
	return slices.DeleteFunc(symbols, func(s symbol) bool { return mentionedMethods[s] > 0 })
}

// unmentioned keeps the symbols that none of some files names.
func unmentioned(texts graph.Texts, paths []string, symbols []symbol) (left []symbol) {
	const rounds = 16
	m, candidates := &mentionSearch{byName: map[string][]*candidate{}}, make([]candidate, len(symbols))
	for i, s := range symbols {
		candidates[i].symbol = s
		for _, name := range [...]string{query.Spelling(s.Node), query.TemplateSpelling(s.file.File, s.Node)} {
			if name != "" {
				m.byName[name] = append(m.byName[name], &candidates[i])
			}
		}
	}
	wasFound := func(c *candidate) bool { return c.mentioned.Load() }
	// The names that are found at all are mostly found early, and the later rounds need not stop for them.
	for paths := range slices.Chunk(paths, max(len(paths)/rounds, 64)) {
		for name, namesakes := range m.byName {
			if m.byName[name] = slices.DeleteFunc(namesakes, wasFound); len(m.byName[name]) == 0 {
				delete(m.byName, name)
			}
		}
		names := word.NewNames(slices.Collect(maps.Keys(m.byName))...)
		graph.Parallel(len(paths), func(i int) {
			texts.Read(paths[i], func(text []byte) { m.search(paths[i], text, names) })
		})
	}
	for i := range candidates {
		if !m.isMentioned(&candidates[i]) {
			left = append(left, candidates[i].symbol)
		}
	}
	return left
}

func (m *mentionSearch) search(file string, text []byte, names *word.Names) {
	m.notePrefixes(text)
	m.notePasted(text)
	at := word.Cursor{Text: text}
	for _, hit := range names.In(text, 0) {
		if at.MoveTo(hit.Start).InComment() && !bytes.Contains(at.Line, []byte("{{")) {
			continue
		}
		name := string(text[hit.Start:hit.End])
		for _, c := range m.byName[name] {
			switch {
			case name != query.Spelling(c.Node) && path.Ext(file) == path.Ext(c.file.Path) && c.Kind == graph.Method:
				// A property's name in the language itself is that of a field or a variable.
			case c.file.Path == file && c.FirstLine <= at.Number && at.Number <= c.LastLine:
				if hit.Start >= int(c.Start) && c.isOperand(text) {
					c.mentioned.Store(true)
				}
			case !c.isPackagePrivate() || path.Dir(c.file.Path) == path.Dir(file) || namesFromAfar(&at, hit):
				c.mentioned.Store(true)
			}
		}
	}
}

func (m *mentionSearch) isMentioned(c *candidate) bool {
	// A name that was repaired is spelled otherwise in its file, so the search cannot clear it.
	if c.mentioned.Load() || strings.ContainsRune(c.Name, utf8.RuneError) {
		return true
	}
	for end := range len(c.Name) {
		if _, built := m.prefixes.Load(c.Name[:end]); built {
			return true
		}
		if _, built := m.suffixes.Load(c.Name[end:]); built {
			return true
		}
	}
	return false
}

func (s symbol) isPackagePrivate() bool {
	return s.file.Has(graph.FolderPackages) && !s.Flags.Has(graph.Exported)
}

// namesFromAfar recognises how one package can name what is private to another: in a string or a directive.
func namesFromAfar(at *word.Cursor, hit word.Hit) bool {
	opensLine := func(directive string) bool { return bytes.HasPrefix(at.Line, []byte(directive)) }
	return slices.ContainsFunc(graph.AllLanguages.Directives, opensLine) ||
		bytes.HasSuffix(at.Text[:hit.Start], []byte(`"`)) && bytes.HasPrefix(at.Text[hit.End:], []byte(`"`))
}

// notePrefixes finds the word in "get_" + x, "get_%s", f"get_{x}" and `get${x}`.
func (m *mentionSearch) notePrefixes(text []byte) {
	const quotes, shortest = "\"'`", 3
	for _, quote := range []byte(quotes) {
		at := word.Cursor{Text: text}
		for end := 0; ; {
			start := end + bytes.IndexByte(text[end:], quote) + 1
			if start == end {
				break
			}
			for end = start; end < len(text) && word.InIdentifier(rune(text[end])); {
				end++
			}
			if end-start >= shortest && end < len(text) && (text[end-1] == '_' || text[end-1] == '$') &&
				strings.IndexByte(quotes+"%{#", text[end]) >= 0 && !at.MoveTo(start).InComment() {
				m.prefixes.Store(strings.TrimSuffix(string(text[start:end]), "$"), true)
			}
		}
	}
}

// pasted matches the ## of a macro, with the words on either side.
var pasted = lazy.Regexp(`(\w*)[ \t]*##[ \t]*(\w*)`)

// notePasted finds the word in fs_##name and name##_init.
func (m *mentionSearch) notePasted(text []byte) {
	const shortest = 3
	if !bytes.Contains(text, []byte("##")) || !bytes.Contains(text, []byte("define")) {
		return
	}
	for line := range bytes.Lines(text) {
		if !bytes.Contains(line, []byte("##")) {
			continue
		}
		for _, match := range pasted().FindAllSubmatch(line, -1) {
			if start := string(match[1]); len(start) >= shortest && strings.HasSuffix(start, "_") {
				m.prefixes.Store(start, true)
			}
			if end := string(match[2]); len(end) >= shortest && end[0] == '_' {
				m.suffixes.Store(end, true)
			}
		}
	}
}

// isOperand reports whether a class or function is used where it is declared, as in register(class Codec {}):
// the code before it in its file's text ends in an operator or an opening bracket, comments aside.
func (s symbol) isOperand(text []byte) bool {
	if s.Kind != graph.Class && s.Kind != graph.Function || s.file.Has(graph.NoDeclarationExpressions) {
		return false
	}
	for code := text[:s.Start]; len(code) > 0; {
		start := bytes.LastIndexByte(code, '\n')
		if line := bytes.TrimSpace(code[start+1:]); len(line) > 0 && !word.IsComment(line) && string(line) != "*/" {
			return strings.IndexByte("([,=?|&", line[len(line)-1]) >= 0
		}
		code = code[:max(start, 0)]
	}
	return false
}
