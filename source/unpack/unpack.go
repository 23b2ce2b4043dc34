// Package unpack turns PDF, Word and Excel files into Markdown, within limits
// that hold however a file was made. A child process does the work, since Go
// cannot recover from a huge allocation or a full stack, nor stop a loop.
package unpack

import (
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"graph/source/secret"
)

// The limits on one document, in bytes.
const (
	// MaxSize bounds the file, MaxUnpacked all that is inflated from it, and MaxText the result.
	MaxSize     = 50 << 20
	MaxUnpacked = 64 << 20
	MaxText     = 8 << 20
)

var (
	errEncrypted = errors.New("encrypted")
	errInflates  = fmt.Errorf("unpacks to more than %d MiB", MaxUnpacked>>20)
	errTooLong   = fmt.Errorf("has more than %d MiB of text", MaxText>>20)
	// ErrNoText means that a document is empty, or holds only pictures.
	ErrNoText = errors.New("has no text: see 'graph ingest --pending'")
)

func converterOf(filePath string) func([]byte, *markdown) error {
	switch strings.ToLower(path.Ext(filePath)) {
	case ".pdf":
		return convertPDF
	case ".docx":
		return convertWord
	case ".xlsx":
		return convertExcel
	}
	return nil
}

// Handles reports whether the file at this path is one for Markdown.
func Handles(filePath string) bool { return converterOf(filePath) != nil }

// convert is the child's side of Markdown. It hides the secrets, so that the limits cover that work too.
func convert(filePath string, raw []byte) (text []byte, err error) {
	m := &markdown{}
	defer func() {
		// The PDF library reports faults by panicking.
		if recover() != nil {
			err = errors.New("panic")
		}
		switch {
		case m.failure != nil:
			text, err = nil, m.failure
		case errors.Is(err, errEncrypted):
		case err != nil:
			text, err = nil, fmt.Errorf("corrupt, or not a %s file", strings.ToLower(path.Ext(filePath)))
		case !m.hasText:
			text, err = nil, ErrNoText
		}
	}()
	if err = converterOf(filePath)(raw, m); err != nil {
		return nil, err
	}
	if text = []byte(secret.RedactDocument(filePath, string(m.text))); len(text) > MaxText {
		m.fail(errTooLong)
	}
	return text, nil
}

// markdown gathers the result, and counts the work done for it.
type markdown struct {
	text     []byte
	hasText  bool
	unpacked int
	// failure is the first limit that was passed.
	failure error
}

func (m *markdown) heading(level int, title string) {
	m.write(strings.Repeat("#", level) + " " + strings.Join(strings.Fields(title), " "))
}

// paragraph keeps text from being taken for a heading, a fence or a list.
func (m *markdown) paragraph(text string) {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return
	}
	if strings.Contains("#~-=+*<>", text[:1]) || strings.HasPrefix(text, "```") {
		text = `\` + text
	}
	m.hasText = true
	m.write(text)
}

func (m *markdown) write(block string) {
	if len(m.text)+len(block) > MaxText {
		m.fail(errTooLong)
		return
	}
	m.text = append(append(m.text, strings.ToValidUTF8(block, "")...), "\n\n"...)
}

func (m *markdown) fail(err error) {
	if m.failure == nil {
		m.failure = err
	}
}

// metered charges what is read to the document's allowance.
type metered struct {
	io.Reader
	*markdown
}

func (r metered) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if r.unpacked += n; r.unpacked > MaxUnpacked {
		r.fail(errInflates)
	}
	if r.failure != nil {
		return 0, r.failure
	}
	return n, err
}
