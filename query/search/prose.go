package search

import (
	"slices"

	"graph/graph"
)

// proseSalt sets the words of prose apart in graph.Terms, so that no amount of it changes how code ranks.
const proseSalt = 0x9E3779B9

// ProsePostings is Postings for a document, a note or a reading.
func ProsePostings(file graph.FileID, filePath string, nodes []graph.Node, text []byte) []graph.Posting {
	return asProse(Postings(file, filePath, nodes, text))
}

func asProse(postings []graph.Posting) []graph.Posting {
	for i := range postings {
		postings[i].Key ^= proseSalt
	}
	return postings
}

// addRationale indexes the rationale comments of a file of code, which follow its first declared nodes.
func (x *indexer) addRationale(file graph.FileID, nodes []graph.Node, declared int) {
	code := len(x.postings)
	for i := declared; i < len(nodes); i++ {
		x.terms.reset(maxTerms[roleCallable])
		x.addField(nodes[i].Doc, inDoc|inText(1))
		x.addField(nodes[nodes[i].Parent].Name, inOwner)
		x.flush(file, describeNode(i, &nodes[i], 0))
	}
	asProse(x.postings[code:])
}

// FindProse ranks the documents, notes and rationale for a question, by their words alone.
// The best hit scores 1.
func FindProse(g *graph.Graph, text string, options Options, count int) *Ranking {
	// Rationale is not counted, so a few nodes stand in for it.
	const fewest = 50
	words := newLexicon(g, proseSalt)
	words.nodes += fewest
	r := newRanking(words, readQuestion(text), options)
	r.tally.finish()
	// The fitted weights are for code, whose kinds and sizes say nothing of prose.
	r.weights = &Vector{allFields: 1}
	r.Hits = r.shortlist(count)
	return r
}

var proseCues = wordLists.Set("proseCues")

// AsksForProse reports whether a sentence has a word such as "docs" or "why".
func AsksForProse(text string) bool {
	return !readQuestion(text).kind.IsReport() &&
		slices.ContainsFunc(Words(text), func(word string) bool { return proseCues(word) })
}
