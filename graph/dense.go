package graph

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"
)

// Dense is a whole graph in flat arrays, for the work that visits everything.
// Its order is a function of the tree alone: files by path, then the
// third-party packages. It is safe for concurrent reading.
type Dense struct {
	// Files ends with Outside.
	Files []DenseFile
	Nodes []DenseNode
	// Edges has one entry for each source, target and relation, sorted so.
	Edges []DenseEdge
	// Prose is the same for the relations that prose states, which Edges, Out and In leave out.
	Prose []DenseEdge

	position []int32 // in Files, by FileID
	outStart []int32
	incoming func() ([]int32, []int32)
}

// DenseFile is a file and its run of Dense.Nodes, whose first is its own node.
type DenseFile struct {
	*File
	ID         FileID
	First, End int32
	// Unresolved are its calls on unknown receivers.
	Unresolved []Site
	Routes     []HTTPRoute
	// slots is a hash table of its nodes, which is at most half full.
	slots []slot
}

// slot holds the low half of a NodeID, and the node's index in Dense.Nodes plus one.
type slot struct {
	key  uint32
	node int32
}

// DenseNode is a node and the index of its file in Dense.Files.
type DenseNode struct {
	*Node
	File int32
}

// DenseEdge joins two indexes of Dense.Nodes. Site, an index of Dense.Files,
// and Line place its first site, and Count is the number of sites.
type DenseEdge struct {
	From, To   int32
	Site       int32
	Line       uint32
	Count      uint16
	Relation   Relation
	Confidence Confidence
}

// NewDense loads everything from a source.
func NewDense(source Source) *Dense {
	d := &Dense{}
	d.listFiles(source.Files())
	nodes := make([][]Node, len(d.Files))
	Parallel(len(d.Files), func(i int) { nodes[i] = source.Nodes(d.Files[i].ID) })
	total := int32(0)
	for i := range d.Files {
		d.Files[i].First = total
		total += int32(len(nodes[i]))
		d.Files[i].End = total
	}
	d.Nodes = make([]DenseNode, total)
	Parallel(len(d.Files), func(i int) { d.placeNodes(int32(i), nodes[i]) })

	own, strays := make([][]DenseEdge, len(d.Files)), make([][]DenseEdge, len(d.Files))
	Parallel(len(d.Files), func(i int) {
		links := source.Links(d.Files[i].ID)
		d.Files[i].Unresolved, d.Files[i].Routes = links.Unresolved, links.Routes
		own[i], strays[i] = d.edgesOf(int32(i), nodes[i], links.Edges)
	})
	for _, edge := range slices.Concat(strays...) {
		home := d.Nodes[edge.From].File
		own[home] = append(own[home], edge)
	}
	d.placeEdges(own)
	d.incoming = sync.OnceValues(d.indexIncoming)
	return d
}

// Index finds a node in Nodes.
func (d *Dense) Index(id NodeID) (int32, bool) {
	if int(id.File()) >= len(d.position) || d.position[id.File()] < 0 {
		return 0, false
	}
	slots := d.Files[d.position[id.File()]].slots
	for probe := uint32(id); ; probe++ {
		s := slots[probe&uint32(len(slots)-1)]
		// A package's id is longer than a key.
		if s.node == 0 || s.key == uint32(id) && (id.File() != Outside || d.ID(s.node-1) == id) {
			return max(s.node-1, 0), s.node != 0
		}
	}
}

// ID is the inverse of Index.
func (d *Dense) ID(node int32) NodeID { return idOf(d.FileOf(node).ID, d.Nodes[node].Node) }

// FileOf is the file that declares a node.
func (d *Dense) FileOf(node int32) *DenseFile { return &d.Files[d.Nodes[node].File] }

// PublicID is the id that outputs show for a node.
func (d *Dense) PublicID(node int32) string { return PublicID(d.FileOf(node).Path, d.Nodes[node].Node) }

// Parent is the node in which a node is declared. A file is its own parent.
func (d *Dense) Parent(node int32) int32 {
	if d.Nodes[node].Kind == Package {
		return node
	}
	return d.FileOf(node).First + int32(d.Nodes[node].Parent)
}

// IsTest reports whether a node is test code.
func (d *Dense) IsTest(node int32) bool { return isTest(d.FileOf(node).File, d.Nodes[node].Node) }

// IsProduction reports whether a node is the project's own shipped code.
func (d *Dense) IsProduction(node int32) bool {
	return d.FileOf(node).Production() && !d.IsTest(node) && d.Nodes[node].Kind != Rationale
}

// Out lists the edges that leave a node.
func (d *Dense) Out(node int32) []DenseEdge { return d.Edges[d.outStart[node]:d.outStart[node+1]] }

// AllOut is Out followed by the node's edges in Prose.
func (d *Dense) AllOut(node int32) []DenseEdge {
	byFrom := func(e DenseEdge, from int32) int { return int(e.From - from) }
	start, found := slices.BinarySearchFunc(d.Prose, node, byFrom)
	if !found {
		return d.Out(node)
	}
	end, _ := slices.BinarySearchFunc(d.Prose, node+1, byFrom)
	return slices.Concat(d.Out(node), d.Prose[start:end])
}

// In lists, as indexes of Edges, the edges that reach a node.
func (d *Dense) In(node int32) []int32 {
	start, edges := d.incoming()
	return edges[start[node]:start[node+1]]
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

// edgesOf lists the edges that a file shows. Strays are those that leave a node of another file.
func (d *Dense) edgesOf(position int32, nodes []Node, linked []Edge) (edges, strays []DenseEdge) {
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
		switch dense := (DenseEdge{from, to, position, edge.Line, 1, edge.Relation, edge.Confidence}); {
		case !hasFrom || !hasTo:
		case edge.From.File() == file.ID:
			edges = append(edges, dense)
		default:
			strays = append(strays, dense)
		}
	}
	return edges, strays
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
			addSite(&prose, edge)
		} else if addSite(&code, edge) {
			d.outStart[edge.From+1]++
		}
	}
	return code, prose
}

// addSite merges an edge into the last of a list if only its site differs, and reports whether it is new instead.
func addSite(edges *[]DenseEdge, edge DenseEdge) bool {
	if n := len(*edges); n > 0 {
		if last := &(*edges)[n-1]; last.From == edge.From && last.To == edge.To && last.Relation == edge.Relation {
			last.Count = max(last.Count, last.Count+1) // saturates
			last.Confidence = min(last.Confidence, edge.Confidence)
			if edge.Site < last.Site || edge.Site == last.Site && edge.Line < last.Line {
				last.Site, last.Line = edge.Site, edge.Line
			}
			return false
		}
	}
	*edges = append(*edges, edge)
	return true
}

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

func accumulate(counts []int32) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}
