package search

import (
	"slices"

	"graph/graph"
)

// MessageKeys gives the Words of a graph.Commit. The start of a message says what it is about.
func MessageKeys(message string) (keys []uint32) {
	const longest = 600
	eachWord([]byte(message[:min(len(message), longest)]), func(word []byte) {
		if key := cachedKey(word); key != noTerm {
			keys = append(keys, key)
		}
	})
	slices.Sort(keys)
	return slices.Compact(keys)
}

// change is a commit, with those of its files that the graph has.
type change struct {
	files []graph.FileID
	words []uint32
	// weight is less for a commit of more files.
	weight float32
}

// readChanges lists the project's commits, newest first.
func readChanges(log graph.Log, files []graph.File) (changes []change) {
	if log == nil {
		return nil
	}
	commits := log("")
	if len(commits) == 0 {
		return nil
	}
	byPath := make(map[string]graph.FileID, len(files))
	for id := range files {
		byPath[files[id].Path] = graph.FileID(id)
	}
	changes = make([]change, 0, len(commits))
	for _, commit := range commits {
		c := change{words: commit.Words, weight: 1 / sqrt(float32(len(commit.Paths)))}
		for _, path := range commit.Paths {
			if id, indexed := byPath[path]; indexed {
				c.files = append(c.files, id)
			}
		}
		if len(commit.Paths) > 0 {
			changes = append(changes, c)
		}
	}
	return changes
}

// likenesses rates each change by the words that its message shares with the question, the rarer the more.
func (r *Ranking) likenesses() []float32 {
	const usualWords = 10
	having := map[*term][]int{}
	for i, c := range r.changes {
		for _, key := range c.words {
			if t := r.termOf[key]; t != nil && !t.isChatter {
				having[t] = append(having[t], i)
			}
		}
	}
	likeness := make([]float32, len(r.changes))
	for _, t := range r.terms {
		changes := slices.Compact(having[t])
		rare := log(1 + float32(len(r.changes))/float32(len(changes)+1))
		for _, i := range changes {
			likeness[i] += rare * rare * t.stress() / sqrt(float32(len(r.changes[i].words)+usualWords))
		}
	}
	return likeness
}

// tallyChanges sets the features of each file's history.
func (r *Ranking) tallyChanges() {
	// fading is how fast a file's last change loses weight, and recent is the number of commits that count as such.
	const fading, recent = .3, 300
	for age, likeness := range r.likenesses() {
		c := &r.changes[age]
		for _, id := range c.files {
			sums := &r.tally.file(id).sums
			if sums[everChanged] == 0 {
				sums[everChanged], sums[lastChanged] = 1, exp(-fading*log(1+float32(age)))
			}
			sums[changeCount] += c.weight
			sums[recentChanges] += c.weight * exp(-float32(age)/recent)
			sums[likeCommits] += c.weight * likeness * likeness * likeness // the few most alike count most
		}
	}
	for _, f := range r.tally.byFile {
		if f != nil && f.sums[everChanged] > 0 {
			s := &f.sums
			s[changeCount], s[recentChanges] = log(1+s[changeCount])/4, log(1+3*s[recentChanges])/4
			s[likeCommits] = sqrt(s[likeCommits])
		}
	}
}

// changedTogether gives for each file the likelihood of the other files in its average commit.
func (r *Ranking) changedTogether(likely []float32) map[graph.FileID]float32 {
	const doubt = 2 // as if it had so many more commits by itself
	together, commits := map[graph.FileID]float32{}, map[graph.FileID]float32{}
	for _, c := range r.changes {
		var all float32
		for _, id := range c.files {
			all += likely[id]
		}
		for _, id := range c.files {
			together[id] += c.weight * (all - likely[id])
			commits[id] += c.weight
		}
	}
	for id := range together {
		together[id] /= commits[id] + doubt
	}
	return together
}
