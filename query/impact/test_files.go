package impact

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"graph/graph"
	"graph/query"
)

// TestFile is a file of tests to run.
type TestFile struct {
	File string `json:"file"`
	// Reason is the strongest sign that it tests the change.
	Reason string `json:"reason"`

	// suites are the names of its outermost types with tests.
	suites []string
}

func (f TestFile) String() string { return query.Printable(f.File) + ": " + query.Printable(f.Reason) }

// clue is a kind of sign that a file tests a change.
type clue int

const (
	reaches clue = iota
	namedAfter
	usesFile
	hasName
	changedWith
	clueCount
)

// clueWeights weigh the strengths of clues, each of which is about 1 at best.
var clueWeights = [clueCount]float64{reaches: 1, namedAfter: 1, usesFile: 0.25, hasName: 0.5, changedWith: 1.5}

const (
	// stepDecay is what each step leaves of a clue's strength.
	stepDecay = 0.8
	// A file that no chain reaches needs this rank, this share of the best score, and this score.
	maxUnreachedRank  = 6
	minUnreachedShare = 0.25
	minUnreachedScore = 0.1
)

// candidate is a test file with its clues.
type candidate struct {
	file      graph.FileID
	strengths [clueCount]float64
	reasons   [clueCount]string
	score     float64
}

// selection ranks the test files for a change.
type selection struct {
	*search
	candidates map[graph.FileID]*candidate
}

// note keeps the strongest clue of each kind.
func (s *selection) note(file graph.FileID, kind clue, strength float64, reason string) {
	c := s.candidates[file]
	if c == nil {
		c = &candidate{file: file}
		s.candidates[file] = c
	}
	if strength > c.strengths[kind] {
		c.strengths[kind], c.reasons[kind] = strength, reason
	}
}

// testFiles lists, likeliest first, every file with a test that a finished search has reached, and
// the few others that most look like tests of the change.
func (s *search) testFiles(c change) query.List[TestFile] {
	sel := &selection{s, map[graph.FileID]*candidate{}}
	strengths := s.strengths()
	sel.noteChains(strengths)
	sel.noteClues(c, strengths)
	ranked := slices.Collect(maps.Values(sel.candidates))
	for _, c := range ranked {
		for kind, strength := range c.strengths {
			c.score += clueWeights[kind] * strength
		}
	}
	files := s.g.Files()
	slices.SortFunc(ranked, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(files[a.file].Path, files[b.file].Path))
	})
	var chosen []*candidate
	for _, c := range ranked {
		likely := c.score >= minUnreachedScore &&
			(len(chosen) == 0 || len(chosen) < maxUnreachedRank && c.score >= minUnreachedShare*chosen[0].score)
		if (c.strengths[reaches] > 0 || likely && !s.isShipped(c.file)) && s.hasTests(c.file) {
			chosen = append(chosen, c)
		}
	}
	return query.Capped(chosen, s.options.Limit, func(c *candidate) TestFile {
		return TestFile{File: files[c.file].Path, Reason: c.reason(), suites: s.suites(c.file)}
	})
}

func (c *candidate) reason() string {
	best := reaches
	for kind := range clueCount {
		if clueWeights[kind]*c.strengths[kind] > clueWeights[best]*c.strengths[best] {
			best = kind
		}
	}
	if best != reaches && c.strengths[reaches] > 0 {
		return c.reasons[best] + ", and " + c.reasons[reaches]
	}
	return c.reasons[best]
}

// strengths says how much each visit has to do with the change. That fades with each step,
// and the more so the more files the step leads to, since what all use says little about each.
func (s *search) strengths() map[*visit]float64 {
	type step struct {
		from *visit
		to   graph.FileID
	}
	seen, spread := map[step]bool{}, map[*visit]float64{}
	for _, at := range s.visits {
		if key := (step{at.previous, at.node.File()}); !seen[key] {
			seen[key] = true
			spread[at.previous]++
		}
	}
	strengths := make(map[*visit]float64, len(s.visits))
	for _, at := range s.visits {
		strength := 1.0
		if before := at.previous; before != nil {
			strength = strengths[before] * stepDecay / math.Sqrt(spread[before])
			if at.weakSteps > before.weakSteps || at.guessed {
				strength *= stepDecay
			}
		}
		strengths[at] = strength
	}
	return strengths
}

// noteChains notes the files of the tests that were reached, and of the classes that inherit those.
func (s *selection) noteChains(strengths map[*visit]float64) {
	counts := map[graph.FileID]float64{}
	heirs := query.Remembered(s.dispatch.Derived)
	for _, at := range s.tests {
		seed := at
		for seed.previous != nil {
			seed = seed.previous
		}
		reason := "reaches " + query.Describe(s.g, seed.node).Name
		if at == seed {
			reason = "changed"
		} else if at.possible {
			reason = "may reach " + query.Describe(s.g, seed.node).Name
		}
		runs := []graph.NodeID{at.node}
		if class, ok := query.Owner(s.g, at.node); ok {
			runs = append(runs, heirs(class)...)
		}
		for _, id := range runs {
			s.note(id.File(), reaches, max(strengths[at], math.SmallestNonzeroFloat32), reason)
			counts[id.File()]++
		}
	}
	for file, count := range counts {
		s.candidates[file].strengths[reaches] *= 1 + math.Log(count)/4
	}
}

// hasTests tells a file of tests from one of helpers.
func (s *search) hasTests(file graph.FileID) bool {
	return s.holdsTests(graph.NewNodeID(file, 0)) || len(s.suites(file)) > 0
}

// isShipped reports whether production code uses a file that is only named like one of tests.
func (s *search) isShipped(file graph.FileID) bool {
	isProduction := func(user graph.FileID) bool { return s.g.Files()[user].Production() }
	return s.isTestFile(file) && slices.ContainsFunc(s.usersOf(file), isProduction)
}

// suites names the outermost types of a file that have or inherit tests.
func (s *search) suites(file graph.FileID) (names []string) {
	nodes := s.g.Nodes(file)
	for i, n := range nodes {
		if n.Kind == graph.Class && !nodes[n.Parent].Kind.IsType() && s.isRunnable(&visit{node: s.g.NodeAt(file, i)}) {
			names = append(names, n.Name)
		}
	}
	return names
}
