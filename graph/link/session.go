package link

import (
	"graph/graph"
)

// maxDepth ends a chain of inferences that is too long to be worth following.
const maxDepth = 600

// session links one file.
type session struct {
	*Linker
	home    *unit
	lookups []uint32
	// values holds the home file's expressions, and others those of other files.
	values   []*value
	others   map[exprKey]*value
	lineages map[exprKey][]*value
	// mixins holds staticMixins, by class.
	mixins map[exprKey][]*value
	// active guards the steps that can lead back to themselves without passing an expression.
	active map[activity]bool
	// translated is what the home file includes, once that is needed.
	translated *translation
	depth      int
	// steps is what is left of the budget.
	steps int
	out   output
}

type exprKey struct {
	file  graph.FileID
	index uint32
}

type activity struct {
	unit  *unit
	index uint32
	name  string
}

// unknownValue is kept for an expression that is unknown, or still being evaluated.
var unknownValue = new(value)

func (s *session) reset(home *unit) {
	*s = session{
		Linker: s.Linker, home: home, lookups: s.lookups[:0], values: make([]*value, len(home.Exprs)),
		others: emptied(s.others), lineages: emptied(s.lineages), mixins: emptied(s.mixins), active: emptied(s.active),
		out: output{edges: s.out.edges[:0], seen: emptied(s.out.seen)},
	}
}

func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > 4096 {
		return map[K]V{}
	}
	clear(m)
	return m
}

// consult notes that the links depend on what a file declares under a name.
func (s *session) consult(u *unit, name string) {
	s.spend(1)
	if u != s.home {
		s.lookups = append(s.lookups, seededKey(u.pathSeed, name))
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
