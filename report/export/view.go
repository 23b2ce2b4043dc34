// Package export writes a graph, or a part of one, in the formats of other tools.
package export

import (
	"io"
	"iter"
	"strconv"
	"sync"

	"graph/graph"
)

// Files yields the name of each file of an export to a folder, and a function that writes it.
type Files = iter.Seq2[string, func(io.Writer) error]

// View is what an export holds.
type View struct {
	*graph.Dense
	Clustering *graph.Clustering
	// Repo, if set, sets this project's nodes apart from those of others in one Neo4j database.
	Repo string
	// SourceRoot leads from the export's folder to the indexed tree.
	SourceRoot string
	// WebFolder is where a web host shows that tree, if one does.
	WebFolder string

	community []int32 // by node
	names     map[int32]string
}

// NewView prepares a graph for export.
func NewView(d *graph.Dense, c *graph.Clustering) *View {
	v := &View{Dense: d, Clustering: c, community: c.ByNode(d), names: map[int32]string{}}
	for _, community := range c.Communities {
		v.names[community.ID] = community.Name
	}
	return v
}

// fileType is graphify's coarse class of a node.
func (v *View) fileType(node int32) string {
	switch n, file := v.Nodes[node], v.FileOf(node); {
	case n.Kind == graph.Rationale:
		return "rationale"
	case n.Kind == graph.Concept:
		sort, _ := n.Pins()
		return sort
	case file.Language == "PDF":
		return "paper"
	case file.IsProse():
		return "document"
	}
	return "code"
}

func appendNumber[N int32 | uint32 | uint16](b []byte, n N) []byte {
	return strconv.AppendInt(b, int64(n), 10)
}

// formatter appends the text for one node.
type formatter func(b []byte, node int32) []byte

// document writes a head, the text of each node, a middle, the text of each node's edges, and a tail.
func (v *View) document(w io.Writer, head string, nodes formatter, middle string, edges formatter, tail string) error {
	for i, format := range []formatter{nodes, edges} {
		if _, err := io.WriteString(w, []string{head, middle}[i]); err != nil {
			return err
		}
		if err := v.stream(&list{Writer: w}, format); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, tail)
	return err
}

// list drops the comma, if there is one, that comes before its first item.
type list struct {
	io.Writer
	begun bool
}

func (l *list) Write(b []byte) (int, error) {
	first := !l.begun && len(b) > 0
	if l.begun = l.begun || first; !first || b[0] != ',' {
		return l.Writer.Write(b)
	}
	n, err := l.Writer.Write(b[1:])
	return n + 1, err
}

// chunkNodes is small enough for a chunk's text to stay in the processor's cache.
const chunkNodes = 128

// stream formats the view's nodes on all cores and writes the text in order.
// Only a few chunks are held at a time.
func (v *View) stream(w io.Writer, format formatter) error {
	chunks := (len(v.Nodes) + chunkNodes - 1) / chunkNodes
	pools := make([]bufferPool, min(chunks, graph.Workers()))
	var workers sync.WaitGroup
	defer workers.Wait()
	for i := range pools {
		pools[i] = newBufferPool()
		defer close(pools[i].free)
		workers.Go(func() {
			for chunk := i; chunk < chunks; chunk += len(pools) {
				b, open := <-pools[i].free
				if !open {
					return
				}
				for node := int32(chunk * chunkNodes); node < int32(min((chunk+1)*chunkNodes, len(v.Nodes))); node++ {
					b = format(b, node)
				}
				pools[i].full <- b
			}
		})
	}
	for chunk := range chunks {
		from := pools[chunk%len(pools)]
		b := <-from.full
		if _, err := w.Write(b); err != nil {
			return err
		}
		from.free <- b[:0]
	}
	return nil
}

// bufferPool passes a fixed set of buffers between one worker and the writer, so that no send blocks.
type bufferPool struct{ free, full chan []byte }

func newBufferPool() bufferPool {
	// Growing a buffer would cost as much as filling it several times.
	const buffers, bytesPerNode = 3, 1024
	p := bufferPool{make(chan []byte, buffers), make(chan []byte, buffers)}
	for range buffers {
		p.free <- make([]byte, 0, chunkNodes*bytesPerNode)
	}
	return p
}
