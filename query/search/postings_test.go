package search

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"graph/graph"
)

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"parseHTTPHeader":    "parse http header",
		"MAX_RETRY_count":    "max retry count",
		"listURLs":           "list urls",
		"sha256Sum":          "sha sha256 sum",
		"get_object_or_404":  "get object or 404",
		"0xdeadbeef 12345 x": "",
		"größeÄndern":        "größe ändern",
		"Cafe\u0301":         "café",
		"税金計算":               "税金 金計 計算",
		"bad\xffbytes":       "bad bytes",
	} {
		if got := strings.Join(Words(text), " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLooksLikeCode(t *testing.T) {
	for word, want := range map[string]bool{
		"getUser": true, "get_user": true, "HTTPServer": true, "a.b": true, "http2Server": true,
		"user": false, "User": false, "URLs": false, "JSON": false, "sign-in": false,
	} {
		if LooksLikeCode(word) != want {
			t.Errorf("LooksLikeCode(%q) is not %v", word, want)
		}
	}
}

// spanning declares a node over the text from one marker to the end of another.
func spanning(text, from, to string, n graph.Node) graph.Node {
	start := strings.Index(text, from)
	n.Start, n.End = uint32(start), uint32(start+strings.Index(text[start:], to)+len(to))
	return n
}

func TestPostingsGiveEachWordToItsNode(t *testing.T) {
	const text = `// licence

// basket
type Cart struct {
	Total int // cents
	Owner int
}

// appends
func (c Cart) Add() { inner := func() { closure } /*end*/ }
`
	nodes := []graph.Node{
		graph.FileNode("shop/trolley.go"),
		spanning(text, "Cart struct", "}", graph.Node{Name: "Cart", Kind: graph.Struct}),
		spanning(text, "Total", "int", graph.Node{Name: "Total", Kind: graph.Field, Parent: 1}),
		spanning(text, "Owner", "int", graph.Node{Name: "Owner", Kind: graph.Field, Parent: 1}),
		spanning(text, "func (c", "/*end*/ }", graph.Node{Name: "Add", Kind: graph.Method, Parent: 1}),
		spanning(text, "inner", "}", graph.Node{Name: "inner", Kind: graph.Function, Parent: 4, Flags: graph.Local}),
	}
	postings := Postings(1, "shop/trolley.go", nodes, []byte(text))
	for word, want := range map[string][]int{
		"licence": {0}, "shop": {0}, "trolley": {0}, "baskets": {1}, "cents": {2},
		"appending": {4}, "closure": {4, 5}, "cart": {1, 2, 3, 4}, "func": nil,
	} {
		var got []int
		for _, p := range postings {
			if p.Key == termKey(word) {
				got = append(got, occurrence(p.Value).node())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is in nodes %v, want %v", word, got, want)
		}
	}
}

func TestPostingsAreDistinctAndBoundedForAnySpans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.StringMatching(`[a-cA-C_é税\n/]{0,6}`), 0, 200).Draw(t, "words"), " ")
		nodes := []graph.Node{graph.FileNode("a.go")}
		offset := rapid.Uint32Range(0, uint32(len(text))+5)
		for range rapid.IntRange(0, 6).Draw(t, "nodes") {
			kind := rapid.SampledFrom([]graph.Kind{graph.Class, graph.Function, graph.Field}).Draw(t, "kind")
			nodes = append(nodes, graph.Node{
				Name: "name", Kind: kind, Start: offset.Draw(t, "start"), End: offset.Draw(t, "end"),
			})
		}
		seen, counts := map[[2]int]bool{}, make([]int, len(nodes))
		for _, p := range Postings(1, "a.go", nodes, []byte(text)) {
			node := occurrence(p.Value).node()
			if counts[node]++; seen[[2]int{int(p.Key), node}] || counts[node] > maxTerms[roleOf(&nodes[node])] {
				t.Fatalf("node %d has a word twice, or too many", node)
			}
			seen[[2]int{int(p.Key), node}] = true
		}
	})
}

func BenchmarkPostings(b *testing.B) {
	text, err := os.ReadFile("find.go")
	if err != nil {
		b.Fatal(err)
	}
	nodes := []graph.Node{graph.FileNode("find.go")}
	for start := 0; start < len(text); start += 600 {
		nodes = append(nodes, graph.Node{
			Name: "findBest", Kind: graph.Function, Start: uint32(start), End: uint32(start + 590),
		})
	}
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		Postings(1, "find.go", nodes, text)
	}
}
