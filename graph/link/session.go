package link

import "graph/graph"

// maxDepth ends a chain of inferences that is too long to be worth following.
const maxDepth = 600

// session links one file.
type session struct {
	tree
	home *unit
	// values holds the home file's expressions, and others those of other files.
	values []*value
	others map[exprKey]*value
	// lineages and mixins remember lineage and staticMixins, by type.
	lineages, mixins map[exprKey][]*value
	// active guards the steps that can lead back to themselves without passing an expression.
	active map[activity]bool
	// translated is what the home file includes, once that is needed.
	translated *translation
	// depth counts the evaluations that are under way.
	depth int
	// steps is what is left of the budget.
	steps int
	out   output
}

// exprKey is an expression of a file or, for what is kept of a type, a node.
type exprKey struct {
	file  graph.FileID
	index uint32
}

// activity identifies a step for guarded: what it starts from and what it looks for.
// Steps of different sorts mark the name, as in "hosts save", so that one never blocks another.
type activity struct {
	unit  *unit
	index uint32
	name  string
}

// unknownValue is kept for an expression that is unknown, or still being evaluated.
var unknownValue = new(value)

func (s *session) reset(home *unit) {
	*s = session{
		tree: tree{s.Linker, s.lookups[:0]}, home: home, values: make([]*value, len(home.Exprs)),
		others: graph.Emptied(s.others), lineages: graph.Emptied(s.lineages), mixins: graph.Emptied(s.mixins), active: graph.Emptied(s.active),
		out: output{edges: s.out.edges[:0], seen: graph.Emptied(s.out.seen)},
	}
}

// consult notes that the links depend on what a file declares under a name.
func (s *session) consult(u *unit, name string) {
	s.spend(1)
	if u != s.home {
		s.note(u.seed.Key(name))
	}
}

// symbolAt is the only way to reach a node, so that the dependence on it is noted.
func (s *session) symbolAt(u *unit, node uint32) *value {
	name := u.Nodes[node].Name
	if node == 0 {
		name = ""
	}
	s.consult(u, name)
	return &value{kind: symbol, unit: u, index: node}
}

// guarded runs a step unless it is already under way.
func (s *session) guarded(step activity, run func() *value) *value {
	if s.active[step] || s.depth > maxDepth {
		return nil
	}
	s.active[step] = true
	s.depth++
	result := run()
	s.depth--
	delete(s.active, step)
	return result
}

// denote evaluates an expression as far as the declaration that it names, if it names one.
func (s *session) denote(u *unit, id graph.ExprID) *value {
	if id == 0 {
		return nil
	}
	s.spend(1)
	key := exprKey{u.id, uint32(id)}
	var known *value
	if u == s.home {
		known = s.values[id]
	} else {
		known = s.others[key]
	}
	if known == nil && s.depth <= maxDepth {
		s.remember(key, unknownValue)
		s.depth++
		if known = s.compute(u, id); known != nil {
			s.remember(key, known)
		}
		s.depth--
	}
	if known == unknownValue {
		return nil
	}
	return known
}

func (s *session) remember(key exprKey, v *value) {
	if key.file == s.home.id {
		s.values[key.index] = v
	} else {
		s.others[key] = v
	}
}

// eval evaluates an expression to what it holds.
func (s *session) eval(u *unit, id graph.ExprID) *value { return s.content(s.denote(u, id)) }

// A file's links may take this many steps, each about a lookup. Real code needs a small part
// of that; thousands of namesakes, or types that double at each use, would never end.
const (
	baseSteps    = 50_000_000
	stepsPerExpr = 200
	// itemsPerStep is how many items of a list can be passed over for the cost of a step.
	itemsPerStep = 8
)

// outOfSteps unwinds a session. Going on with unknown values instead could choose a wrong target.
type outOfSteps struct{}

// spend takes steps from the budget, and ends the session when none are left.
func (s *session) spend(steps int) {
	if s.steps -= steps; s.steps < 0 {
		panic(outOfSteps{})
	}
}

// scan accounts for a search through a list.
func (s *session) scan(items int) { s.spend(items / itemsPerStep) }

// withinBudget reports whether work ran to its end. Steps are counted, and not time, so that results repeat.
func (s *session) withinBudget(work func()) (finished bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != (outOfSteps{}) {
			panic(cause)
		}
	}()
	s.steps = baseSteps + stepsPerExpr*len(s.home.Exprs)
	work()
	return true
}
