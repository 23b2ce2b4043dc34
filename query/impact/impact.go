// Package impact finds what a change can break and which tests to run.
package impact

import (
	"cmp"
	"slices"

	"graph/graph"
	"graph/lang/runners"
	"graph/query"
)

// DefaultDepth is how many steps of dependents a report lists.
const DefaultDepth = 2

// DefaultLimit is the length of each of a report's many lists.
const DefaultLimit = 20

// DefaultRoom is that of the verdict on a diff, unless a limit is given.
const DefaultRoom = 4000

// Options bound a report.
type Options struct {
	// Depth bounds the dependents, with 0 for DefaultDepth. Tests are sought at any depth.
	Depth int
	// Limit caps each list, and lets the search stop once the lists are full. 0 means no cap.
	Limit int
	// Relations, if given, are the only ones followed.
	Relations []graph.Relation
}

func (o Options) follow(r graph.Relation) bool {
	return len(o.Relations) == 0 || slices.Contains(o.Relations, r)
}

// Report is what depends on some symbols or on a diff.
type Report struct {
	// Targets are the symbols asked about. A report on a diff has Diff instead.
	Targets []query.Symbol `json:"targets,omitempty"`
	Diff    *Diff          `json:"diff,omitempty"`
	Depth   int            `json:"depth"`
	// Dependents are the code other than tests within Depth steps, nearest first.
	Dependents query.List[Reached] `json:"dependents"`
	// Deeper says that more dependents lie beyond Depth.
	Deeper bool `json:"deeper,omitempty"`
	// Routes are the HTTP routes that may run the changed code, at any distance.
	Routes query.List[Reached] `json:"routes"`
	// Possible call a changed name on a receiver of unknown type.
	Possible query.List[Reached] `json:"possible_callers"`
	// TestFiles are the files to run, likeliest first. Commands run those that are listed, but for NoCommand.
	TestFiles query.List[TestFile] `json:"test_files"`
	Commands  []runners.Command    `json:"commands"`
	NoCommand []string             `json:"no_command,omitempty"`
	Tests     query.List[Reached]  `json:"tests"`
	// PossibleTests are reached only through a possible caller.
	PossibleTests query.List[Reached] `json:"possible_tests"`
	// Documents are the notes, documents and readings that speak of what changed.
	Documents query.List[query.Remark] `json:"documents"`
	query.Mentions
	// Room, unless 0, is the number of bytes within which Text and Markdown stay.
	Room int `json:"-"`
}

// Head is the report with its lists of dependents cut to a lower limit.
func (r Report) Head(limit int) *Report {
	for _, list := range []*query.List[Reached]{&r.Dependents, &r.Routes, &r.Possible, &r.Tests, &r.PossibleTests} {
		*list = list.Head(limit)
	}
	r.TestFiles = r.TestFiles.Head(limit)
	r.Documents, r.Likely, r.Other = r.Documents.Head(limit), r.Likely.Head(limit), r.Other.Head(limit)
	return &r
}

// Reached is a symbol that a change gets to.
type Reached struct {
	query.Symbol
	// Chain leads from the symbol to the changed one. It is empty if the symbol itself changed.
	Chain []Step `json:"chain"`
}

// Step is one link of a chain.
type Step struct {
	// Relation joins the previous symbol to this one, at Line of the previous one's file.
	Relation string `json:"relation"`
	Line     uint32 `json:"line"`
	ID       string `json:"id"`
	Name     string `json:"name"`
	// Via names the interface, base method or class that the line itself names.
	Via string `json:"via,omitempty"`
	// Possible steps are calls on a receiver of unknown type.
	Possible bool `json:"possible,omitempty"`
}

// Of reports on a change to some nodes and to everything declared in them.
func Of(g *graph.Graph, targets []graph.NodeID, options Options) *Report {
	var seeds []graph.NodeID
	for _, id := range targets {
		seeds = append(seeds, query.Inside(g, id)...)
	}
	report := trace(g, change{seeds: seeds}, options)
	report.Mentions = mentionsOf(g, seeds, options.Limit)
	for _, id := range targets {
		report.Targets = append(report.Targets, query.Describe(g, id))
	}
	return report
}

