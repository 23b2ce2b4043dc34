package search

import (
	"bytes"
	"cmp"
	"slices"

	"graph/graph"
)

type span struct{ start, end int }

// layout divides a file's text among its nodes. It nests them by their spans
// and not by Parent, since a method may stand outside its type.
type layout struct {
	places []place
	order  []int
	open   []int
}

// place is a node's span with its comments. firstInner and next list the nodes
// cut out of it; 0 ends a list.
type place struct {
	span
	firstInner, lastInner, next int
	// comments counts the bytes of the span that come before the node itself.
	comments int
}

func (l *layout) divide(nodes []graph.Node, text []byte) {
	l.places, l.order = append(l.places[:0], place{span: span{0, len(text)}}), l.order[:0]
	for i := 1; i < len(nodes); i++ {
		end := min(int(nodes[i].End), len(text))
		l.places = append(l.places, place{span: span{min(int(nodes[i].Start), end), end}})
		if nodes[i].Kind != graph.SettingKey { // whose words stay with what is around it
			l.order = append(l.order, i)
		}
	}
	slices.SortFunc(l.order, func(a, b int) int {
		return cmp.Or(l.places[a].start-l.places[b].start, l.places[b].end-l.places[a].end, a-b)
	})
	l.open = append(l.open[:0], 0)
	for _, i := range l.order {
		for len(l.open) > 1 && l.places[l.open[len(l.open)-1]].end < l.places[i].end {
			l.open = l.open[:len(l.open)-1]
		}
		l.nest(i, l.open[len(l.open)-1], text)
		l.open = append(l.open, i)
	}
	for i := range nodes {
		if n := &nodes[i]; ownsClosures(n) && !isClosure(nodes, n) {
			l.places[i].firstInner = 0
		}
	}
}

// ownsClosures reports whether what a function's closures do is part of what it does.
// A very long one, such as a component or a module's wrapper, only holds them as a class holds methods.
func ownsClosures(n *graph.Node) bool {
	const longestOwner = 150
	return n.Kind.IsCallable() && n.LastLine-n.FirstLine <= longestOwner
}

// isClosure reports whether a node counts as part of the function around it.
func isClosure(nodes []graph.Node, n *graph.Node) bool {
	outer := &nodes[n.Parent]
	return n.Flags.Has(graph.Local) && (ownsClosures(outer) || !outer.Kind.IsCallable())
}

func (l *layout) nest(inner, outer int, text []byte) {
	in, out := &l.places[inner], &l.places[outer]
	floor := out.start + out.comments
	if out.lastInner == 0 {
		out.firstInner = inner
	} else {
		previous := &l.places[out.lastInner]
		previous.next = inner
		if previous.end < in.start {
			// A comment at the end of a line belongs to that line's node.
			previous.end += max(bytes.IndexByte(text[previous.end:in.start], '\n'), 0)
		}
		floor = previous.end
	}
	out.lastInner = inner
	if floor < in.start {
		in.comments = in.start - floor - commentsStart(text[floor:in.start])
		in.start -= in.comments
	}
}

// commentsStart finds the comment lines that end the text before a node.
func commentsStart(before []byte) int {
	start := bytes.LastIndexByte(before, '\n') + 1
	if start == 0 {
		return len(before)
	}
	for start > 0 {
		above := bytes.LastIndexByte(before[:start-1], '\n') + 1
		if !isComment(bytes.TrimSpace(before[above:start])) {
			break
		}
		start = above
	}
	return start
}

func isComment(line []byte) bool {
	return len(line) > 0 && (line[0] == '/' || line[0] == '*' || line[0] == '#' || bytes.HasPrefix(line, []byte("--")))
}

// eachPiece yields a node's own text: its span without the nodes inside it.
func (l *layout) eachPiece(node int, yield func(span)) {
	rest := l.places[node].span
	for i := l.places[node].firstInner; i != 0; i = l.places[i].next {
		if inner := l.places[i]; inner.start > rest.start {
			yield(span{rest.start, inner.start})
		}
		rest.start = max(rest.start, l.places[i].end)
	}
	if rest.start < rest.end {
		yield(rest)
	}
}
