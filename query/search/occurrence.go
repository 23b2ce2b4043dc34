package search

import "graph/graph"

// occurrence is the Value of a posting in graph.Terms: where a word stands in
// one node, and as much about the node as the first pass of ranking needs.
//
//	bits 0-16   the node's index in its file
//	bits 17-18  its role
//	bit  19     set for test code
//	bits 20-23  the size class of its text
//	bits 24-26  the class of how often the word is in that text
//	bit  27     the word is in the first paragraph of its documentation
//	bit  28     the word is in its owner's name (for a file, in a folder's)
//	bits 29-31  the number of words in its name, if the word is one of them
type occurrence uint32

const (
	maxNodes   = 1 << roleShift
	roleShift  = 17
	sizeShift  = 20
	countShift = 24
	nameShift  = 29

	inTest  occurrence = 1 << 19
	inDoc   occurrence = 1 << 27
	inOwner occurrence = 1 << 28
)

// The least number of words, and of occurrences, in each class.
var (
	sizeClasses  = [16]int{0, 4, 7, 12, 19, 30, 48, 76, 120, 190, 300, 480, 760, 1200, 1900, 3000}
	countClasses = [8]int{0, 1, 2, 3, 4, 6, 10, 20}
)

func classIn(classes []int, n int) (class occurrence) {
	for int(class)+1 < len(classes) && classes[class+1] <= n {
		class++
	}
	return class
}

// role groups the kinds of node that rank alike.
type role uint8

const (
	roleFile role = iota
	roleType
	roleCallable
	roleData
)

func roleOf(n *graph.Node) role {
	switch {
	case n.Kind == graph.KindFile:
		return roleFile
	case n.Kind.IsData() || n.Kind == graph.Macro && n.FirstLine == n.LastLine:
		return roleData
	case n.Kind.IsType() || n.Kind == graph.Namespace:
		return roleType
	default:
		return roleCallable
	}
}

// describeNode is the part of an occurrence that all words of a node share.
func describeNode(index int, n *graph.Node, textWords int) occurrence {
	o := occurrence(index) | occurrence(roleOf(n))<<roleShift | classIn(sizeClasses[:], textWords)<<sizeShift
	if n.Flags.Has(graph.Test | graph.TestSupport) {
		o |= inTest
	}
	return o
}

func inName(words int) occurrence { return occurrence(min(words, 7)) << nameShift }

func inText(count uint32) occurrence { return classIn(countClasses[:], int(count)) << countShift }

func (o occurrence) node() int      { return int(o % maxNodes) }
func (o occurrence) role() role     { return role(o >> roleShift & 3) }
func (o occurrence) nameWords() int { return int(o >> nameShift) }
func (o occurrence) count() float32 { return float32(countClasses[o>>countShift&7]) }
func (o occurrence) size() int      { return int(o >> sizeShift & 15) }
