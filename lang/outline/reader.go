package outline

import (
	"path"
	"slices"
	"strings"
	"time"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// maxDepth bounds the nesting of scopes. What lies deeper counts as part of the scope around it.
const maxDepth = 64

// reader walks the tokens of one file once. Names are looked up afterwards, when every scope is known.
type reader struct {
	*code
	out *extract.Outline
	// scopes starts with the file's, and has each before those in it. open holds the blocks around the present token.
	scopes []*scope
	open   []block
	uses   []use
	// No declaration starts before nextDeclaration, and no use before nextUse.
	nextDeclaration, nextUse int
}

// block is a declaration or other stretch of tokens that has yet to end.
type block struct {
	rule *declarationRule
	// scope is its own, or else the one around it. label is what a rule's In is compared with.
	scope    *scope
	label    string
	declares bool
	// end is the index after it, or the furthest that it may go.
	start, end int
}

// scope is the file, or a declaration in it.
type scope struct {
	rule *declarationRule
	// parent holds its text. outer holds its name, if anything does: for a method, the type that it is defined for.
	parent, outer *scope
	kind          graph.Kind
	name          string
	match         match
	end           int
	// lastChild is the declaration that most lately began in it.
	lastChild *scope
	children  map[string]*scope
	bindings  map[string]*binding
	// opened are the modules whose names it sees, and offered those whose names it passes on.
	opened, offered []graph.ExprID
	bases           []extent
	// listed holds the names that it exports, and is nil if it has no such list.
	listed map[string]bool
	// includes says that it opens a file by its path.
	includes bool
	// prototype is the declaration that gave way to this one, which has no node.
	prototype *scope
	replaced  bool
	node      uint32
}

// use is a path, perhaps within a type, that a scope uses.
type use struct {
	from        *scope
	relation    graph.Relation
	owner, path extent
	isCall      bool
}

func read(t *table, filePath string, text []byte) (*graph.Facts, error) {
	deadline := time.Now().Add(timeLimit)
	out := extract.NewOutline(filePath, text)
	stream, err := t.scan(strings.ToLower(path.Ext(filePath)), out.Text, deadline)
	if err != nil {
		return nil, err
	}
	file := &scope{rule: &declarationRule{}, end: len(stream.Tokens)}
	r := &reader{code: newCode(t, out.Text, stream), out: out, scopes: []*scope{file}}
	r.open = []block{{rule: file.rule, scope: file, label: "file", start: -1, end: file.end}}
	for i := range r.Tokens {
		if i%256 == 0 && time.Now().After(deadline) {
			return nil, syntax.ErrTimeLimit
		}
		r.visit(i)
	}
	out.Comments = stream.Comments
	return r.finish(filePath), nil
}

func (r *reader) top() *block { return &r.open[len(r.open)-1] }

func (r *reader) visit(i int) {
	var m match
	r.closeBlocks(i, &m)
	if around := r.items[i].around; r.key(i) == "," && around >= 0 && r.top().start < around {
		r.items[around].commas++
	}
	if i >= r.nextDeclaration && !r.readImport(i, &m) {
		r.readDeclaration(i, &m)
	}
	r.readBindings(i, &m)
	if i >= r.nextUse {
		r.readUse(i, &m)
	}
}

// closeBlocks ends the blocks that a token lies beyond, and those that it closes.
func (r *reader) closeBlocks(i int, m *match) {
	for r.top().end <= i {
		r.closeFrom(len(r.open)-1, r.top().end)
	}
	if i < r.nextDeclaration {
		return
	}
	for n := len(r.open) - 1; n > 0 && r.items[r.open[n].start].around == r.items[i].around; n-- {
		if b := r.open[n]; r.matches(b.rule.Until, i, m) {
			if b.rule.Body && r.open[n-1].declares && b.scope.kind.IsCallable() {
				n--
			}
			r.closeFrom(n, m.to)
			r.top().end = max(r.top().end, m.to)
			r.nextDeclaration, r.nextUse = m.to, m.to
			return
		}
	}
}

// closeFrom ends the n-th open block, and those in it.
func (r *reader) closeFrom(n, end int) {
	for _, b := range r.open[n:] {
		if b.declares {
			b.scope.end = min(end, b.end)
		}
	}
	r.open = r.open[:n]
}

func (r *reader) readDeclaration(i int, m *match) {
	for _, rule := range r.table.Declarations {
		if (rule.In == nil || rule.In.has(r.top().label)) && r.matches(rule.Match, i, m) && len(r.open) < maxDepth {
			r.begin(rule, m)
			return
		}
	}
}

func (r *reader) begin(rule *declarationRule, m *match) {
	if rule.End == "rest" && r.top().rule == rule && r.items[r.top().start].around == r.items[m.from].around {
		r.closeFrom(len(r.open)-1, m.from)
	}
	b := block{rule: rule, scope: r.top().scope, label: r.top().label, start: m.from, end: r.top().end}
	if rule.Until != nil && r.table.Terminator == "" { // it draws out the statement that it is part of
		b.end = len(r.Tokens)
	}
	if around := r.items[m.from].around; around >= 0 {
		b.end = min(b.end, r.items[around].closer)
	}
	if rule.Until == nil {
		b.end = min(b.end, r.endOf(rule.End, m.extent))
	}
	name := m.captures[theName]
	if module := m.captures[theModule]; module.exists() {
		name, m.captures[theName] = module, module
	}
	r.take(name)
	r.take(m.captures[theOwner])
	// What follows the name may hold blocks and calls, as a default value does.
	r.nextDeclaration = max(name.to, m.from+1)
	if !name.exists() {
		r.nextDeclaration = m.to
	}
	if kind, declares := graph.ParseKind(rule.Kind); declares && r.textOf(name) != "" {
		b.scope, b.label, b.declares = r.declare(rule, kind, m), rule.Kind, true
		b.scope.end = b.end
	} else if m.captures[theModule].exists() {
		r.exportModule(r.textOf(name), 0)
	}
	if rule.As != "" {
		b.label = rule.As
	}
	r.open = append(r.open, b)
}

func (r *reader) declare(rule *declarationRule, kind graph.Kind, m *match) *scope {
	parent, name := r.top().scope, r.textOf(m.captures[theName])
	if rule.Titled {
		title := m.captures[theName]
		for title.to < len(r.Tokens) && !r.Tokens[title.to].StartsLine && !r.table.Keywords.has(r.key(title.to)) {
			title.to++
		}
		name = r.signature(title)
	}
	if last := parent.lastChild; rule.Clauses && last != nil && last.name == name && last.rule.Clauses {
		return last
	}
	s := &scope{rule: rule, parent: parent, outer: parent, kind: kind, name: name, match: *m}
	if owner := m.captures[theOwner]; owner.exists() {
		s.outer = parent.children[r.table.key(r.textOf(owner))]
	}
	if kind == graph.Function && s.enclosing().kind.IsType() {
		s.kind = graph.Method
	}
	if rule.Hoisted {
		s.outer = parent.outer
	}
	if rule.Titled || kind == graph.Constructor {
		s.outer = nil
	}
	if s.outer != nil {
		r.addChild(s)
	}
	if r.top().rule.Public {
		parent.list(r.table.key(name))
	}
	parent.lastChild, r.scopes = s, append(r.scopes, s)
	return s
}

// addChild enters a declaration in its outer scope. Prototypes of one name wait in a chain for their definitions.
func (r *reader) addChild(s *scope) {
	key := r.table.key(s.name)
	before := s.outer.children[key]
	if before == nil || !before.rule.Prototype || before.replaced || s.rule.Prototype {
		if s.rule.Prototype && before != nil && before.rule.Prototype && !before.replaced {
			s.prototype = before
		}
		if before == nil || !before.kind.IsType() {
			put(&s.outer.children, key, s)
		}
		return
	}
	for p, n := before, 0; p != nil && n < maxDepth; p, n = p.prototype, n+1 {
		if !p.replaced && (s.prototype == nil || p.match.from < s.prototype.match.from) {
			s.prototype = p
		}
	}
	if s.prototype.replaced = true; before.replaced {
		s.outer.children[key] = s
	}
}

func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}

func (s *scope) list(key string) { put(&s.listed, key, true) }

func (r *reader) take(e extent) {
	for i := e.from; i < e.to; i++ {
		r.items[i].taken = true
	}
}

func (r *reader) readUse(i int, m *match) {
	u := use{from: r.top().scope, relation: graph.Calls}
	switch t := r.table; {
	case r.first(t.Instances, i, m):
		u.relation = graph.Instantiates
	case r.first(t.Calls, i, m):
		if u.isCall = !u.from.rule.Types; !u.isCall {
			u.relation = graph.References
		}
	case r.first(t.References, i, m):
		u.relation = graph.References
	case !r.first(t.Reads, i, m):
		return
	}
	u.owner, u.path = m.captures[theOwner], m.captures[thePath]
	if u.path.exists() && !slices.ContainsFunc(r.items[u.path.from:u.path.to], func(it item) bool { return it.taken }) {
		r.uses, r.nextUse = append(r.uses, u), u.path.to
	}
	r.take(m.captures[theName])
}
