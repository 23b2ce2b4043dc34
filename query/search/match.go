package search

import (
	"slices"

	"graph/graph"
)

// Match is how much of the question a piece of text has: the weights of its distinct words and phrases.
// It is 0 for none, and a rare word counts about 1.
func (r *Ranking) Match(text string) (match float32) {
	r.eachTerm(text, func(t *term) { match += t.rarity * (t.emphasis() + flag(t.inTitle)) / 2 })
	var seen []*phrase
	r.phrases.scan([]byte(text), func(p *phrase) {
		if !slices.Contains(seen, p) {
			seen, match = append(seen, p), match+p.weight/float32(p.words)
		}
	})
	return match / rarity(0, r.nodeCount)
}

func (r *Ranking) eachTerm(text string, yield func(*term)) {
	var seen []*term
	eachWord([]byte(text), func(word []byte) {
		if t := r.termOf[cachedKey(word)]; t != nil && !slices.Contains(seen, t) {
			seen = append(seen, t)
			yield(t)
		}
	})
}

func (r *Ranking) rarityOf(word []byte) float32 {
	if t := r.termOf[cachedKey(word)]; t != nil {
		return t.rarity
	}
	return 0
}

// Coverage is the share of the question's words, by rarity, that a symbol or its path has in any form.
func (r *Ranking) Coverage(id graph.NodeID) float32 {
	s := r.tallyOf(id)
	found := *s.sum(coverage) + *s.sum(relatedCoverage) + r.tally.file(s.file).inPath/2
	return min(1, found/r.tally.weight)
}

// Fit is the most of the question that one of the best few hits covers, or 1 if the question names one.
func (r *Ranking) Fit() (fit float32) {
	const judged = 5
	for _, hit := range r.Hits[:min(len(r.Hits), judged)] {
		fit = max(fit, r.Coverage(hit.ID), flag(hit.Named))
	}
	return fit
}

// OnlyName returns the name that the question is about, if it has no other word that counts.
func (r *Ranking) OnlyName() (string, bool) {
	for i, t := range r.question.tokens {
		if r.isOnlyTopic(i) {
			return t.text, true
		}
	}
	return "", false
}

// Unknown lists the question's words that nothing in the tree has, in any form.
func (r *Ranking) Unknown() (words []string) {
	for _, t := range r.terms {
		if len(t.forms)+len(t.related) == 0 {
			words = append(words, t.word)
		}
	}
	return words
}

// Respelled lists the words taken for typos, each with the word that was searched for instead.
func (r *Ranking) Respelled() (pairs [][2]string) {
	for _, t := range r.terms {
		if t.spelling != "" {
			pairs = append(pairs, [2]string{t.word, t.spelling})
		}
	}
	return pairs
}
