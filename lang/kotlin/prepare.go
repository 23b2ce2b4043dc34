package kotlin

import (
	"bytes"

	e "graph/parse/extract"
	"graph/source/lazy"
)

// lateConstructor matches from the end of a class's name to a primary constructor on a later line.
var lateConstructor = lazy.Regexp(
	`class \w+(?:<[^\n{(]*>)?(\n(?:\s*(?:@[\w.]+(?:\([^\n]*\))?|public|private|protected|internal))*\s*constructor\()`)

var parameterAnnotation = lazy.Regexp(`(?:, |\w\(|  )@\w+ `)

// prepare rewrites the newer syntax that the grammar does not know.
// After an error it also hides the annotations of parameters.
func prepare(text []byte, failed []uint32) []byte {
	switch len(failed) {
	case 0:
	case 1:
		text = parameterAnnotation().ReplaceAllFunc(text, func(match []byte) []byte {
			return append(match[:2:2], bytes.Repeat([]byte(" "), len(match)-2)...)
		})
	default:
		return nil
	}
	for _, pair := range [...][2]string{
		{"fun interface ", "interface     "}, {"..<", ".. "}, {" annotation ->", " Annotation ->"},
		{" annotation.", " Annotation."},
	} {
		if bytes.Contains(text, []byte(pair[0])) {
			text = bytes.ReplaceAll(text, []byte(pair[0]), []byte(pair[1]))
		}
	}
	if !bytes.Contains(text, []byte("constructor(")) {
		return text
	}
	text = bytes.Clone(text)
	for _, match := range lateConstructor().FindAllSubmatchIndex(text, -1) {
		// The bracket moves up to the name, and the line ends make room for it.
		gap := text[match[2]:match[3]]
		copy(gap[1:], gap)
		e.Blank(gap)
		gap[0] = '('
	}
	return text
}
