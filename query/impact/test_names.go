package impact

import (
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"graph/graph"
	ranking "graph/query/search"
)

// testNames compares paths by their words, of which the rarer count for more.
type testNames struct {
	byPath map[string]graph.FileID
	// byWord lists the tests that have a word, with its weight in each.
	byWord map[string][]weighted
	// lengths has the length of each test's vector of words.
	lengths map[graph.FileID]float64
}

type weighted struct {
	file   graph.FileID
	weight float64
}

// The weights of the words of a folder and of a symbol, beside those of a file's own name.
const folderWeight, symbolWeight = 0.5, 0.5

func newTestNames(g *graph.Graph) *testNames {
	t := &testNames{map[string]graph.FileID{}, map[string][]weighted{}, map[graph.FileID]float64{}}
	for id, file := range g.Files() {
		if file.Traits == graph.TestFile {
			t.byPath[file.Path] = graph.FileID(id)
			for word, weight := range pathWords(file.Path) {
				t.byWord[word] = append(t.byWord[word], weighted{graph.FileID(id), weight})
			}
		}
	}
	for _, word := range sortedKeys(t.byWord) {
		for _, test := range t.byWord[word] {
			t.lengths[test.file] = math.Hypot(t.lengths[test.file], test.weight*t.rarity(word))
		}
	}
	return t
}

func (t *testNames) rarity(word string) float64 {
	return math.Log(float64(len(t.byPath)+1) / (float64(len(t.byWord[word])) + 0.5))
}

// like gives the squared cosine between the words of each test's path and those of a file and its symbols.
func (t *testNames) like(file string, symbols []string) map[graph.FileID]float64 {
	words := pathWords(file)
	for _, name := range symbols {
		addWords(words, name, symbolWeight/math.Sqrt(float64(len(symbols))))
	}
	likeness, length := map[graph.FileID]float64{}, 0.0
	for _, word := range sortedKeys(words) {
		weight := words[word] * t.rarity(word)
		if len(t.byWord[word]) == 0 {
			weight /= 2 // most such words are those of the layout, such as "src"
		}
		length = math.Hypot(length, weight)
		for _, test := range t.byWord[word] {
			likeness[test.file] += weight * test.weight * t.rarity(word) / t.lengths[test.file]
		}
	}
	for test, product := range likeness {
		likeness[test] = product * product / (length * length)
	}
	return likeness
}

func pathWords(file string) map[string]float64 {
	words := map[string]float64{}
	folder, name := path.Split(file)
	addWords(words, folder, folderWeight)
	if graph.IsIndexFile(name) {
		addWords(words, path.Base(folder), 1)
	} else {
		addWords(words, graph.TrimExt(name), 1)
	}
	return words
}

func addWords(words map[string]float64, text string, weight float64) {
	for _, word := range ranking.Words(text) {
		if word = strings.TrimSuffix(word, "s"); word != "test" && word != "spec" {
			words[word] = max(words[word], weight)
		}
	}
}

// sortedKeys fixes the order of sums, and so their rounding.
func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
