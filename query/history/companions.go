package history

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
)

// Companion is a file that a diff left alone, though it nearly always changes with one that the diff has.
type Companion struct {
	File string `json:"file"`
	With string `json:"with"`
	// Together counts those of With's Commits that changed both.
	Together int `json:"together"`
	Commits  int `json:"commits"`
}

const (
	commitsRead   = 1000
	leastTogether = 5
	leastPercent  = 80
)

func (c *Changes) has(path string) bool {
	_, found := slices.BinarySearch(c.Paths, path)
	return found
}

// Earlier lists, newest first, the paths of each earlier commit that has one of the diff's.
func (g Graphs) Earlier() (commits [][]string) {
	if g.BaseCommit == "" || len(g.Paths) == 0 {
		return nil
	}
	log := g.Now.Log(g.BaseCommit)
	for _, commit := range log[:min(len(log), commitsRead)] {
		if slices.ContainsFunc(commit.Paths, g.has) {
			commits = append(commits, commit.Paths)
		}
	}
	return commits
}

// Companions lists those that the commits of Earlier show, surest first.
func (c *Changes) Companions(earlier [][]string) (found []Companion) {
	commits, together := map[string]int{}, map[Companion]int{}
	for _, paths := range earlier {
		for _, with := range paths {
			if !c.has(with) {
				continue
			}
			commits[with]++
			for _, file := range paths {
				together[Companion{File: file, With: with}]++
			}
		}
	}
	for pair := range together {
		pair.Together, pair.Commits = together[pair], commits[pair.With]
		if pair.Together >= leastTogether && 100*pair.Together >= leastPercent*pair.Commits &&
			!c.has(pair.File) && c.After.Has(pair.File) {
			found = append(found, pair)
		}
	}
	slices.SortFunc(found, func(a, b Companion) int {
		return cmp.Or(b.Together*a.Commits-a.Together*b.Commits, b.Together-a.Together,
			cmp.Compare(a.File, b.File), cmp.Compare(a.With, b.With))
	})
	return found
}

// Has reports whether there is a file at a path.
func (t Tree) Has(path string) bool {
	if file := t.find(path); file != nil {
		return file.Existed
	}
	_, err := os.Lstat(filepath.Join(t.Root, path))
	return err == nil
}
