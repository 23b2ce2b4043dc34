package markdown

import (
	"bytes"
	"io"
	"maps"
	"reflect"
	"strings"
	"sync"
	"text/template"
)

// cutMark, as an item, says that a list is not complete.
const cutMark = "- …"

// Templates render pages. Each line that a template writes is one block: a heading, a paragraph or an item, unless it
// is in a Mermaid fence. Empty lines mean nothing, and a paragraph after a list shows only if that list was cut.
//
// {{list SHOW LIST [LIMIT]}} writes items, and {{join SHOW LIST [LIMIT]}} puts commas between them.
// SHOW names a function or a template. {{first LIST LIMIT}} is the start of a list.
type Templates struct {
	all   *template.Template
	funcs template.FuncMap
}

// NewTemplates panics if the source, which is part of the program, has a mistake.
func NewTemplates(source string, funcs ...template.FuncMap) *Templates {
	t := &Templates{}
	t.funcs = template.FuncMap{
		"text": Text, "prose": Prose, "span": Code, "first": first,
		"list": t.lister("- ", "\n- "), "join": t.lister("", ", "),
	}
	for _, more := range funcs {
		maps.Copy(t.funcs, more)
	}
	t.all = template.Must(template.New("").Funcs(t.funcs).Parse(source))
	return t
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Write writes the page of one template in at most limit bytes.
func (t *Templates) Write(w io.Writer, name string, data any, limit int) error {
	text := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(text)
	text.Reset()
	if err := t.all.ExecuteTemplate(text, name, data); err != nil {
		return err
	}
	return parsePage(text.String()).Write(w, limit)
}

func first(list reflect.Value, limit int) reflect.Value { return list.Slice(0, min(list.Len(), limit)) }

func (t *Templates) lister(before, between string) any {
	return func(show string, list reflect.Value, limit ...int) (string, error) {
		text, f := buffers.Get().(*bytes.Buffer), t.funcs[show]
		defer buffers.Put(text)
		text.Reset()
		for i := range list.Len() {
			if i == 0 {
				text.WriteString(before)
			} else {
				text.WriteString(between)
			}
			if len(limit) > 0 && i == limit[0] {
				return text.String() + "…", nil
			} else if ofNode, ok := f.(func(int32) string); ok { // most items, so they are spared reflection
				text.WriteString(ofNode(int32(list.Index(i).Int())))
			} else if f != nil {
				text.WriteString(reflect.ValueOf(f).Call([]reflect.Value{list.Index(i)})[0].String())
			} else if err := t.all.ExecuteTemplate(text, show, list.Index(i)); err != nil {
				return "", err
			}
		}
		return text.String(), nil
	}
}

func parsePage(text string) (p Page) {
	parts := strings.Split(text, "\n## ")
	p.Intro = strings.Split(strings.TrimLeft(parts[0], "\n"), "\n")
	p.Title, p.Intro = strings.TrimPrefix(p.Intro[0], "# "), p.Intro[1:]
	for _, part := range parts[1:] {
		var s Section
		s.Title, part, _ = strings.Cut(part, "\n")
		above, fenced, _ := strings.Cut(part, "\n```mermaid\n")
		s.Diagram, part, _ = strings.Cut(fenced, "\n```\n")
		for line := range strings.SplitSeq(above+"\n"+part, "\n") {
			switch marker, item, _ := strings.Cut(line, " "); {
			case line == "":
			case line == cutMark:
				s.Cut = true
			case marker == "-" || marker == "1.":
				s.Items, s.Numbered = append(s.Items, item), marker == "1."
			case marker == "": // indented
				s.Items[len(s.Items)-1] += "\n" + line
			case s.Items == nil:
				s.Intro = line
			default:
				s.More = line
			}
		}
		p.Sections = append(p.Sections, s)
	}
	return p
}
