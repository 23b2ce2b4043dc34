package extract

import (
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
)

func (x *Extractor) finishNodes() []graph.Node {
	nodes := make([]graph.Node, len(x.declared))
	for i, d := range x.declared {
		if d.Outer.Exists() {
			x.finishNode(d)
		}
		nodes[i] = d.Node
	}
	nodes[0].End, nodes[0].LastLine = uint32(len(x.Tree.Text)), LineCount(x.Tree.Text)
	nodes = x.withRationale(nodes)
	Seal(nodes, x.Tree.Text)
	return nodes
}

// finishNode gives a declaration its span, and a signature and doc if the language has set none.
func (x *Extractor) finishNode(d *Declaration) {
	d.Start, d.End = d.Outer.Start(), d.Outer.End()
	d.Line, d.FirstLine, d.LastLine = d.NameAt.Or(d.Syntax).Line(), d.Outer.Line(), d.Outer.LastLine()
	if len(d.overloads) > 0 {
		first, last := d.overloads[0].Outer, d.overloads[len(d.overloads)-1].Outer
		d.Start, d.FirstLine = first.Start(), first.Line()
		d.End, d.LastLine = max(d.End, last.End()), max(d.LastLine, last.LastLine())
	}
	if d.End > d.Start && x.Tree.Text[d.End-1] == '\n' && d.LastLine > d.Line {
		d.End, d.LastLine = d.End-1, d.LastLine-1
	}
	if d.Through.Exists() {
		d.End, d.LastLine = d.Through.End(), d.Through.LastLine()
	}
	if d.Signature == "" {
		d.Signature = x.header(d)
	}
	if d.Doc == "" {
		d.Doc = Summary(d.Comment)
	}
}

// Seal hides the secrets in a file's nodes, and gives them keys and digests from their qualified names and spans.
func Seal(nodes []graph.Node, text string) {
	redact(nodes)
	taken := make(map[uint32]bool, len(nodes))
	taken[0] = true
	// done is how far each node's own text has been digested.
	done := make([]uint32, len(nodes))
	digest := func(i, end uint32) {
		if own := strings.TrimSpace(text[done[i]:end]); own != "" {
			nodes[i].Digest = uint32(xxh3.HashStringSeed(own, uint64(nodes[i].Digest)))
		}
	}
	for i := 1; i < len(nodes); i++ {
		n := &nodes[i]
		for n.Key = uint32(xxh3.HashString(n.Qualified)); taken[n.Key]; {
			n.Key++
		}
		taken[n.Key], done[i] = true, n.Start
		if n.Start >= done[n.Parent] && n.End <= nodes[n.Parent].End {
			digest(n.Parent, n.Start)
			done[n.Parent] = n.End
		}
	}
	for i := range nodes {
		digest(uint32(i), nodes[i].End)
	}
}
