package page

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"sync"

	"github.com/klauspost/compress/zlib"

	"graph/graph"
)

// section is a named part of the page's data.
type section struct {
	name     string
	appendTo func([]byte) []byte
}

// pack compresses each section into a script element that no browser runs.
// As base64, text from the repository cannot be taken for markup.
func pack(sections []section) ([]template.HTML, error) {
	const level = 3
	elements, failures := make([]template.HTML, len(sections)), make([]error, len(sections))
	packers := sync.Pool{New: func() any {
		zip, _ := zlib.NewWriterLevel(nil, level) // fails only for an invalid level
		return &packer{zip: zip}
	}}
	graph.Parallel(len(sections), func(i int) {
		p := packers.Get().(*packer)
		defer packers.Put(p)
		p.raw = sections[i].appendTo(p.raw[:0])
		p.compressed.Reset()
		p.zip.Reset(&p.compressed)
		_, err := p.zip.Write(p.raw)
		failures[i] = errors.Join(err, p.zip.Close())
		p.raw = append(p.raw[:0], `<script type="application/zlib" id="data-`+sections[i].name+`">`...)
		p.raw = append(base64.StdEncoding.AppendEncode(p.raw, p.compressed.Bytes()), "</script>"...)
		elements[i] = template.HTML(p.raw)
	})
	return elements, errors.Join(failures...)
}

// packer holds the buffers that one section after another can use.
type packer struct {
	raw        []byte
	compressed bytes.Buffer
	zip        *zlib.Writer
}
