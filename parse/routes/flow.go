package routes

import (
	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// assignment is a value that the statement at gives a target, or with adds joins to it.
type assignment struct {
	at, target, value syntax.Node
	adds              bool
}

// assignmentsIn pairs the targets of a statement with its values.
func (r *Reader) assignmentsIn(n syntax.Node, f form) (found []assignment) {
	targets := n.All(f.Name)
	for i, value := range n.All(f.Value) {
		if i < len(targets) {
			found = append(found, assignment{n, r.bare(targets[i]), value, f.Is == appendShape})
		}
	}
	return found
}

// assignmentsTo lists in order the values that a variable of the file is given.
func (r *Reader) assignmentsTo(b extract.Binding) []assignment {
	if b == (extract.Binding{}) {
		return nil
	}
	if r.assignments == nil {
		r.assignments = map[extract.Binding][]assignment{}
		for i := range r.Tree.Len() {
			if f := r.form(r.Tree.Node(i)); f.Is == assignShape || f.Is == appendShape {
				r.indexAssignments(r.Tree.Node(i), f)
			}
		}
	}
	return r.assignments[b]
}

func (r *Reader) indexAssignments(n syntax.Node, f form) {
	for _, a := range r.assignmentsIn(n, f) {
		if r.Shape(a.target) == nameShape {
			b := r.BindingOf(a.target, n.End())
			r.assignments[b] = append(r.assignments[b], a)
		}
	}
}

// readFlows notes every value that is kept, passed or returned; prune drops those that are no routers.
func (r *Reader) readFlows() {
	r.readTypes()
	for i := range r.Tree.Len() {
		n := r.Tree.Node(i)
		switch f := r.form(n); f.Is {
		case assignShape, appendShape:
			if f.Name == "" {
				r.hold(n, r.holderOf(r.File(), 0), r.trace(n.Get(f.Value)))
			}
			for _, a := range r.assignmentsIn(n, f) {
				r.readAssignment(a)
			}
		case fieldShape:
			r.readField(n, f)
		case returnShape:
			d := r.DefinitionAt(n)
			if d == nil {
				d = r.FunctionAt(n)
			}
			if d != nil {
				r.hold(n, r.holderOf(d, graph.ResultSlot), r.trace(n.Get(f.Value)))
			}
		case CallShape:
			r.readArguments(r.Invocation(n))
		}
	}
}

// readField reads the value that a literal gives a field, or with no receiver that the field's declaration does.
func (r *Reader) readField(n syntax.Node, f form) {
	source := r.trace(n.Get(f.Value))
	switch {
	case source == Holder{}:
	case f.Receiver == "":
		r.hold(n, r.holderOf(r.OwnerAt(n.Get(f.Value)), 0), source)
	default:
		r.hold(n, Holder{Of: r.Member(r.Expr(n.Get(f.Receiver)), n.Get(f.Name).Text())}, source)
	}
}

// readTypes notes the variables and fields that have a router's type, and the types that extend one.
func (r *Reader) readTypes() {
	if len(r.imported) == 0 {
		return
	}
	for _, d := range r.Declarations() {
		if d.Kind.IsData() && d.Type != nil {
			r.declareType(d.Syntax, r.holderOf(d, 0), d.Type())
		}
		for _, base := range d.Bases {
			r.declareType(d.Syntax, r.holderOf(d, 0), base.Type.Get())
		}
		r.readPromoted(d)
		if d.Flags.Has(graph.Embedded) && d.Type != nil {
			if fw, _ := r.routerNamed(d.Type()); fw != nil {
				r.hold(d.Syntax, r.holderOf(r.Declarations()[d.Parent], 0), r.holderOf(d, 0))
			}
		}
	}
}

// readPromoted joins the parameters of a constructor to the fields that they declare.
func (r *Reader) readPromoted(d *extract.Declaration) {
	for i, param := range d.Params {
		if field := r.Declarations()[d.Parent].Member(param.Pattern.Text()); field != nil &&
			field.NameAt == param.Pattern {
			r.hold(d.Syntax, r.holderOf(field, 0), r.holderOf(d, uint32(i)+1))
		}
	}
}

func (r *Reader) readAssignment(a assignment) {
	var target Holder
	switch r.Shape(a.target) {
	case nameShape:
		switch b := r.BindingOf(a.target, a.at.End()); {
		case b.Declaration != nil:
			target = r.holderOf(b.Declaration, 0)
		case !b.Local:
			target = Holder{Of: r.Expr(a.target)}
		}
		r.hint(a.target, target)
	case MemberShape:
		target = r.trace(a.target)
	}
	for _, fw := range r.Frameworks {
		if a.target.Text() == fw.Root && r.Shape(a.value) == TextShape {
			r.Create(a.at, fw, false, []string{""})
			r.AddWire(a.at, Wire{
				Role: graph.Mounts, Router: Site(a.at), Source: Holder{Of: r.Atom(graph.OpModule, r.Text(a.value, 0))},
			})
		}
	}
	if a.target.Text() == r.Whole {
		r.hold(a.at, r.holderOf(r.File(), 0), r.trace(a.value))
	}
	if target != (Holder{}) {
		r.hold(a.at, target, r.trace(a.value))
	}
}

func (r *Reader) readArguments(c Invocation) {
	adds := c.Receiver.Exists() && extract.OneOf(c.Name(), "append", "extend", "insert")
	if r.Extensions && c.Receiver.Exists() {
		r.hold(c.Node, Holder{Of: r.calleeOf(c), Slot: 1}, r.trace(c.Receiver))
	}
	for i, arg := range r.Positional(c) {
		source := r.trace(arg)
		if source == (Holder{}) {
			continue
		}
		if r.hold(c.Node, Holder{Of: r.calleeOf(c), Slot: uint32(i) + 1}, source); adds {
			r.hold(c.Node, r.trace(c.Receiver), source)
		}
	}
}
