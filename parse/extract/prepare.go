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
	prepared := l.prepare(text)
	err := l.parsePrepared(text, prepared, tree)
	if first, last := tree.Unbalanced[0], tree.Unbalanced[1]; first > 0 {
		// A Prepare that counts brackets was misled as well, if it treats the rest otherwise without that statement.
		lines, rest := append(syntax.LinesOf(string(text)), uint32(len(text))), bytes.Clone(text)
		Blank(rest[lines[first-1]:lines[last]])
		if again := l.prepare(rest); !bytes.Equal(again[lines[last]:], prepared[lines[last]:]) {
			errorLine := tree.ErrorLine
			err = l.parsePrepared(rest, again, tree)
			tree.ErrorLine = errorLine
		}
	}
	tree.Text = unsafe.String(unsafe.SliceData(text), len(text))
	return err
}

func (l *Language) prepare(text []byte) []byte {
	if prepared := l.Prepare(text, nil); prepared != nil {
		return prepared
	}
	return text
}

func (l *Language) parsePrepared(text, prepared []byte, tree *syntax.Tree) error {
	var failed, ends []uint32
	if l.Separators != nil {
		ends = l.Separators(prepared)
	}
	defer tree.DropSeparators(ends)
	return l.Syntax().ParseOr(syntax.WithSeparators(prepared, ends), tree, func(errorLine uint32) []byte {
		if failed = append(failed, errorLine); len(failed) == maxAttempts {
			return nil
		}
		return syntax.WithSeparators(l.Prepare(text, failed), ends)
	})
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

// PullUp moves the last byte of a stretch of text to its start, and blanks the rest. The line ends make room.
func PullUp(gap []byte) {
	last := gap[len(gap)-1]
	copy(gap[1:], gap)
	Blank(gap)
	gap[0] = last
}
