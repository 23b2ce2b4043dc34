package keys

import (
	"slices"
	"sync"

	"graph/graph"
	"graph/graph/link/eval"
)

// projectRules are those that can apply to a language in one state of a tree.
type projectRules struct {
	ruleIndex
	lookups []uint32
	// passings is keyed by entry.
	passings sync.Map
}

// rulesFor lists the rules of the home file's language and the project's own, less those that need what it lacks.
func (shared *Finder) rulesFor(s *eval.Session) *projectRules {
	language := s.Home.Language
	load, known := shared.rules.Load(language)
	if !known {
		load, _ = shared.rules.LoadOrStore(language, sync.OnceValue(func() *projectRules {
			rules := &projectRules{}
			rules.lookups, _ = s.RunApart(s.Home, func(s *eval.Session) { rules.choose(s, shared.Rules(language)) })
			return rules
		}))
	}
	rules := load.(func() *projectRules)()
	s.Record(rules.lookups...)
	return rules
}

func (rs *projectRules) choose(s *eval.Session, builtIn *Rules) {
	own, language := new(Rules), s.Home.Language
	for _, file := range s.FilesOffering(graph.RulesSpace, graph.SpaceMarker) {
		s.DependOn(s.UnitOf(file), "")
		names := []string{language, (&graph.File{Language: language}).Family()}
		_ = own.add(s.UnitOf(file).Setting(graph.RulesSetting), names, true) // its reader has checked it
	}
	has := func(name string) bool { return len(s.FilesOffering(graph.NeedsSpace, name)) > 0 }
	for _, r := range slices.Concat(builtIn.all, own.all) {
		if r.Needs == nil || slices.ContainsFunc(r.Needs, has) {
			rs.index(r)
		}
	}
}
