package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"graph/graph"
	"graph/index/output"
	"graph/index/scan/unpack"
)

// The limits on a file that is read, in bytes.
const (
	MaxFileSize   = 8 << 20
	MaxLineLength = 1 << 20
	// MaxKeptSize is for a fragment that `graph ingest` keeps, which may be all that a model added to a large graph.
	MaxKeptSize = 256 << 20
)

const (
	reasonSecret    = "may hold secrets"
	reasonIrregular = "not a regular file"
	reasonVanished  = "vanished while being indexed"
	// reasonUnreadable is followed by the system's error.
	reasonUnreadable = "unreadable: "
)

// SkipError says why a file is left out of the graph.
type SkipError struct{ Reason string }

func (e *SkipError) Error() string { return e.Reason }

// Read returns a file's text as UTF-8 with LF line ends and no byte order mark.
// Every error is a *SkipError.
func Read(root string, e Entry) ([]byte, error) {
	return new(buffers).read(root, e, unicode.UTF8.NewDecoder())
}

// Skim is a faster Read for searching. It leaves invalid bytes as they are, and only lends the text.
func Skim(root string, e Entry, search func(text []byte)) error {
	b := skimBuffers.Get().(*buffers)
	defer skimBuffers.Put(b)
	text, err := b.read(root, e, transform.Nop)
	if err == nil {
		search(text)
	}
	return err
}

// buffers hold a file's bytes and its text.
type buffers struct{ raw, text []byte }

var skimBuffers = sync.Pool{New: func() any { return new(buffers) }}

// read decodes with unmarked if the file has no byte order mark.
func (b *buffers) read(root string, e Entry, unmarked transform.Transformer) (_ []byte, err error) {
	if Secret(e.Path) {
		return nil, &SkipError{reasonSecret}
	}
	if unpack.Handles(e.Path) {
		return readPacked(root, e)
	}
	limit := int64(MaxFileSize)
	if strings.HasSuffix(e.Path, graph.ReadingSuffix) {
		limit = MaxKeptSize
	}
	if b.raw, err = readBounded(b.raw, e.Location(root), limit); err != nil {
		return nil, err
	}
	if b.text, err = decode(b.text, b.raw, unmarked); err != nil {
		return nil, &SkipError{unreadable(err)}
	}
	if reason := faultOf(e.Path, b.text); reason != "" {
		return nil, &SkipError{reason}
	}
	return b.text, nil
}

// Decode turns the bytes of a file into UTF-8 with LF line ends. A byte order
// mark selects UTF-8 or UTF-16; invalid bytes become U+FFFD.
func Decode(raw []byte) ([]byte, error) { return decode(nil, raw, unicode.UTF8.NewDecoder()) }

func decode(buffer, raw []byte, unmarked transform.Transformer) ([]byte, error) {
	text, _, err := transform.Append(unicode.BOMOverride(unmarked), slices.Grow(buffer[:0], len(raw)), raw)
	if bytes.IndexByte(text, '\r') >= 0 {
		// Beside LF, a lone CR ends no line: git and compilers do not count it.
		end := "\r\n"
		if bytes.IndexByte(text, '\n') < 0 {
			end = "\r"
		}
		text = bytes.ReplaceAll(text, []byte(end), []byte("\n"))
	}
	return text, err
}

// readPacked gives the text of a PDF or Office file, as Markdown.
func readPacked(root string, e Entry) ([]byte, error) {
	raw, err := readBounded(nil, e.Location(root), unpack.MaxSize)
	if err != nil {
		return nil, err
	}
	text, err := unpack.Markdown(e.Path, raw)
	if err != nil {
		return nil, &SkipError{err.Error()}
	}
	return text, nil
}

func readBounded(buffer []byte, location string, limit int64) ([]byte, error) {
	file, err := os.OpenFile(location, readFlags, 0)
	if err != nil {
		return nil, &SkipError{unreadable(err)}
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, &SkipError{unreadable(err)}
	case !info.Mode().IsRegular():
		return nil, &SkipError{reasonIrregular}
	case info.Size() > limit:
		return nil, &SkipError{fmt.Sprintf("larger than %d MiB", limit>>20)}
	}
	// A file that changes size meanwhile gets a new stamp, and so is read again.
	raw := slices.Grow(buffer[:0], int(info.Size()))[:info.Size()]
	n, err := io.ReadFull(file, raw)
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, &SkipError{unreadable(err)}
	}
	return raw[:n], nil
}

// Opening returns a file's first bytes, enough for a "#!" line, whatever its size or content.
func Opening(root string, e Entry) ([]byte, error) {
	file, err := os.OpenFile(e.Location(root), readFlags, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 256))
}

func unreadable(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return reasonVanished
	}
	return reasonUnreadable + output.Cause(err).Error()
}

// IsUnreadable reports whether the system kept the file from being read, and so nothing is known of its text.
func (s Skip) IsUnreadable() bool {
	return s.Reason == reasonVanished || strings.HasPrefix(s.Reason, reasonUnreadable)
}
