package unpack

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// wordReader gathers the paragraphs of a Word file.
type wordReader struct {
	archive
	styles map[string]style
	// open holds the paragraphs that are being read. That of a text box lies within another.
	open []*paragraph
	// tables counts those that are open. The row is the outermost one's, and its open cell starts
	// at column and has a span.
	tables       int
	row          row
	column, span int
}

type style struct {
	// name is in English, whatever the language of the id.
	name, basedOn string
}

type paragraph struct {
	strings.Builder
	level int
}

func convertWord(raw []byte, m *markdown) error {
	a, err := openArchive(raw, m)
	if err != nil {
		return err
	}
	w := &wordReader{archive: a, styles: map[string]style{}}
	// A drawing has its text again for older readers, and tracked changes keep what was there before.
	body := visitor{open: w.enter, close: w.leave, hidden: []string{"Fallback", "moveFrom", "del", "pPrChange", "rt"}}
	return errors.Join(w.readStyles(), a.walk(a.main, body), a.walk(a.parts["footnotes"], body),
		a.walk(a.parts["endnotes"], body))
}

func (w *wordReader) readStyles() error {
	var id string
	return w.walk(w.parts["styles"], visitor{open: func(e element) {
		switch e.name() {
		case "style":
			id = e.attribute("styleId")
		case "name":
			w.styles[id] = style{e.attribute("val"), w.styles[id].basedOn}
		case "basedOn":
			w.styles[id] = style{w.styles[id].name, e.attribute("val")}
		}
	}})
}

// headingLevel is that of a style or of one that it is based on, or 0 if it is no heading's.
func (w *wordReader) headingLevel(id string) int {
	const deepest, maxBaseStyles = 6, 10
	for range maxBaseStyles {
		name := strings.ToLower(cmp.Or(w.styles[id].name, id))
		number, isHeading := strings.CutPrefix(name, "heading")
		switch level, _ := strconv.Atoi(strings.TrimSpace(number)); {
		case isHeading && level > 0:
			return min(level, deepest)
		case name == "title":
			return 1
		case name == "subtitle":
			return 0
		}
		id = w.styles[id].basedOn
	}
	return 0
}

func (w *wordReader) enter(e element) {
	switch e.name() {
	case "p":
		w.open = append(w.open, &paragraph{})
	case "pStyle":
		w.current().level = w.headingLevel(e.attribute("val"))
	case "tab", "br", "cr":
		w.current().WriteByte(' ')
	case "noBreakHyphen":
		w.current().WriteByte('-')
	case "tbl":
		w.tables++
	case "gridSpan":
		if w.tables == 1 {
			w.span, _ = strconv.Atoi(e.attribute("val"))
		}
	}
}

func (w *wordReader) leave(name, text string) {
	switch {
	case name == "t":
		w.current().WriteString(text)
	case name == "p":
		w.endParagraph()
	case name == "tbl":
		w.tables--
	case name == "tc" && w.tables == 1:
		w.column, w.span = w.column+max(w.span, 1), 0
	case name == "tr" && w.tables == 1:
		w.endRow()
		w.column = 0
	}
}

// current is the innermost paragraph. Text outside any is dropped.
func (w *wordReader) current() *paragraph {
	if len(w.open) == 0 {
		return &paragraph{}
	}
	return w.open[len(w.open)-1]
}

func (w *wordReader) endParagraph() {
	p := w.current()
	w.open = w.open[:len(w.open)-1]
	switch {
	case p.level > 0 && strings.TrimSpace(p.String()) != "":
		w.endRow()
		w.heading(p.level, p.String())
		w.hasText = true
	case w.tables > 0:
		w.row.add(w.column, p.String())
	default:
		w.paragraph(p.String())
	}
}

func (w *wordReader) endRow() {
	w.paragraph(w.row.String())
	w.row = row{}
}
