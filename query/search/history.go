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

// change is a commit, with those of its files and words that the graph and the question have.
type change struct {
	files []graph.FileID
	terms []*term
	// age counts the later changes, and weight is less for a commit of more files.
	age, weight float32
	words       int
}

// readChanges lists the project's commits, newest first.
func (r *Ranking) readChanges() {
	if r.g.Log == nil {
		return
	}
	commits := r.g.Log("")
	if len(commits) == 0 {
		return
	}
	byPath := make(map[string]graph.FileID, len(r.tally.files))
	for id := range r.tally.files {
		byPath[r.tally.files[id].Path] = graph.FileID(id)
	}
	for _, commit := range commits {
		if len(commit.Paths) == 0 {
			continue
		}
		c := change{age: float32(len(r.changes)), weight: 1 / sqrt(float32(len(commit.Paths))), words: len(commit.Words)}
		for _, path := range commit.Paths {
			if id, indexed := byPath[path]; indexed {
				c.files = append(c.files, id)
			}
		}
		for _, key := range commit.Words {
			if t := r.termOf[key]; t != nil && !t.isChatter && !slices.Contains(c.terms, t) {
				c.terms, t.commits = append(c.terms, t), t.commits+1
			}
		}
		r.changes = append(r.changes, c)
	}
}

// tallyChanges sets the features of each file's history.
func (r *Ranking) tallyChanges() {
	for _, c := range r.changes {
		var likeness float32
		for _, t := range c.terms {
			rare := log(1 + float32(len(r.changes))/(t.commits+1))
			likeness += rare * rare * t.stress()
		}
		likeness /= sqrt(float32(c.words + 10))
		for _, id := range c.files {
			sums := &r.tally.file(id).sums
			if sums[everChanged] == 0 {
				sums[everChanged], sums[lastChanged] = 1, exp(-.3*log(1+c.age))
			}
			sums[changeCount] += c.weight
			sums[recentChanges] += c.weight * exp(-c.age/300)
			sums[likeCommits] += c.weight * likeness * likeness * likeness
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
