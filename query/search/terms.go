package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"graph/graph"
)

// Of a long report, this many words are looked up, and the most telling of those are searched for.
const maxWords, maxQuestionTerms = 600, 160

// filler is how people ask, and not what they ask about.
var filler = wordLists.Set("filler")

// leadWords is about how many distinct words open a report with its point.
const leadWords = 20

// chatter is what reports and commit messages say, whatever the project.
var chatter = wordLists.Set("chatter")

// term is one word of a question, with the keys that it may have in code.
type term struct {
	word string
	// count is how often the question has it.
	count   int
	inTitle bool
	// lead falls from 1 with the number of words before it.
	lead      float32
	isChatter bool
	rarity    float32
	// forms spell the same word, the word itself first. related are synonyms and the like.
	forms, related []uint32
	// spelling is the word that was searched for in place of a mistyped one.
	spelling string
}

// emphasis grows ever less with each repeat.
func (t *term) emphasis() float32 { return 1 + log(float32(t.count)) }

// stress is how much the question makes of the word, and weight that times its rarity.
func (t *term) stress() float32 {
	return (t.emphasis() + flag(t.inTitle)) * (1 - .7*flag(t.isChatter)) * t.lead
}
func (t *term) weight() float32 { return t.stress() * t.rarity }

// lexicon reads the Terms table, each key once.
type lexicon struct {
	g            *graph.Graph
	files, nodes int
	postings     map[uint32][]graph.Posting
	// respelled counts the attempts to mend a word, each of which takes hundreds of lookups.
	respelled int
	// salt is proseSalt for the words of prose, and 0 for those of code.
	salt uint32
}

func newLexicon(g *graph.Graph, salt uint32) *lexicon {
	l := &lexicon{g: g, salt: salt, postings: map[uint32][]graph.Posting{}}
	for i := range g.Files() {
		if file := &g.Files()[i]; file.Path != "" && file.IsProse() == (salt == proseSalt) &&
			file.Traits&graph.OnlyKeys == 0 {
			l.files, l.nodes = l.files+1, l.nodes+int(file.NodeCount)
		}
	}
	return l
}

func (l *lexicon) lookup(key uint32) []graph.Posting {
	postings, ok := l.postings[key]
	if !ok && key != noTerm {
		postings = l.g.Postings(graph.Terms, key^l.salt)
		l.postings[key] = postings
	}
	return postings
}

// rarity is BM25's inverse document frequency of a word that some of all documents have.
func rarity(some, all int) float32 {
	// In a large tree, a word that a handful have is no better than one that a few dozen have.
	return log(1 + float32(all+1)/(float32(min(some, all))+float32(all)/2000+.5))
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }

// terms lists the distinct words of a question.
func (l *lexicon) terms(q *question) []*term {
	var terms []*term
	byKey := map[uint32]*term{}
	onlyFiller := !slices.ContainsFunc(q.tokens, func(t token) bool { return !isAsking(t.text) })
	var previous *term
	for _, token := range q.tokens {
		if token.location && len(q.tokens) > 1 {
			continue
		}
		inCode := token.isCode()
		for _, word := range Words(token.text) {
			key := cachedKey([]byte(word))
			t := byKey[key]
			if t == nil && key != noTerm && len(terms) < maxWords && (inCode || onlyFiller || !filler(word)) {
				t = &term{word: word, lead: 1 / (1 + float32(len(terms))/leadWords), isChatter: chatter(word)}
				byKey[key], terms = t, append(terms, t)
				l.add(&t.forms, word)
			}
			if t != nil {
				t.count, t.inTitle = t.count+1, t.inTitle || token.line.title
			}
			if previous != nil && token.line.title { // "host name" is hostname, and "logs in" is login
				l.addCompound(previous, t, previous.word+word, stem(previous.word)+word)
			}
			previous = t
		}
	}
	for _, t := range terms {
		l.widen(t, !q.kind.IsReport())
	}
	usefulness := func(t *term) float32 { return t.rarity * (t.emphasis() + flag(t.inTitle)) * flag(len(t.forms) > 0) }
	if len(terms) > maxQuestionTerms {
		slices.SortStableFunc(terms, func(a, b *term) int { return cmp.Compare(usefulness(b), usefulness(a)) })
	}
	return terms[:min(len(terms), maxQuestionTerms)]
}

func isAsking(word string) bool {
	word = strings.ToLower(word)
	return filler(word) || unindexed(word)
}

func (l *lexicon) addCompound(first, second *term, compounds ...string) {
	for _, t := range [...]*term{first, second} {
		if t != nil {
			l.add(&t.forms, compounds...)
			l.add(&t.related, alike(synonyms, compounds[len(compounds)-1])...)
		}
	}
}

// widen gives a word of the title its other forms. One that the tree lacks may prove to be a typo, or two words.
func (l *lexicon) widen(t *term, mend bool) {
	if t.inTitle {
		l.add(&t.forms, alike(abbreviations, t.word)...)
		l.add(&t.related, append(derivations(t.word), alike(synonyms, t.word)...)...)
	}
	if len(t.forms)+len(t.related) == 0 && mend && l.salt != proseSalt {
		if spelling, ok := l.respell(t.word); ok {
			t.spelling = spelling
			l.add(&t.forms, spelling)
		} else if head, tail, ok := l.split(t.word); ok {
			l.add(&t.related, head, tail)
		}
	}
	frequency := 0
	for i, key := range t.forms {
		frequency = max(frequency, len(l.lookup(key))>>min(i, 1))
	}
	t.rarity = rarity(frequency, l.nodes)
}

// add lists the keys of those words that the tree has.
func (l *lexicon) add(keys *[]uint32, words ...string) {
	for _, word := range words {
		if key := cachedKey([]byte(word)); len(l.lookup(key)) > 0 && !slices.Contains(*keys, key) {
			*keys = append(*keys, key)
		}
	}
}

// derivations are the forms that the stemmer keeps apart, such as parser and parse.
func derivations(word string) []string {
	root := stem(word)
	if len(root) < 4 || !isASCII(word) {
		return nil
	}
	for _, suffix := range []string{"er", "or"} {
		if verb, ok := strings.CutSuffix(root, suffix); ok && len(verb) >= 4 {
			return []string{verb, verb + "e"}
		}
	}
	return []string{root + "er", root + "or", root + "able", word + "ify"}
}
