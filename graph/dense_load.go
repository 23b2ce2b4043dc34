package graph

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"
)

// NewDense loads everything from a source.
func NewDense(source Source) *Dense {
	d := &Dense{}
	d.listFiles(source.Files())
	nodes := make([][]Node, len(d.Files))
	Parallel(len(d.Files), func(i int) {
		file := &d.Files[i]
		if nodes[i] = source.Nodes(file.ID); file.Crossings > 0 {
			file.Keys = source.Links(file.ID).Keys
		}
	})
	d.dropIdleKeys(nodes)
	total := int32(0)
	for i := range d.Files {
		d.Files[i].First = total
		total += int32(len(nodes[i]))
		d.Files[i].End = total
	}
	d.Nodes = make([]DenseNode, total)
	Parallel(len(d.Files), func(i int) { d.placeNodes(int32(i), nodes[i]) })

	own, foreign := make([][]DenseEdge, len(d.Files)), make([][]DenseEdge, len(d.Files))
	Parallel(len(d.Files), func(i int) {
		links := source.Links(d.Files[i].ID)
		d.Files[i].Unresolved, d.Files[i].Routes, d.Files[i].Keys = links.Unresolved, links.Routes, links.Keys
		own[i], foreign[i] = d.edgesOf(int32(i), nodes[i], links.Edges)
	})
	for _, edge := range slices.Concat(foreign...) {
		home := d.Nodes[edge.From].File
		own[home] = append(own[home], edge)
	}
	d.placeEdges(own)
	d.incoming = sync.OnceValues(d.indexIncoming)
	return d
}

func (d *Dense) listFiles(files []File) {
	for id := range files {
		if files[id].Path != "" {
			d.Files = append(d.Files, DenseFile{File: &files[id], ID: FileID(id)})
		}
	}
	slices.SortFunc(d.Files, func(a, b DenseFile) int { return cmp.Compare(a.Path, b.Path) })
	d.Files = append(d.Files, DenseFile{File: &File{}, ID: Outside})
	d.position = slices.Repeat([]int32{-1}, max(len(files), 1))
	for i, file := range d.Files {
		d.position[file.ID] = int32(i)
	}
}

// placeNodes fills a file's run of Nodes, and its slots.
func (d *Dense) placeNodes(position int32, nodes []Node) {
	file := &d.Files[position]
	file.slots = make([]slot, 1<<bits.Len(uint(2*len(nodes))))
	mask := uint32(len(file.slots) - 1)
	for i := range nodes {
		node, key := file.First+int32(i), uint32(idOf(file.ID, &nodes[i]))
		d.Nodes[node] = DenseNode{&nodes[i], position}
		probe := key
		for file.slots[probe&mask].node != 0 {
			probe++
		}
		file.slots[probe&mask] = slot{key, node + 1}
	}
}

// edgesOf lists the edges that a file shows. Foreign ones are those that leave a node of another file.
func (d *Dense) edgesOf(position int32, nodes []Node, linked []Edge) (edges, foreign []DenseEdge) {
	file := &d.Files[position]
	if file.ID == Outside {
		return nil, nil
	}
	edges = make([]DenseEdge, 0, len(nodes)+len(linked))
	for i := 1; i < len(nodes); i++ {
		edge := DenseEdge{
			From: file.First + int32(nodes[i].Parent), To: file.First + int32(i),
			Site: position, Line: nodes[i].Line, Count: 1, Relation: parentEdge(file.ID, nodes, i).Relation,
		}
		if nodes[i].Kind == Rationale {
			edge.From, edge.To, edge.Relation = edge.To, edge.From, RationaleFor
		}
		edges = append(edges, edge)
	}
	for _, edge := range linked {
		from, hasFrom := d.Index(edge.From)
		to, hasTo := d.Index(edge.To)
		switch dense := (DenseEdge{from, to, position, edge.Line, 1, edge.Relation, edge.Confidence, edge.Receiver}); {
		case !hasFrom || !hasTo:
		case edge.From.File() == file.ID:
			edges = append(edges, dense)
		default:
			foreign = append(foreign, dense)
		}
	}
	return edges, foreign
}

