package search

import (
	"path"
	"slices"
	"strings"
	"sync"

	"graph/graph"
)

// maxTerms bounds the postings of one node, by role. Its name comes first.
var maxTerms = [...]int{roleFile: 256, roleType: 320, roleCallable: 480, roleData: 128}

// maxBareData bounds the undocumented constants and fields indexed in one file.
// The rest of such a table is found by exact name alone.
const maxBareData = 400

// Postings is a file's part of graph.Terms. It is safe for concurrent use.
func Postings(file graph.FileID, filePath string, nodes []graph.Node, text []byte) []graph.Posting {
	x := indexers.Get().(*indexer)
	defer indexers.Put(x)
	all := nodes[:min(len(nodes), maxNodes)]
	nodes = graph.WithoutRationale(all)
	x.layout.divide(nodes, text)
	x.postings = x.postings[:0]
	bareData := 0
	for i := range nodes {
		n := &nodes[i]
		if n.Kind == graph.SettingKey {
			continue
		}
		if roleOf(n) == roleData && n.Doc == "" {
			if bareData++; bareData > maxBareData {
				continue
			}
		}
		x.terms.reset(maxTerms[roleOf(n)])
		x.addHeader(filePath, nodes, n)
		x.flush(file, describeNode(i, n, x.addText(i, text)))
	}
	x.addRationale(file, all, len(nodes))
	return slices.Clone(x.postings)
}

// indexer holds the buffers that Postings reuses.
type indexer struct {
	layout   layout
	terms    termSet
	scratch  []byte
	postings []graph.Posting
}

var indexers = sync.Pool{New: func() any { return new(indexer) }}

func (x *indexer) addHeader(filePath string, nodes []graph.Node, n *graph.Node) {
	name, owner := n.Name, ""
	if n.Kind == graph.KindFile {
		name, owner = strings.TrimSuffix(name, path.Ext(name)), path.Dir(filePath)
	} else if n.Parent != 0 {
		owner = nodes[n.Parent].Name
	} else if dot := strings.LastIndexByte(n.Qualified, '.'); dot > 0 {
		// A method whose type is declared in another file.
		owner = n.Qualified[:dot]
	}
	x.addField(name, 0)
	for i := range x.terms.list {
		x.terms.list[i].fields = inName(len(x.terms.list))
	}
	x.addField(owner, inOwner)
	x.addField(n.Doc, inDoc)
	x.addField(n.Signature, 0)
}

func (x *indexer) addField(text string, field occurrence) {
	x.scratch = append(x.scratch[:0], text...)
	eachWord(x.scratch, func(word []byte) {
		if term := x.terms.add(cachedKey(word)); term != nil {
			term.fields |= field
		}
	})
}

// addText counts the words of a node's own text.
func (x *indexer) addText(node int, text []byte) (words int) {
	x.layout.eachPiece(node, func(piece span) {
		eachWord(text[piece.start:piece.end], func(word []byte) {
			if term := x.terms.add(cachedKey(word)); term != nil {
				term.count++
				words++
			}
		})
	})
	return words
}

func (x *indexer) flush(file graph.FileID, node occurrence) {
	for _, term := range x.terms.list {
		value := node | term.fields | inText(term.count)
		x.postings = append(x.postings, graph.Posting{Key: term.key, File: file, Value: uint32(value)})
	}
}

// termSet gathers the distinct words of one node. It is a hash table that
// empties in constant time: a slot counts only if it agrees with the list.
type termSet struct {
	list  []countedTerm
	limit int
	slots [1024]uint16
}

type countedTerm struct {
	key, count uint32
	fields     occurrence
	slot       uint32
}

func (s *termSet) reset(limit int) { s.list, s.limit = s.list[:0], limit }

// add returns nil for a word that is not indexed, or is new to a full set.
func (s *termSet) add(key uint32) *countedTerm {
	if key == noTerm {
		return nil
	}
	for probe := key; ; probe++ {
		slot := probe % uint32(len(s.slots))
		if i := int(s.slots[slot]); i < len(s.list) && s.list[i].slot == slot {
			if s.list[i].key == key {
				return &s.list[i]
			}
			continue
		}
		if len(s.list) == s.limit {
			return nil
		}
		s.slots[slot] = uint16(len(s.list))
		s.list = append(s.list, countedTerm{key: key, slot: slot})
		return &s.list[len(s.list)-1]
	}
}
