package extract

import (
	"bytes"
	"unsafe"

	"graph/parse/syntax"
)

// maxAttempts bounds the rewritings of one file that are parsed.
const maxAttempts = 4

func (l *Language) dialectOf(path string, text []byte) *Language {
	if l.Dialect != nil {
		if dialect := l.Dialect(path, text); dialect != nil {
			return dialect
		}
	}
	return l
}

// parse fills a tree from the text as the language prepares it.
func (l *Language) parse(text []byte, tree *syntax.Tree) error {
	if l.Prepare == nil || len(text) == 0 {
		return l.Syntax().Parse(text, tree)
	}
	prepared := l.Prepare(text, nil)
	if prepared == nil {
		prepared = text
	}
	var failed []uint32
	err := l.Syntax().ParseOr(prepared, tree, func(errorLine uint32) []byte {
		if failed = append(failed, errorLine); len(failed) == maxAttempts {
			return nil
		}
		return l.Prepare(text, failed)
	})
	tree.Text = unsafe.String(unsafe.SliceData(text), len(text))
	return err
}

// Repair makes a Prepare that is tried once, after parsing has failed. mend rewrites repaired, a copy of text.
func Repair(mend func(text, repaired []byte)) func([]byte, []uint32) []byte {
	return func(text []byte, failed []uint32) []byte {
		if len(failed) != 1 {
			return nil
		}
		repaired := bytes.Clone(text)
		if mend(text, repaired); bytes.Equal(repaired, text) {
			return nil
		}
		return repaired
	}
}

// Blank turns a stretch of text into spaces, keeping its line ends.
func Blank(text []byte) { syntax.Blank(text) }
