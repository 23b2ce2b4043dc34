package graph

import "math/bits"

// idIndex is a chained hash table of the items of a list by NodeID. It yields candidates, in the list's order.
// It fills much faster than a map, which matters where a file is asked only one thing.
type idIndex struct {
	// heads and next hold an item's index plus one, or 0 at the end of a chain.
	heads, next []int32
}

// fill does nothing the second time.
func (x *idIndex) fill(count int, idAt func(i int) NodeID) {
	if x.heads != nil {
		return
	}
	size := 1 << bits.Len(uint(count))
	cells := make([]int32, size+count)
	x.heads, x.next = cells[:size], cells[size:]
	for i := count - 1; i >= 0; i-- {
		head := x.head(idAt(i))
		x.next[i], *head = *head, int32(i+1)
	}
}

func (x *idIndex) head(id NodeID) *int32 { return &x.heads[int(NodeKey(id))&(len(x.heads)-1)] }

// first and after give -1 at the end.
func (x *idIndex) first(id NodeID) int { return int(*x.head(id)) - 1 }
func (x *idIndex) after(i int) int     { return int(x.next[i]) - 1 }
