package query

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"graph/graph"
)

// memory is a graph.Source of one function a file, where calls[i] lists the callees of function i.
type memory struct {
	files    []graph.File
	calls    [][]int
	postings [graph.TableCount][]graph.Posting
}

func function(i int) graph.NodeID { return graph.NewNodeID(graph.FileID(i+1), 1) }

func graphOf(calls [][]int) *graph.Graph {
	m := &memory{files: make([]graph.File, 1), calls: calls}
	for i := range calls {
		file := function(i).File()
		m.files = append(m.files, graph.File{Path: fmt.Sprintf("p%03d/f.py", i), Lines: 9})
		m.postings[graph.Names] = append(m.postings[graph.Names], graph.NamePostings(file, m.Nodes(file))...)
		m.postings[graph.Users] = append(m.postings[graph.Users], graph.UserPostings(file, m.Links(file))...)
	}
	return graph.New(m)
}

func (m *memory) Files() []graph.File             { return m.files }
func (m *memory) Facts(graph.FileID) *graph.Facts { return nil }

func (m *memory) Clustering() *graph.Clustering { return &graph.Clustering{} }

func (m *memory) Nodes(file graph.FileID) []graph.Node {
	if file == graph.Outside {
		return nil
	}
	name := fmt.Sprint("f", file-1)
	return []graph.Node{graph.FileNode(m.files[file].Path),
		{Name: name, Qualified: name, Key: 1, Kind: graph.Function, Line: 1, FirstLine: 1, LastLine: 9}}
}

func (m *memory) Links(file graph.FileID) *graph.Links {
	links := &graph.Links{}
	for _, callee := range m.calls[file-1] {
		links.Edges = append(links.Edges, newEdge(function(int(file)-1), function(callee), 2, graph.Calls))
	}
	return links
}

func (m *memory) Postings(table graph.Table, key uint32) []graph.Posting {
	return slices.DeleteFunc(slices.Clone(m.postings[table]), func(p graph.Posting) bool { return p.Key != key })
}

func distancesFromFirst(calls [][]int) map[int]int {
	distances := map[int]int{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, next := range calls[queue[0]] {
			if _, seen := distances[next]; !seen {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

func TestPathIsAShortestChainOfCalls(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		calls := make([][]int, 15)
		for range 25 {
			from := random.IntN(len(calls))
			calls[from] = append(calls[from], random.IntN(len(calls)))
		}
		g, distances := graphOf(calls), distancesFromFirst(calls)
		for to := range calls {
			path := Path(g, function(0), function(to), PathOptions{})
			distance, reachable := distances[to]
			if path.Found != reachable || reachable && len(path.Hops) != distance {
				t.Fatalf("calls %v: f%d is at %d (%v), but\n%s", calls, to, distance, reachable, path.Text())
			}
			for i, hop := range path.Hops {
				if !slices.Contains(calls[hop.From.Node.File()-1], int(hop.To.Node.File())-1) ||
					i > 0 && path.Hops[i-1].To != hop.From {
					t.Fatalf("calls %v: hop %d is no call in\n%s", calls, i, path.Text())
				}
			}
		}
	}
}

func TestExplainSaysWhatItDidNotRead(t *testing.T) {
	const callers = sampledFiles + 25
	g := graphOf(append([][]int{nil}, slices.Repeat([][]int{{0}}, callers)...))
	wants := map[int]string{ExplainLimit: fmt.Sprint(sampledFiles, "+ 25"), 0: fmt.Sprint(callers, " 0")}
	for limit, want := range wants {
		e, err := Explain(g, function(0), ExplainOptions{Limit: limit})
		if got := fmt.Sprint(e.Callers.Size(), " ", e.UnreadFiles); err != nil || got != want {
			t.Errorf("limit %d: callers and unread files are %s (%v), want %s", limit, got, err, want)
		}
	}
}

func TestDeepCallersEndOnCyclesAndStayShort(t *testing.T) {
	everyone := make([]int, 60)
	for i := range everyone {
		everyone[i] = i
	}
	var rows func(List[Use]) int
	rows = func(list List[Use]) int {
		count := len(list.Items)
		for _, use := range list.Items {
			if use.Next != nil {
				count += rows(*use.Next)
			}
		}
		return count
	}
	callers := Callers(graphOf(slices.Repeat([][]int{everyone}, len(everyone))),
		function(0), Options{Depth: 1000, Limit: 10})
	if got := rows(callers.Calls); got != 40 {
		t.Errorf("got %d rows, want 10 and 30 deeper ones:\n%s", got, callers.Text())
	}
}

func TestPrintableKeepsANameOnOneLine(t *testing.T) {
	symbol := Symbol{File: "a\nb.py", Line: 3, Kind: "test", Name: "\x1b[2Jred"}
	if got, want := symbol.String(), `"a\nb.py":3 test "\x1b[2Jred"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
