// Package memory keeps what people and agents add to a graph: notes, saved
// answers and readings. Each is a plain file beside the outputs, which the
// pipeline reads like any other input and no build deletes.
package memory

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"graph/graph"
	"graph/parse/document"
	"graph/parse/nodelink"
	"graph/parse/reading"
	"graph/query"
	"graph/store/output"
)

// Folder, within the output folder, holds the notes.
const Folder = "memory"

// Folders lists those of the output folder that are inputs.
func Folders() []string { return []string{Folder, reading.Folder} }

// MaxNote is the longest note, in bytes.
const MaxNote = 256 << 10

// Note is a decision, or with a Question the answer to it.
type Note struct {
	document.NoteHeader
	Text string
}

// Check refuses a note that is empty, too long or not text.
func (n *Note) Check() error {
	all := n.Question + n.Text + n.Correction
	switch {
	case strings.TrimSpace(n.Text) == "":
		return errors.New("the text is empty")
	case len(all) > MaxNote:
		return fmt.Errorf("the text is longer than %d KiB", MaxNote>>10)
	case !utf8.ValidString(all) || strings.Contains(all, "\x00"):
		return errors.New("the text is not UTF-8")
	}
	return nil
}

// Pin ties the note to its SourceNodes as they are now. Strict makes a missing or ambiguous name an error.
func (n *Note) Pin(g *graph.Graph, strict bool) (warnings []string, err error) {
	n.Symbols = nil
	for _, name := range n.SourceNodes {
		match, err := query.Lookup(g, name)
		if err != nil && strict {
			return nil, err
		} else if err != nil {
			warnings = append(warnings, fmt.Sprintf("%q names no single symbol, so the answer is not tied to it", name))
			continue
		}
		if match.Note != "" {
			warnings = append(warnings, match.Note)
		}
		pin := query.PinSymbol(g, match.Node)
		if match.Node.File() != graph.Outside && !slices.Contains(n.Symbols, pin) {
			n.Symbols = append(n.Symbols, pin)
		}
	}
	return warnings, nil
}

// Save writes the note to a new file, and returns its path. The name is random in part, so writers never collide.
func (n *Note) Save(folder string, now time.Time) (string, error) {
	n.Date, n.Contributor = now.UTC().Format(time.RFC3339), "graph"
	header, err := yaml.Marshal(n.NoteHeader)
	if err != nil {
		return "", err
	}
	prefix, title, body := "note", n.Text, strings.TrimSpace(n.Text)+"\n"
	if n.Question != "" {
		prefix, title = "query", n.Question
		body = "# Q: " + strings.Join(strings.Fields(title), " ") + "\n\n" + document.AnswerHeading + "\n\n" + body
	}
	if len(n.SourceNodes) > 0 {
		body += "\n" + document.NodesHeading + "\n\n- " + strings.Join(n.SourceNodes, "\n- ") + "\n"
	}
	name := prefix + now.UTC().Format("_20060102_150405_") + slug(title) + "_" + strings.ToLower(rand.Text()[:8])
	return output.Keep(folder, name+".md", "---\n"+string(header)+"---\n\n"+body)
}

func slug(title string) string {
	const longest = 40
	return strings.Trim(strings.TrimSuffix(query.Shorten(nodelink.NormalID(title), longest), "..."), "_")
}
