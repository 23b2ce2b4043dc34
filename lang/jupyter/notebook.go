package jupyter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"graph/graph"
	"graph/lang/python"
	"graph/parse/extract"
	"graph/parse/syntax"
)

type span struct{ start, end int }

type notebook struct {
	Cells []struct {
		Type   string `json:"cell_type"`
		Source json.RawMessage
	}
	Metadata struct {
		Kernelspec struct{ Language string }
		Language   struct{ Name string } `json:"language_info"`
	}
}

func read(filePath string, text []byte) (*graph.Facts, error) {
	var book notebook
	if err := json.Unmarshal(text, &book); err != nil {
		return nil, fmt.Errorf("it is no notebook: %w", err)
	}
	if kernel := cmp.Or(book.Metadata.Language.Name, book.Metadata.Kernelspec.Language,
		"python"); !strings.HasPrefix(strings.ToLower(kernel), "python") {
		return extract.NewOutline(filePath, text).Finish("", graph.Unparsed), nil
	}
	var m module
	at := 0
	for _, cell := range book.Cells {
		if at = findSource(text, at, cell.Source); cell.Type == "code" {
			m.addCell(cell.Source, at)
		}
		at += len(cell.Source)
	}
	facts, err := python.Reader.Extract(filePath, m.code)
	if err == nil {
		facts.Language = python.Language.Name
		m.relocate(facts, string(text))
	}
	return facts, err
}

// findSource finds the next cell's source. An output may hold the same text, but not under this key.
func findSource(text []byte, from int, source []byte) int {
	for rest := text[min(from, len(text)):]; len(source) > 0; {
		_, after, found := bytes.Cut(rest, []byte(`"source"`))
		if rest = bytes.TrimLeft(after, " \t\n:"); !found {
			break
		}
		if bytes.HasPrefix(rest, source) {
			return len(text) - len(rest)
		}
	}
	return from
}

// module is the code of a notebook, with the stretch of the file from which each of its lines comes.
type module struct {
	code    []byte
	origins []span
}

func (m *module) addCell(source []byte, at int) {
	decoder := json.NewDecoder(bytes.NewReader(source))
	for first := true; ; {
		before := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return
		}
		piece, _ := token.(string)
		origin := span{at + before + bytes.IndexByte(source[before:], '"'), at + int(decoder.InputOffset())}
		for line := range strings.Lines(piece) {
			if first && isForeignCell(line) {
				return
			}
			first = false
			m.code, m.origins = append(append(m.code, withoutMagic(line)...), '\n'), append(m.origins, origin)
		}
	}
}

// isForeignCell reports whether a cell's first line hands it to another language, as %%bash does.
func isForeignCell(line string) bool {
	magic, isMagic := strings.CutPrefix(line, "%%")
	return isMagic && !strings.HasPrefix(magic, "time") && !strings.HasPrefix(magic, "capture") &&
		!strings.HasPrefix(magic, "prun")
}

// withoutMagic keeps the Python in a line: all of it, or what %time runs.
func withoutMagic(line string) string {
	line = strings.TrimRight(line, "\r\n")
	code := strings.TrimLeft(line, " \t")
	indent := line[:len(line)-len(code)]
	magic, rest, _ := strings.Cut(code, " ")
	switch {
	case (magic == "%time" || magic == "%timeit") && !strings.HasPrefix(rest, "-"):
		return indent + rest
	case len(magic) > 1 && strings.IndexByte("%!?", magic[0]) >= 0 && magic[1] != '=', magic == "!":
		return indent + "pass"
	}
	return line
}

// relocate turns places in the code into places in the notebook.
func (m *module) relocate(facts *graph.Facts, text string) {
	lines := syntax.LinesOf(text)
	origin := func(line uint32) span { return m.origins[min(max(int(line), 1), len(m.origins))-1] }
	move := func(places ...*uint32) {
		for _, line := range places {
			if *line > 0 {
				*line = lines.At(uint32(origin(*line).start))
			}
		}
	}
	for i := 1; i < len(facts.Nodes); i++ {
		n := &facts.Nodes[i]
		n.Start, n.End = uint32(origin(n.FirstLine).start), uint32(origin(n.LastLine).end)
		move(&n.Line, &n.FirstLine, &n.LastLine)
	}
	for i := range facts.Refs {
		move(&facts.Refs[i].Line)
	}
	for i := range facts.Mentions {
		move(&facts.Mentions[i].Line)
	}
	move(&facts.ErrorLine)
	// All but the code counts as comment, so that running a notebook changes none of its symbols.
	facts.Comments, facts.ImportStatements = nil, nil
	done := 0
	for _, code := range append(m.origins, span{len(text), len(text)}) {
		facts.Comments = append(facts.Comments, graph.Span{Start: uint32(min(done, code.start)),
			End: uint32(code.start)})
		done = code.end
	}
	facts.Routing = graph.Routing[graph.ExprID]{} // a notebook serves no part of the project's API
	facts.Nodes[0].End, facts.Nodes[0].LastLine = uint32(len(text)), extract.LineCount(text)
}
