package document

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"graph/graph"
	"graph/parse/extract"
)

// NoteHeader is the front matter of a note or a saved answer. But for Symbols, its fields are graphify's.
type NoteHeader struct {
	Type        string   `yaml:"type"`
	Date        string   `yaml:"date"`
	Question    string   `yaml:"question,omitempty"`
	Contributor string   `yaml:"contributor"`
	Outcome     string   `yaml:"outcome,omitempty"`
	Correction  string   `yaml:"correction,omitempty"`
	SourceNodes []string `yaml:"source_nodes,flow,omitempty"`
	// Symbols are the source nodes as they were when the note was written.
	Symbols []graph.Pin `yaml:"symbols,omitempty"`
}

// The headings of a note's body.
const (
	AnswerHeading = "## Answer"
	NodesHeading  = "## Source Nodes"
)

// maxNoteText is how much of a note answers can show.
const maxNoteText = 600

// readNote makes the document one Note node, if its front matter is a note's.
func (o *outline) readNote(front []byte) {
	var header NoteHeader
	if !bytes.Contains(front, []byte("contributor:")) || yaml.Unmarshal(front, &header) != nil || header.Type == "" {
		return
	}
	if header.Question == "" && header.Type != "note" {
		return
	}
	_, body := frontMatter(o.text)
	text := noteText(string(body))
	if header.Correction != "" {
		text = "Corrected: " + header.Correction + " Was: " + text
	} else if header.Outcome == "dead_end" {
		text = "Dead end: " + text
	}
	pins := header.Symbols
	if len(pins) == 0 {
		for _, label := range header.SourceNodes {
			pins = append(pins, graph.Pin{Target: label})
		}
	}
	o.language = graph.NoteLanguage
	o.begin(0, graph.Node{
		Kind: graph.Note, Name: extract.OneLine(cmp.Or(header.Question, text, header.Type), maxTitle),
		Qualified: "note",
		Doc:       extract.OneLine(text, maxNoteText),
		Signature: graph.PinSignature(extract.OneLine(header.Type+" "+header.Date, maxTitle), pins...),
	}, len(o.text)-len(bytes.TrimLeft(body, "\n")))
	for _, pin := range pins {
		if pin.Digest != "" {
			o.mention(graph.ByID, pin.Target, int(o.nodes[1].Start))
		} else {
			o.code(pin.Target, int(o.nodes[1].Start))
		}
	}
}

// noteText is the answer, or else the whole body, without the list of nodes.
func noteText(written string) string {
	// Editors leave spaces, some of them invisible, in and after a heading.
	var tidy strings.Builder
	for line := range strings.Lines("\n" + written) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if len(words) > 0 && words[0] == "##" {
			line = strings.Join(words, " ") + "\n"
		}
		tidy.WriteString(line)
	}
	body := tidy.String()
	if _, answer, found := strings.Cut(body, "\n"+AnswerHeading+"\n"); found {
		body = answer
	}
	for _, heading := range [...]string{NodesHeading, "## Outcome"} {
		body, _, _ = strings.Cut(body, "\n"+heading+"\n")
	}
	return strings.TrimSpace(body)
}
