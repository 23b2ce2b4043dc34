// Package merge adds a piece to somebody else's file and takes it out again,
// leaving every other byte as it was. It works on text alone, with no disk.
package merge

import (
	"errors"
	"fmt"
	"strings"

	"graph/graph"
)

// Format says how a piece sits in its file.
type Format string

// The formats.
const (
	// Whole pieces are the entire file.
	Whole Format = "file"
	// Markdown and TOML pieces lie between two marker comments.
	Markdown Format = "markdown"
	TOML     Format = "toml"
	// Member is the value at Key in a JSON file, which may have comments.
	Member Format = "member"
	// Item is one element of the array at Key. The last word of Key is not a
	// member's name but text by which the element is known.
	Item Format = "item"
)

// Slot is the place of a piece in a file.
type Slot struct {
	Format Format   `json:"format"`
	Key    []string `json:"key,omitempty"`
}

// Undo is what Remove needs to know of the file as it was before Put. It holds
// none of the file's content, which may be secret.
type Undo struct {
	// Made counts the JSON containers that were created around the piece.
	Made int `json:"made,omitempty"`
	// Blank is the white space that filled the empty file or container.
	Blank string `json:"blank,omitempty"`
}

// editor handles one format, in text that has no byte order mark.
type editor interface {
	get(text string) (piece string, found bool, err error)
	put(text, piece string) (string, Undo, error)
	remove(text string, undo Undo) (string, error)
}

const bom = "\ufeff"

// Get finds the piece, in its Canonical form. It fails if the file does not parse.
func (s Slot) Get(text string) (piece string, found bool, err error) {
	edit, _, text, err := s.open(text)
	if err != nil {
		return "", false, err
	}
	piece, found, err = edit.get(text)
	return s.Canonical(piece), found, err
}

// Put adds the piece, or replaces it where it stands. Undo is set only by adding.
func (s Slot) Put(text, piece string) (string, Undo, error) {
	edit, mark, text, err := s.open(text)
	if err != nil {
		return "", Undo{}, err
	}
	text, undo, err := edit.put(text, piece)
	return mark + text, undo, err
}

// Remove takes out a piece that Get has found.
func (s Slot) Remove(text string, undo Undo) (string, error) {
	edit, mark, text, err := s.open(text)
	if err != nil {
		return "", err
	}
	if s.Format == Whole {
		mark = ""
	}
	undo.Blank = undo.Blank[:len(undo.Blank)-len(strings.TrimLeft(undo.Blank, space))]
	text, err = edit.remove(text, undo)
	return mark + text, err
}

// Canonical drops what git and formatters change without changing the meaning.
func (s Slot) Canonical(piece string) string {
	if s.Format == Member || s.Format == Item {
		return canonicalJSON(piece)
	}
	return strings.TrimSpace(strings.ReplaceAll(piece, "\r\n", "\n"))
}

func (s Slot) open(text string) (edit editor, mark, rest string, err error) {
	if strings.ContainsRune(text, 0) {
		return nil, "", "", errors.New("is UTF-16 or binary; save it as UTF-8")
	}
	rest = strings.TrimPrefix(text, bom)
	mark = text[:len(text)-len(rest)]
	switch {
	case s.Format == Whole:
		edit = whole{}
	case s.Format == Markdown:
		edit = block{graph.InstalledStart, graph.InstalledEnd}
	case s.Format == TOML:
		edit = tomlBlock{block{"# graph:start", "# graph:end"}, s.Key}
	case (s.Format == Member || s.Format == Item) && len(s.Key) > 0:
		edit = jsonSlot{s.Key, s.Format == Item}
	default:
		err = fmt.Errorf("unknown format %q", s.Format)
	}
	return edit, mark, rest, err
}

const space = " \t\r\n"

// newline is the line ending that the text uses.
func newline(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

type whole struct{}

func (whole) get(text string) (string, bool, error)     { return text, text != "", nil }
func (whole) put(_, piece string) (string, Undo, error) { return piece, Undo{}, nil }
func (whole) remove(string, Undo) (string, error)       { return "", nil }
