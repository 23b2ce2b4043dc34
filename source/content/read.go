// Package content reads a project's files as text, or says why not.
package content

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/source"
	"graph/source/secret"
	"graph/source/unpack"
)

// The limits on a file that is read, in bytes.
const (
	MaxFileSize   = 8 << 20
	MaxLineLength = 1 << 20
	// MaxKeptSize is for a fragment that `graph ingest` keeps, which may be all that a model added to a large graph.
	MaxKeptSize = 256 << 20
)

// Read returns a file's text as UTF-8 with LF line ends and no byte order mark.
// An error is the reason to skip it.
func Read(root string, e source.Entry) ([]byte, error) { return read(new([]byte), root, e) }

// Skim lends a file's text to search, even if Read refuses it as minified or too large. It passes over a binary file.
func Skim(root string, e source.Entry, search func(text []byte)) (err error) {
	if secret.File(e.Path) {
		return source.ErrSecret
	}
	if e.Stamp.Size > MaxLineLength { // too large to read only to find it binary
		head, _ := Opening(root, e)
		if text, _ := source.Decode(head); isBinary(text) {
			return nil
		}
	}
	buffer := skimBuffers.Get().(*[]byte)
	defer skimBuffers.Put(buffer)
	if *buffer, err = readBounded(*buffer, e.Location(root), maxSkimmedSize); err != nil {
		return err
	}
	text, err := source.Decode(*buffer)
	if err == nil && !isBinary(text) {
		search(text)
	}
	return err
}

const maxSkimmedSize = 64 << 20

var skimBuffers = sync.Pool{New: func() any { return new([]byte) }}

func read(buffer *[]byte, root string, e source.Entry) (text []byte, err error) {
	if secret.File(e.Path) {
		return nil, source.ErrSecret
	}
	if unpack.Handles(e.Path) {
		return readPacked(root, e)
	}
	limit := int64(MaxFileSize)
	if strings.HasSuffix(e.Path, graph.ReadingSuffix) {
		limit = MaxKeptSize
	}
	if *buffer, err = readBounded(*buffer, e.Location(root), limit); err != nil {
		return nil, err
	}
	if text, err = source.Decode(*buffer); err != nil {
		return nil, source.Unreadable(err)
	}
	if reason := faultOf(e.Path, text); reason != "" {
		return nil, errors.New(reason)
	}
	return text, nil
}

// readPacked gives the text of a PDF or Office file, as Markdown.
func readPacked(root string, e source.Entry) ([]byte, error) {
	raw, err := readBounded(nil, e.Location(root), unpack.MaxSize)
	if err != nil {
		return nil, err
	}
	return unpack.Markdown(e.Path, raw)
}

func readBounded(buffer []byte, location string, limit int64) ([]byte, error) {
	file, err := os.OpenFile(location, readFlags, 0)
	if err != nil {
		return nil, source.Unreadable(err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, source.Unreadable(err)
	case !info.Mode().IsRegular():
		return nil, source.ErrIrregular
	case info.Size() > limit:
		return nil, fmt.Errorf("larger than %d MiB", limit>>20)
	}
	// A file that changes size meanwhile gets a new stamp, and so is read again.
	raw := slices.Grow(buffer[:0], int(info.Size()))[:info.Size()]
	n, err := io.ReadFull(file, raw)
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, source.Unreadable(err)
	}
	return raw[:n], nil
}

// Opening returns a file's first bytes, enough for a "#!" line, whatever its size or content.
func Opening(root string, e source.Entry) ([]byte, error) {
	file, err := os.OpenFile(e.Location(root), readFlags, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 256))
}