// placeEdges takes the edges that leave each file's nodes.
func (d *Dense) placeEdges(byFile [][]DenseEdge) {
	d.outStart = make([]int32, len(d.Nodes)+1)
	prose := make([][]DenseEdge, len(d.Files))
	Parallel(len(d.Files), func(i int) { byFile[i], prose[i] = d.mergeSites(&d.Files[i], byFile[i]) })
	accumulate(d.outStart)
	d.Edges, d.Prose = make([]DenseEdge, d.outStart[len(d.Nodes)]), slices.Concat(prose...)
	Parallel(len(d.Files), func(i int) { copy(d.Edges[d.outStart[d.Files[i].First]:], byFile[i]) })
}

// edgeSorter holds the buffers for sorting a file's edges.
type edgeSorter struct {
	next []int32
	// order holds an edge's target, relation and index in one number, which sorts much faster than the edge.
	order []uint64
	edges []DenseEdge
}

var edgeSorters = sync.Pool{New: func() any { return new(edgeSorter) }}

// An entry of edgeSorter.order ends in this many bits for the edge's index, with its relation above them.
const (
	indexBits    = 28
	relationBits = 5
)

// sort orders the edges that leave a file's nodes by source, target and relation.
func (s *edgeSorter) sort(file *DenseFile, edges []DenseEdge) {
	s.next = append(s.next[:0], make([]int32, file.End-file.First+1)...)
	s.order = slices.Grow(s.order[:0], len(edges))[:len(edges)]
	s.edges = append(s.edges[:0], edges...)
	for i := range edges {
		s.next[edges[i].From-file.First+1]++
	}
	accumulate(s.next)
	for i, edge := range edges {
		next := &s.next[edge.From-file.First]
		s.order[*next] = (uint64(edge.To)<<relationBits|uint64(edge.Relation))<<indexBits | uint64(i)
		*next++
	}
	start := int32(0)
	for _, end := range s.next {
		if end-start > 1 {
			slices.Sort(s.order[start:end])
		}
		start = end
	}
	for i, key := range s.order {
		edges[i] = s.edges[key%(1<<indexBits)]
	}
}

// mergeSites sorts and merges, in place, the edges that leave a file's nodes, and counts them in outStart.
func (d *Dense) mergeSites(file *DenseFile, edges []DenseEdge) (code, prose []DenseEdge) {
	sorter := edgeSorters.Get().(*edgeSorter)
	defer edgeSorters.Put(sorter)
	sorter.sort(file, edges)
	code = edges[:0]
	for _, edge := range edges {
		if edge.Relation.IsProse() {
			addSite(&prose, edge, nil)
		} else if addSite(&code, edge, &file.Sites) {
			d.outStart[edge.From+1]++
		}
	}
	return code, prose
}

// addSite merges an edge into the last of a list if only its site differs, and reports whether it is new instead.
// Sites, unless nil, gains what is merged.
func addSite(edges *[]DenseEdge, edge DenseEdge, sites *[]DenseEdge) bool {
	if n := len(*edges); n > 0 {
		if last := &(*edges)[n-1]; last.From == edge.From && last.To == edge.To && last.Relation == edge.Relation {
			if sites != nil && last.Count == 1 {
				*sites = append(*sites, *last, edge)
			} else if sites != nil {
				*sites = append(*sites, edge)
			}
			last.Count = max(last.Count, last.Count+1) // saturates
			last.Confidence, last.Receiver = min(last.Confidence, edge.Confidence), min(last.Receiver, edge.Receiver)
			if edge.Site < last.Site || edge.Site == last.Site && edge.Line < last.Line {
				last.Site, last.Line = edge.Site, edge.Line
			}
			return false
		}
	}
	*edges = append(*edges, edge)
	return true
}

// indexIncoming sorts the indexes of Edges by target; those that reach a node begin at start[node].
func (d *Dense) indexIncoming() (start, edges []int32) {
	start = make([]int32, len(d.Nodes)+2)
	for i := range d.Edges {
		start[d.Edges[i].To+2]++
	}
	accumulate(start)
	edges = make([]int32, len(d.Edges))
	for i := range d.Edges {
		next := &start[d.Edges[i].To+1]
		edges[*next] = int32(i)
		*next++
	}
	return start, edges
}

// accumulate turns counts into running totals.
func accumulate(counts []int32) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}
