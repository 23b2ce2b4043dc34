package memory_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"graph/graph"
	"graph/index"
	"graph/memory"
	"graph/parse/nodelink"
	"graph/parse/reading"
)

// FuzzFragment checks that no bytes crash the readers of fragments, and that a fragment which is taken in can be read back.
func FuzzFragment(f *testing.F) {
	f.Add([]byte(`{"nodes": [{"id": "cart", "label": "Cart", "file_type": "concept", "source_file": "shop.py", "source_location": "L2"}],
		"edges": [{"source": "cart", "target": "total", "relation": "explains", "confidence": "INFERRED", "confidence_score": 0.5}],
		"hyperedges": [{"id": "sale", "label": "Sale", "nodes": ["cart", "shop_total"]}]}`))
	f.Add([]byte(`{"nodes": [], "links": [{"source": "shop.py", "target": "shop.py:total", "relation": "cites", "confidence": "EXTRACTED"}]}`))
	project, err := index.ProjectAt(f.TempDir(), "")
	if err == nil {
		err = os.WriteFile(filepath.Join(project.Root, "shop.py"), []byte("def total(): pass\n"), 0o600)
	}
	if err == nil {
		err = index.Read(f.Context(), project, index.ReadOptions{}, func(g *graph.Graph) error {
			f.Fuzz(func(t *testing.T, text []byte) { takeIn(t, g, project.Root, text) })
			return nil
		})
	}
	if err != nil {
		f.Fatal(err)
	}
}

func takeIn(t *testing.T, g *graph.Graph, root string, text []byte) {
	const kept = reading.Folder + "/a" + graph.ReadingSuffix
	_, _ = reading.Reader{}.Extract(kept, text) // a kept file may have been edited by hand
	fragment, err := nodelink.Decode(text)
	if err != nil {
		return
	}
	checked, err := memory.Check(g, root, fragment)
	if err != nil {
		return
	}
	if text, err = json.Marshal(checked.Graph); err != nil {
		t.Fatal(err)
	}
	facts, err := reading.Reader{}.Extract(kept, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	if want := 1 + len(fragment.Nodes) + len(fragment.Hyperedges); len(facts.Nodes) != want {
		t.Errorf("%s gives %d nodes, not %d", text, len(facts.Nodes), want)
	}
}
