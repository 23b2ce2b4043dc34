package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// maxConcepts bounds the words of a question that count. The rarest are kept.
const maxConcepts = 24

// filler is how people ask, and not what they ask about.
var filler = wordSet(`i code codebase repo project logic happen happens happened defined define definition implemented
	located live lives responsible explain tell please want need like way thing something anything someone some any
	actually exactly really ever get gets got getting up out over through via between rather instead whether while
	during after before once based another other own each every all both against without within across per onto upon more most here isn doesn don won didn`)

// weakWords are as likely to be part of the asking as of the matter.
var weakWords = wordSet(`function functions method methods class classes type work works use used uses using handle handled
	handles show find look end ends become becomes turn turns turned make made go goes pass passed reach reaches
	call called calls new two one first`)

// concept is one word of a question, with the forms that it may take in code.
type concept struct {
	word string
	// offset and lastOffset place the word in the question.
	offset, lastOffset int
	// weight is the rarity, less for a word that says little by itself.
	rarity, weight float32
	variants       []variant
	// spelling is the word that was searched for in place of a mistyped one.
	spelling string
}

type variant struct {
	key uint32
	// fit is how well the variant stands for the word, up to 1.
	fit float32
	// namesOnly is set for a guessed abbreviation, which means little in a body.
	namesOnly bool
}

type questionWord struct {
	text   string
	offset int
	// inCode is set for a part of an identifier, which is never filler.
	inCode bool
	// parts counts the words of its token, which say one thing together.
	parts int
}

func wordsOf(question string) (words []questionWord) {
	for _, token := range tokensOf(question) {
		parts := Words(token.text)
		for _, part := range parts {
			words = append(words, questionWord{part, token.offset, token.isCode(), len(parts)})
		}
	}
	return words
}

func (l *lexicon) concepts(question string) []concept {
	words := wordsOf(question)
	onlyFiller := !slices.ContainsFunc(words, func(w questionWord) bool { return !filler()[w.text] && !unindexed()[w.text] })
	var concepts []concept
	seen, lastOffsets := map[uint32]bool{noTerm: true}, map[uint32]int{}
	for i, word := range words {
		key := termKey(word.text)
		lastOffsets[key] = word.offset
		if seen[key] || filler()[word.text] && !word.inCode && !onlyFiller {
			continue
		}
		seen[key] = true
		concepts = append(concepts, l.conceptsAt(words, i, len(concepts) < maxConcepts)...)
	}
	for i := range concepts {
		concepts[i].lastOffset = max(concepts[i].offset, lastOffsets[termKey(concepts[i].word)])
	}
	if len(concepts) > maxConcepts {
		slices.SortStableFunc(concepts, func(a, b concept) int { return cmp.Compare(b.usefulness(), a.usefulness()) })
		concepts = concepts[:maxConcepts]
	}
	l.addRunTogether(concepts)
	return concepts
}

// addRunTogether lets "a list that grows" find growlist, as C and its kin name things.
func (l *lexicon) addRunTogether(concepts []concept) {
	const paired = 8
	concepts = concepts[:min(len(concepts), paired)]
	for i := range concepts {
		for _, head := range slices.Compact([]string{concepts[i].word, stem(concepts[i].word)}) {
			for j := range concepts {
				if compound := head + concepts[j].word; i != j {
					l.addVariants(&concepts[i], variant{fit: 1, namesOnly: true}, compound)
					l.addVariants(&concepts[j], variant{fit: 1, namesOnly: true}, compound)
				}
			}
		}
	}
}

func (c *concept) usefulness() float32 {
	if !c.known() {
		return 0
	}
	return c.weight
}

func (c *concept) known() bool {
	return slices.ContainsFunc(c.variants, func(v variant) bool { return !v.namesOnly })
}

// conceptsAt reads one word. An unknown word may prove to be a typo, or two words run together.
func (l *lexicon) conceptsAt(words []questionWord, i int, mend bool) []concept {
	word := words[i]
	c := l.concept(word)
	if i > 0 {
		l.addCompound(&c, words[i-1].text+word.text)
	}
	if i+1 < len(words) {
		l.addCompound(&c, word.text+words[i+1].text)
		l.addCompound(&c, stem(word.text)+words[i+1].text) // "logs in" is login
	}
	if c.known() || !mend {
		return []concept{c}
	}
	if spelling, ok := l.respell(word.text); ok {
		mended := l.concept(questionWord{spelling, word.offset, word.inCode, word.parts})
		mended.word, mended.spelling = word.text, spelling
		return []concept{mended}
	}
	if head, tail, ok := l.split(word.text); ok {
		return []concept{l.concept(questionWord{head, word.offset, true, word.parts + 1}), l.concept(questionWord{tail, word.offset, true, word.parts + 1})}
	}
	return []concept{c}
}

func (l *lexicon) concept(word questionWord) concept {
	base := baseForm(word.text)
	spellings, alike := relativesOf(base)
	frequency := max(l.frequency(word.text), l.frequency(base), l.commonest(spellings)/2)
	// A word that is rare here only because the code says it otherwise is not a telling one.
	rarity := (1-synonymPull)*l.rarity(frequency) + synonymPull*l.rarity(max(frequency, l.commonest(alike)))
	c := concept{word: word.text, offset: word.offset, rarity: rarity}
	c.weight = rarity / float32(math.Pow(float64(word.parts), partsExponent))
	if weakWords()[word.text] && !word.inCode {
		c.weight *= weakWordWeight
	}
	l.addVariants(&c, variant{fit: 1}, word.text, base)
	l.addVariants(&c, variant{fit: abbreviationFit}, append(spellings, irregularForms(base)...)...)
	l.addVariants(&c, variant{fit: synonymFit}, alike...)
	if isASCII(base) {
		l.addVariants(&c, variant{fit: derivationFit}, derivations(base)...)
		for n := 3; n <= 6 && n+2 < len(base); n++ {
			l.addVariants(&c, variant{fit: prefixFit * min(1, float32(n)/5), namesOnly: true}, base[:n])
		}
	}
	return c
}

// derivations are the forms that the stemmer keeps apart, such as parser and parse.
func derivations(word string) []string {
	root := stem(word)
	if len(root) < 4 {
		return nil
	}
	for _, suffix := range []string{"er", "or"} {
		if verb, ok := strings.CutSuffix(root, suffix); ok && len(verb) >= 4 {
			return []string{verb, verb + "e"}
		}
	}
	return []string{root + "er", root + "or", root + "able", word + "ify"}
}

// addCompound lets "host name" find hostname.
func (l *lexicon) addCompound(c *concept, compound string) {
	_, alike := relativesOf(compound)
	l.addVariants(c, variant{fit: 1}, compound)
	l.addVariants(c, variant{fit: synonymFit}, alike...)
}

// addVariants adds those of some words that the tree has, each like the model.
func (l *lexicon) addVariants(c *concept, model variant, words ...string) {
	for _, word := range words {
		v := model
		v.key = termKey(word)
		frequency := len(l.lookup(v.key))
		if frequency > 0 && !slices.ContainsFunc(c.variants, func(known variant) bool { return known.key == v.key }) {
			// A common stand-in must not borrow the weight of a rare word.
			v.fit *= min(1, l.rarity(frequency)/c.rarity)
			c.variants = append(c.variants, v)
		}
	}
}
