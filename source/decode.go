package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns the bytes of a file into UTF-8 with LF line ends. A byte order
// mark selects UTF-8 or UTF-16; invalid bytes become U+FFFD.
func Decode(text []byte) (_ []byte, err error) {
	if text = bytes.TrimPrefix(text, []byte("\uFEFF")); !utf8.Valid(text) {
		text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	}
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
