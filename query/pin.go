package query

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"

	"graph/graph"
	"graph/source/secret"
)

// PinSymbol records a symbol as it is now, with all that is declared in it. Moving it within its file changes nothing.
func PinSymbol(g *graph.Graph, id graph.NodeID) graph.Pin {
	inside := map[int]bool{g.Index(id): true}
	var sum uint32
	for i, n := range graph.WithoutRationale(g.Nodes(id.File())) {
		if inside[i] || inside[int(n.Parent)] {
			inside[i], sum = true, sum+n.Digest*(n.Key|1)
		}
	}
	return graph.Pin{Target: g.PublicID(id), Digest: fmt.Sprintf("%08x", sum)}
}

// PinFile records a file of the tree as it is now, whatever a checkout does to its line ends.
func PinFile(root, path string) (graph.Pin, error) {
	// Of a recording, the size and the start tell enough.
	const sampled = 8 << 20
	pin := graph.Pin{Target: path}
	if !filepath.IsLocal(path) || secret.File(path) {
		return pin, fmt.Errorf("%s is not a file of the project that may be read", Printable(path))
	}
	location := filepath.Join(root, path)
	info, err := os.Lstat(location)
	if err != nil {
		location = filepath.Join(root, norm.NFD.String(path))
		info, err = os.Lstat(location)
	}
	if err != nil || !info.Mode().IsRegular() {
		return pin, fmt.Errorf("%s is not a file in the project", Printable(path))
	}
	// A folder on the way may be a link that leaves the project.
	relative, _ := filepath.Rel(root, location)
	file, err := os.OpenInRoot(root, relative)
	if err != nil {
		return pin, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, sampled))
	sum := xxh3.HashSeed(bytes.ReplaceAll(head, []byte("\r\n"), []byte("\n")), uint64(info.Size())-uint64(len(head)))
	pin.Digest = strconv.FormatUint(sum, 16)
	return pin, err
}

// Outdated says which of the things that a note or a reading was made of have since changed or gone.
func Outdated(g *graph.Graph, root string, n *graph.Node) (reasons []string) {
	_, pins := n.Pins()
	for _, pin := range pins {
		if n.Kind == graph.Concept && (root == "" || pin.Digest == "") {
			continue
		}
		switch now, exists := pinNow(g, root, n.Kind, pin); {
		case !exists:
			reasons = append(reasons, pin.Target+" is gone")
		case now != pin:
			reasons = append(reasons, pin.Target+" has changed")
		}
	}
	return reasons
}

func pinNow(g *graph.Graph, root string, kind graph.Kind, pin graph.Pin) (now graph.Pin, exists bool) {
	if kind == graph.Concept {
		now, err := PinFile(root, pin.Target)
		return now, err == nil
	}
	for _, id := range Candidates(g, pin.Target) {
		switch {
		case pin.Digest == "" && g.Node(id).Kind != graph.Note:
			return pin, true // graphify keeps only a label
		case g.PublicID(id) == pin.Target:
			return PinSymbol(g, id), true
		}
	}
	return pin, false
}
