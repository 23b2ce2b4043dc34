package impact

import (
	"cmp"
	"math"
	"slices"

	"graph/graph"
	"graph/query"
)

// change is what tests are sought for.
type change struct {
	seeds []graph.NodeID
	// files are those of a diff, which may have no seed, as when a symbol is only removed.
	files []graph.FileID
	// paths are all those of a diff, and commits gives the earlier ones that have any.
	paths   []string
	commits func() [][]string
}

// subject is a file whose tests may be those of the change: one that changed, or one that depends on it.
type subject struct {
	file     graph.FileID
	strength float64
	// symbols are those that the change gets to.
	symbols []graph.NodeID
}

// maxSubjects bounds the files, and the symbols of each, that clues are sought for.
const maxSubjects = 30

// noteClues notes the signs that need no chain. They find the tests that get to the code through a framework,
// a registry or a browser, and tell which of the many that reach it are about it.
func (s *selection) noteClues(c change, strengths map[*visit]float64) {
	if len(s.options.Relations) > 0 {
		return
	}
	names := newTestNames(s.g)
	for _, subject := range s.subjects(c, strengths) {
		file := s.g.Files()[subject.file].Path
		symbols := query.Capped(subject.symbols, maxSubjects, func(id graph.NodeID) string { return s.g.Node(id).Name })
		for test, likeness := range names.like(file, symbols.Items) {
			s.note(test, namedAfter, subject.strength*likeness, "is named like "+file)
		}
		if s.hasTests(subject.file) && !s.isTestFile(subject.file) {
			s.note(subject.file, namedAfter, subject.strength, "has tests beside the code")
		}
		users := query.Filter(s.usersOf(subject.file), s.isTestFile)
		for _, test := range users {
			s.note(test, usesFile, subject.strength/math.Sqrt(float64(len(users))), "uses "+file)
		}
	}
	s.noteWords(c.seeds, names)
	s.noteHistory(c, names)
}

// noteWords notes the tests whose text has the rare name of a changed symbol, as in a mock or a template.
func (s *selection) noteWords(seeds []graph.NodeID, tests *testNames) {
	const mostFiles = 20
	for _, id := range query.First(seeds, maxSubjects).Items {
		n := s.g.Node(id)
		if s.g.Texts == nil || n.Kind == graph.KindFile || s.g.IsTest(id) || n.Flags.Has(graph.Local|graph.Entry) {
			continue
		}
		paths := s.g.Texts.Containing(n.Name)
		if len(paths) > mostFiles {
			continue
		}
		found := query.Filter(paths, func(file string) bool { return tests.byPath[file] != 0 })
		for _, file := range found {
			s.note(tests.byPath[file], hasName, 1/math.Sqrt(float64(len(found))), "has the word "+n.Name)
		}
	}
}

func (s *search) isTestFile(file graph.FileID) bool {
	return s.g.Files()[file].Traits&graph.TestFile != 0
}

// usersOf lists the other files that use anything in a file, without loading them.
func (s *search) usersOf(file graph.FileID) (users []graph.FileID) {
	for i := range s.g.Nodes(file) {
		for _, p := range s.g.Postings(graph.Users, graph.NodeKey(s.g.NodeAt(file, i))) {
			users = append(users, p.File)
		}
	}
	slices.Sort(users)
	return slices.DeleteFunc(slices.Compact(users), func(user graph.FileID) bool { return user == file })
}

// subjects lists the changed files, and the strongest of those that depend on them.
func (s *selection) subjects(c change, strengths map[*visit]float64) []*subject {
	var subjects []*subject
	of := query.Remembered(func(file graph.FileID) *subject {
		subjects = append(subjects, &subject{file: file})
		return subjects[len(subjects)-1]
	})
	for _, file := range c.files {
		of(file).strength = 1
	}
	for _, at := range s.visits {
		if at.node.File() == graph.Outside || s.g.IsTest(at.node) {
			continue
		}
		subject := of(at.node.File())
		if subject.strength = max(subject.strength, strengths[at]); strengths[at] == subject.strength {
			subject.symbols = append(subject.symbols, at.node)
		}
	}
	changed := query.Filter(subjects, func(subject *subject) bool { return subject.strength == 1 })
	for _, subject := range changed {
		users := slices.DeleteFunc(s.usersOf(subject.file), s.isTestFile)
		for _, user := range users {
			of(user).strength = max(of(user).strength, stepDecay*stepDecay/math.Sqrt(float64(len(users))))
		}
	}
	files := s.g.Files()
	slices.SortFunc(subjects, func(a, b *subject) int {
		return cmp.Or(cmp.Compare(b.strength, a.strength), cmp.Compare(files[a.file].Path, files[b.file].Path))
	})
	return query.First(subjects, len(changed)+maxSubjects).Items
}
