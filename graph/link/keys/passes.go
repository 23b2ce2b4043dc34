package keys

import (
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
)

// Most functions that are given a word pass it to no site of any rule. That is worked out once for each function,
// whoever calls it, so that only the few real wrappers are followed with the arguments of a call.

// entry is a function, and those of its inputs that may hold a key.
type entry struct {
	unit     *eval.Unit
	function uint32
	inputs   graph.Inputs
}

// passing is what a function's own body does with some of its inputs.
type passing struct {
	// mayMatch says that a rule may be about one of its sites. If not, next is where the inputs go.
	mayMatch bool
	next     []entry
	lookups  []uint32
}

// mayReachSite reports whether inputs may come to a rule's site through at most a number of functions.
func (f *finder) mayReachSite(e entry, functions int) bool {
	known, isKnown := f.reached[e]
	if e.inputs == 0 || functions <= known.notWithin {
		return false
	} else if known.within != 0 && functions >= known.within {
		return true
	}
	f.Spend(1)
	p := f.passingOf(e)
	if !isKnown {
		f.Record(p.lookups...)
	}
	reaches := p.mayMatch || slices.ContainsFunc(p.next, func(e entry) bool { return f.mayReachSite(e, functions-1) })
	if known = f.reached[e]; reaches {
		known.within = functions
	} else {
		known.notWithin = functions
	}
	f.reached[e] = known
	return reaches
}

// reach holds numbers of functions for which mayReachSite was true and false, or 0.
type reach struct{ within, notWithin int }

// passingOf is the same in every session, since it is found in one of its own.
func (f *finder) passingOf(e entry) *passing {
	if known, found := f.rules.passings.Load(e); found {
		return known.(*passing)
	}
	p := &passing{}
	var finished bool
	p.lookups, finished = f.RunApart(e.unit, func(s *eval.Session) {
		trial := f.shared.in(s)
		trial.rules, trial.isTrial = f.rules, true
		for at := range trial.sitesMadeFrom(e, nil) {
			if trial.match(at, &wrapperCall{}) || trial.open {
				p.mayMatch, p.next = true, nil
				return
			}
			for next := range trial.onward(at, e.inputs) {
				if !slices.Contains(p.next, next) {
					p.next = append(p.next, next)
				}
			}
		}
	})
	p.mayMatch = p.mayMatch || !finished
	f.rules.passings.Store(e, p)
	return p
}
