package graph

import "slices"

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
	Keys       []EdgeKey
	// Sites has each site of those edges of its nodes that have several, in the order of Dense.Edges.
	Sites []DenseEdge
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
	// Receiver is the least exact of the sites'.
	Receiver Receiver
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
	return d.FileOf(node).Production() && !d.IsTest(node) && d.Nodes[node].Kind != Rationale &&
		d.Nodes[node].Kind != SettingKey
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
