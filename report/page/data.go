package page

import (
	"encoding/binary"
	"encoding/json"
	"html/template"
	"math"
	"strconv"
	"strings"

	"graph/graph"
)

// detailRun is how many nodes share a section of signatures and docs. The
// script unpacks such a section only when it shows one of them.
const detailRun = 4096

// encoder turns a graph into the sections that script/data/load.js reads. Most
// are columns, which compress well: a varint or a NUL-ended string for each
// node or edge.
type encoder struct {
	graph      *graph.Dense
	clustering *graph.Clustering
	modules    *modules
	kept       selection
	options    Options
}

func (e *encoder) sections() ([]template.HTML, error) {
	index, err := json.Marshal(e.index())
	if err != nil {
		return nil, err
	}
	d := e.graph
	sections := []section{
		{"edges", e.edges},
		{"index", func(b []byte) []byte { return append(b, index...) }},
		{"name", e.texts(func(node int32) string { return d.Nodes[node].Name })},
		{"qualified", e.texts(e.irregularQualified)},
		{"kind", e.numbers(func(node int32) int { return int(d.Nodes[node].Kind) })},
		{"parent", e.numbers(e.parentStep)},
		{"line", e.numbers(e.lineStep)},
		{"span", e.numbers(e.span)},
		{"module", e.numbers(func(node int32) int { return int(e.modules.of[node]) })},
		{"rank", e.numbers(e.coarseRank)},
		{"role", e.numbers(e.role)},
		{"unresolved", e.unresolved},
	}
	for start := 0; start < len(e.kept.nodes); start += detailRun {
		run := e.kept.nodes[start:min(start+detailRun, len(e.kept.nodes))]
		sections = append(sections, section{"details" + strconv.Itoa(start/detailRun), e.details(run)})
	}
	return pack(sections)
}

func (e *encoder) numbers(of func(node int32) int) func([]byte) []byte {
	return func(b []byte) []byte {
		for _, node := range e.kept.nodes {
			b = appendNumber(b, of(node))
		}
		return b
	}
}

func (e *encoder) texts(of func(node int32) string) func([]byte) []byte {
	return func(b []byte) []byte {
		for _, node := range e.kept.nodes {
			b = appendText(b, of(node))
		}
		return b
	}
}

func (e *encoder) details(run []int32) func([]byte) []byte {
	return func(b []byte) []byte {
		for _, node := range run {
			n, signature := e.graph.Nodes[node], ""
			if !n.Kind.IsProse() { // a note's signature is for internal use
				signature = n.Signature
			}
			b = appendText(appendText(b, signature), n.Doc)
		}
		return b
	}
}

// irregularQualified is empty where the script can join the parent's name and the node's own.
func (e *encoder) irregularQualified(node int32) string {
	n := e.graph.Nodes[node]
	rest, ok := n.Qualified, true
	if owner := e.graph.Nodes[e.graph.Parent(node)].Qualified; owner != "" {
		rest, ok = strings.CutPrefix(rest, owner+".")
	}
	if ok && rest == n.Name {
		return ""
	}
	return n.Qualified
}

// parentStep is the distance back to a node's parent.
func (e *encoder) parentStep(node int32) int {
	return int(e.kept.position[node] - e.kept.position[e.graph.Parent(node)])
}

// lineStep is the distance from the line of the node before.
func (e *encoder) lineStep(node int32) int {
	line := int(e.graph.Nodes[node].Line)
	if position := e.kept.position[node]; position > 0 {
		line -= int(e.graph.Nodes[e.kept.nodes[position-1]].Line)
	}
	return line
}

// span is the number of lines that a node covers.
func (e *encoder) span(node int32) int {
	n := e.graph.Nodes[node]
	if n.Kind == graph.KindFile {
		return int(e.graph.FileOf(node).Lines)
	}
	return int(n.LastLine) - int(n.FirstLine) + 1
}

// role has bit 0 set for test code, bit 1 for generated or vendored code, and bit 2 for prose.
func (e *encoder) role(node int32) int {
	file := e.graph.FileOf(node)
	foreign := file.Traits&(graph.Generated|graph.Vendored) != 0
	return bit(e.graph.IsTest(node)) | bit(foreign)<<1 | bit(file.IsProse())<<2
}

// coarseRank is a logarithm with four steps to each doubling, which is enough to order lists.
func (e *encoder) coarseRank(node int32) int {
	return int(math.Float32bits(float32(e.options.Rank[node])) >> 21)
}

// unresolved counts, for each method, the calls of its name on unknown receivers.
func (e *encoder) unresolved(b []byte) []byte {
	calls := map[string]int{}
	for i := range e.graph.Files {
		for _, site := range e.graph.Files[i].Unresolved {
			calls[site.Name]++
		}
	}
	return e.numbers(func(node int32) int {
		if n := e.graph.Nodes[node]; n.Kind == graph.Method {
			return calls[n.Name]
		}
		return 0
	})(b)
}

// edges holds four columns, one after another: each node's number of edges,
// and each edge's target, type and line. A target counts from the one before,
// and a line from that of the source. All relations of prose are written as Mentions, their first.
func (e *encoder) edges(degrees []byte) []byte {
	d := e.graph
	var targets, types, lines []byte
	previous := int32(0)
	for _, node := range e.kept.nodes {
		degree := 0
		for _, edge := range e.edgesFrom(node) {
			target := e.kept.position[edge.To]
			if target == absent || edge.Relation.IsStructural() && d.Parent(edge.To) == node {
				continue
			}
			line := 0
			if edge.Site == d.Nodes[node].File {
				line = int(edge.Line) - int(d.Nodes[node].Line)
			}
			targets = appendNumber(targets, int(target-previous))
			relation := int(min(edge.Relation, graph.Mentions))
			types = appendNumber(types, relation<<1|bit(edge.Confidence != graph.Extracted))
			lines = appendNumber(lines, line)
			previous = target
			degree++
		}
		degrees = appendNumber(degrees, degree)
	}
	return append(append(append(degrees, targets...), types...), lines...)
}

func (e *encoder) edgesFrom(node int32) []graph.DenseEdge {
	if e.graph.FileOf(node).IsProse() {
		return e.graph.AllOut(node)
	}
	return e.graph.Out(node)
}

func appendNumber(b []byte, n int) []byte { return binary.AppendVarint(b, int64(n)) }

func appendText(b []byte, text string) []byte {
	return append(append(b, strings.ReplaceAll(text, "\x00", "\uFFFD")...), 0)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
