package page

import (
	"bytes"
	"encoding/base64"
	"errors"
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
func pack(sections []section) ([]string, error) {
	const level = 3
	elements, failures := make([]string, len(sections)), make([]error, len(sections))
	compressors := sync.Pool{New: func() any {
		zip, _ := zlib.NewWriterLevel(nil, level) // fails only for an invalid level
		return zip
	}}
	graph.Parallel(len(sections), func(i int) {
		var compressed bytes.Buffer
		zip := compressors.Get().(*zlib.Writer)
		defer compressors.Put(zip)
		zip.Reset(&compressed)
		_, err := zip.Write(sections[i].appendTo(nil))
		failures[i] = errors.Join(err, zip.Close())
		elements[i] = `<script type="application/zlib" id="data-` + sections[i].name + `">` +
			base64.StdEncoding.EncodeToString(compressed.Bytes()) + "</script>"
	})
	return elements, errors.Join(failures...)
}
