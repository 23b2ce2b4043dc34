package word

import "bytes"

// Cursor finds the lines of some offsets in a text, which must not go back.
type Cursor struct {
	Text []byte
	// Line is the present one, with its newline. It has a Number from 1, and begins at Start.
	Line   []byte
	Number uint32
	Start  int
}

// MoveTo goes to the line of an offset.
func (c *Cursor) MoveTo(offset int) *Cursor {
	next := c.Start + len(c.Line)
	if offset < next {
		return c
	}
	c.Start = bytes.LastIndexByte(c.Text[:offset], '\n') + 1
	c.Number += 1 + uint32(bytes.Count(c.Text[next:c.Start], []byte("\n")))
	c.Line = c.Text[c.Start:]
	if length := bytes.IndexByte(c.Line, '\n'); length >= 0 {
		c.Line = c.Line[:length+1]
	}
	return c
}

// InComment reports whether the present line is all prose. Outside a block comment, a leading star multiplies.
func (c *Cursor) InComment() bool {
	if before := c.Text[:c.Start]; bytes.HasPrefix(bytes.TrimSpace(c.Line), []byte("*")) {
		opening := bytes.LastIndex(before, []byte("/*"))
		return opening >= 0 && !bytes.Contains(before[opening:], []byte("*/")) && IsComment(c.Line)
	}
	return IsComment(c.Line)
}
