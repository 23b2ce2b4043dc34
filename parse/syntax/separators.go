package syntax

import "slices"

// WithSeparators is a text with a byte put in before each of some ascending offsets: a comma before ")", and
// otherwise a semicolon. Nil stays nil.
func WithSeparators(text []byte, offsets []uint32) []byte {
	if text == nil || len(offsets) == 0 {
		return text
	}
	longer, done := make([]byte, 0, len(text)+len(offsets)), uint32(0)
	for _, at := range offsets {
		separator := byte(';')
		if int(at) < len(text) && text[at] == ')' {
			separator = ','
		}
		longer, done = append(append(longer, text[done:at]...), separator), at
	}
	return append(longer, text[done:]...)
}

// DropSeparators moves the nodes of a text from WithSeparators to where they are in the original.
func (t *Tree) DropSeparators(offsets []uint32) {
	if len(offsets) == 0 {
		return
	}
	added := make([]uint32, len(offsets))
	for i, at := range offsets {
		added[i] = at + uint32(i)
	}
	for _, nodes := range [...][]flat{t.nodes, t.comments} {
		for i := range nodes {
			nodes[i].start, nodes[i].end = without(added, nodes[i].start), without(added, nodes[i].end)
		}
	}
}

// without is an offset less the bytes that were added before it.
func without[Offset ~uint32](added []uint32, offset Offset) Offset {
	before, _ := slices.BinarySearch(added, uint32(offset))
	return offset - Offset(before)
}
