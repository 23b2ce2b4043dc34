package impact

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/routes"
	"graph/query"
	"graph/query/reach"
)

// The searches for a change's route and test are bounded, and made only for the changes that matter most.
const (
	mostWeighed   = 40
	visitsForEach = 60
)

// weigh orders the changes by how much attention they deserve, and says why.
func (c *comparison) weigh() {
	for i := range c.changed {
		change := &c.changed[i]
		n := c.g.Node(change.Node)
		if change.Test || n.Kind == graph.KindFile {
			continue
		}
		change.add(1, "")
		if users := c.g.UserFiles(change.Node); users > 0 {
			change.add(math.Log2(float64(1+users)), "used in "+query.Count(users, "other file"))
		}
		if n.Flags.Has(graph.Exported) && !n.Flags.Has(graph.Local) {
			change.add(1, "public")
		}
		if change.OldSignature != "" {
			change.add(2, "")
		}
		if n.Kind.IsCallable() {
			change.add(1, "")
		}
	}
	byRisk := func(a, b Change) int { return cmp.Or(testsLast(a.Symbol, b.Symbol), cmp.Compare(b.risk, a.risk)) }
	slices.SortStableFunc(c.changed, byRisk)
	before := query.Remembered(func(p reach.Point) []reach.Step { return reach.Before(c.g, c.dispatch, p) })
	hasRoutes := len(routes.Of(c.g.Source, false)) > 0
	for i := range c.changed[:min(len(c.changed), mostWeighed)] {
		if change := &c.changed[i]; change.risk > 0 {
			c.weighReach(change, before, hasRoutes)
		}
	}
	slices.SortStableFunc(c.changed, byRisk)
}

func (c *Change) add(risk float64, reason string) {
	if c.risk += risk; reason != "" {
		c.Reasons = append(c.Reasons, reason)
	}
}

// weighReach looks for the nearest route and for any test. It says that no test reaches a change only if it saw all.
func (c *comparison) weighReach(change *Change, before func(reach.Point) []reach.Step, seekRoute bool) {
	queue := []reach.Point{{Node: change.Node}}
	// proved holds what was seen, and whether a chain of edges leads from it to the change.
	proved, tested, visits := map[reach.Point]bool{queue[0]: true}, false, 0
	for ; visits < len(queue) && visits < visitsForEach && (seekRoute || !tested); visits++ {
		at := queue[visits]
		if at.Loading { // what loads a file is costly to follow, and some test nearly always does
			tested = true
		}
		if tested && !proved[at] {
			continue
		}
		for _, step := range before(at) {
			next := reach.Point{Node: step.From, Loading: step.Loading}
			sure := proved[at] && !step.Guessed && !step.Loading
			switch _, seen := proved[next]; {
			case seen:
			case c.g.IsTest(next.Node):
				tested = true
			default:
				proved[next], queue = sure, append(queue, next)
				if n := c.g.Node(next.Node); seekRoute && sure && n.Kind == graph.Route {
					change.add(2, "behind "+n.Name)
					seekRoute = false
				}
			}
		}
	}
	if !tested && visits == len(queue) && c.g.Node(change.Node).Kind.IsCallable() {
		change.add(3, "no test reaches it")
	}
}

func (c Change) why() string {
	if len(c.Reasons) == 0 {
		return ""
	}
	return " - " + query.Printable(strings.Join(c.Reasons, "; "))
}
