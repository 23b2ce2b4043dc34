package graph

import "math/bits"

// chains finds the items of a list that may have a NodeID, in the list's order.
// It fills much faster than a map, which counts where a file is asked one thing.
type chains struct {
	// heads and next hold an item's index plus one, or 0 at the end of a chain.
	heads, next []int32
}

// fill does nothing the second time.
func (c *chains) fill(count int, idAt func(i int) NodeID) {
	if c.heads != nil {
		return
	}
	size := 1 << bits.Len(uint(count))
	cells := make([]int32, size+count)
	c.heads, c.next = cells[:size], cells[size:]
	for i := count - 1; i >= 0; i-- {
		head := c.head(idAt(i))
		c.next[i], *head = *head, int32(i+1)
	}
}

func (c *chains) head(id NodeID) *int32 { return &c.heads[int(NodeKey(id))&(len(c.heads)-1)] }

// first and after give -1 at the end.
func (c *chains) first(id NodeID) int { return int(*c.head(id)) - 1 }
func (c *chains) after(i int) int     { return int(c.next[i]) - 1 }