func trace(g *graph.Graph, c change, options Options) *Report {
	seeds := c.seeds
	options.Depth = cmp.Or(options.Depth, DefaultDepth)
	s := newSearch(g, query.NewDispatch(g), options)
	starts := make([]*visit, len(seeds))
	for i, id := range seeds {
		starts[i] = &visit{node: id}
	}
	stopped := s.from(starts)
	sure, sureTests := len(s.visits), len(s.tests)
	guessesStopped := s.guess()

	report := &Report{Depth: options.Depth, Deeper: stopped, Documents: query.ProseOn(g, "", seeds, options.Limit)}
	var dependents, possible []*visit
	for i, at := range s.visits {
		switch {
		case at.distance == 0 || g.IsTest(at.node) || g.Node(at.node).Kind == graph.Route:
		case i >= sure && at.distance == 1 && !at.edge.Relation.IsStructural():
			possible = append(possible, at)
		case i < sure && at.distance <= options.Depth:
			dependents = append(dependents, at)
		case i < sure:
			report.Deeper = true
		}
	}
	report.Dependents, report.Possible = s.list(s.withoutImports(dependents)), s.list(possible)
	report.Tests = s.list(s.distinctTests(s.tests[:sureTests]))
	report.PossibleTests = s.list(s.distinctTests(s.tests[sureTests:]))
	if len(s.tests) == 0 && !stopped && len(options.Relations) == 0 {
		s.tests = s.remoteTests(seeds)
		report.PossibleTests = s.list(s.tests)
	}
	report.TestFiles = s.testFiles(c)
	report.TestFiles.Partial = stopped || guessesStopped
	report.addCommands(g)
	report.Routes = newSearch(g, s.dispatch, options).routes(seeds)
	report.Tests.Partial, report.PossibleTests.Partial = stopped, stopped || guessesStopped
	return report
}

// withoutImports drops the import of a file that a use in the same file already explains.
func (s *search) withoutImports(visits []*visit) []*visit {
	imports := func(at *visit) bool { return at.previous != nil && at.edge.Relation == graph.Imports }
	explained := map[graph.FileID]bool{}
	for _, at := range visits {
		if !imports(at) {
			explained[at.node.File()] = true
		}
	}
	return slices.DeleteFunc(visits, func(at *visit) bool { return imports(at) && explained[at.node.File()] })
}

// distinctTests drops the tests that run anyway as part of a listed suite that is no further away.
func (s *search) distinctTests(tests []*visit) []*visit {
	tests = s.withoutImports(slices.Clone(tests))
	distance := map[graph.NodeID]int{}
	for _, at := range tests {
		distance[at.node] = at.distance
	}
	return slices.DeleteFunc(tests, func(at *visit) bool {
		for id, ok := s.g.Parent(at.node); ok; id, ok = s.g.Parent(id) {
			if d, listed := distance[id]; listed && d <= at.distance {
				return true
			}
		}
		return false
	})
}

func (s *search) list(visits []*visit) query.List[Reached] {
	slices.SortStableFunc(visits, func(a, b *visit) int {
		return cmp.Or(a.distance-b.distance, a.weakSteps-b.weakSteps, cmp.Compare(b.nearness, a.nearness),
			query.Compare(s.g, a.node, b.node))
	})
	return query.Capped(visits, s.options.Limit, func(at *visit) Reached {
		reached := Reached{query.Describe(s.g, at.node), []Step{}}
		for ; at.previous != nil; at = at.previous {
			to := query.Describe(s.g, at.previous.node)
			step := Step{Relation: at.edge.Relation.String(), Line: at.edge.Line, ID: to.ID, Name: to.Name}
			step.Possible = at.guessed
			if at.edge.To != to.Node {
				step.Via = query.Describe(s.g, at.edge.To).Name
			}
			reached.Chain = append(reached.Chain, step)
		}
		return reached
	})
}
