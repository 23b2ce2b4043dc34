package impact

import (
	"math"
	"slices"

	"graph/graph"
	"graph/query"
)

// noteHistory notes the tests that were edited along with a changed file. Recent commits count for more,
// and so do those that edited few tests.
func (s *selection) noteHistory(c change, tests *testNames) {
	const ageDecay, mostCommits = 0.85, 20
	isTest := func(file string) bool { return tests.byPath[file] != 0 }
	for _, source := range query.First(slices.DeleteFunc(slices.Clone(c.paths), isTest), maxSubjects).Items {
		if id, ok := s.g.FileAt(source); ok && s.g.File(id).Traits&graph.Prose != 0 {
			continue
		}
		own := query.Filter(c.commits(), func(paths []string) bool { return slices.Contains(paths, source) })
		together, total := map[string]float64{}, 1.0 // so that one commit proves little
		for age, paths := range query.First(own, mostCommits).Items {
			weight, edited := math.Pow(ageDecay, float64(age)), query.Filter(paths, isTest)
			for _, test := range edited {
				together[test] += weight / math.Sqrt(float64(len(edited)))
			}
			total += weight
		}
		for test, weight := range together {
			s.note(tests.byPath[test], changedWith, weight/total, "has changed with "+source)
		}
	}
}
