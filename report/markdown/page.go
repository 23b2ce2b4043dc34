package markdown

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Page is a title and sections, all of them Markdown already.
type Page struct {
	Title    string
	Intro    []string // paragraphs
	Sections []Section
}

// Section is a heading over a diagram or a list. One with neither is left out.
type Section struct {
	Title, Intro string
	// Diagram is Mermaid source, without its last line end.
	Diagram  string
	Items    []string
	Numbered bool
	// More follows the list if that is cut, or has to be.
	More string
	Cut  bool
}

// Unlimited is the limit for a page of any size.
const Unlimited = math.MaxInt

// Write writes the page in at most limit bytes, by shortening its longest sections.
func (p Page) Write(w io.Writer, limit int) error {
	head := "# " + p.Title + "\n"
	for _, paragraph := range p.Intro {
		if paragraph != "" {
			head += "\n" + paragraph + "\n"
		}
	}
	sections, texts := slices.Clone(p.Sections), make([]string, len(p.Sections))
	size := len(head)
	for i := range sections {
		texts[i] = sections[i].text()
		size += len(texts[i])
	}
	for size > limit && size > len(head) {
		i := slices.Index(texts, slices.MaxFunc(texts, func(a, b string) int { return len(a) - len(b) }))
		sections[i].shorten()
		size -= len(texts[i])
		texts[i] = sections[i].text()
		size += len(texts[i])
	}
	_, err := io.WriteString(w, strings.Join(slices.Insert(texts, 0, head), ""))
	return err
}

func (s *Section) shorten() {
	if len(s.Items) > 0 {
		s.Items, s.Cut = s.Items[:len(s.Items)-1], true
	} else {
		s.Diagram = ""
	}
}

func (s *Section) text() string {
	if len(s.Items) == 0 && s.Diagram == "" {
		return ""
	}
	text := make([]string, 0, 3*len(s.Items)+5)
	text = append(text, "\n## "+s.Title+"\n")
	if s.Intro != "" {
		text = append(text, "\n"+s.Intro+"\n")
	}
	if s.Diagram != "" {
		text = append(text, "\n```mermaid\n"+s.Diagram+"\n```\n")
	}
	if len(s.Items) > 0 {
		text = append(text, "\n")
	}
	for i, item := range s.Items {
		marker := "- "
		if s.Numbered {
			marker = strconv.Itoa(i+1) + ". "
		}
		text = append(text, marker, item, "\n")
	}
	if s.Cut && s.More != "" {
		text = append(text, "\n"+s.More+"\n")
	}
	return strings.Join(text, "")
}
