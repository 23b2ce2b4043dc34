package link

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
)

// Trace tells how one reference was linked, or where it was lost.
type Trace struct {
	// Ref has the expression of the target, as in what a call calls.
	graph.Ref
	Name  string
	Edges []graph.Edge
	// External says that the reference leaves the tree.
	External bool
	// Steps end at the first that is unknown, if any is.
	Steps []Step
}

// Step reads "Subject is Meaning".
type Step struct {
	Subject string `json:"subject"`
	Meaning string `json:"meaning"`
}

// Trace links a file as a build does, then reads back the values that the session has kept
// for the chosen references. It has none to read if the file's budget of steps runs out.
func (l *Linker) Trace(file graph.FileID, chosen func(graph.Ref) bool) (traces []Trace, finished bool) {
	_, finished = l.program.Run(file, func(s *eval.Session) {
		(&writer{seen: map[graph.Edge]bool{}}).linkAll(s)
		for _, ref := range s.Home.Refs {
			if ref.Relation != graph.Imports && ref.Relation != graph.HasMethod && chosen(ref) {
				t := tracer{writer: writer{Session: s, seen: map[graph.Edge]bool{}}}
				traces = append(traces, t.trace(ref))
			}
		}
	})
	return traces, finished
}

// tracer links one reference again, and puts the values along its expression into words.
type tracer struct {
	writer
	steps []Step
	// last is the value of the latest step.
	last *eval.Value
}

func (t *tracer) trace(ref graph.Ref) Trace {
	t.linkRef(ref)
	if expr := t.Home.Exprs[ref.Expr]; expr.Op == graph.OpCall || expr.Op == graph.OpNew {
		ref.Expr = graph.ExprID(expr.A)
	} else if expr.Op == graph.OpPair {
		ref.Expr = graph.ExprID(expr.B)
	}
	t.follow(ref.Expr)
	external := t.links.Calls.External > 0 || t.AsExternal(t.last).Is(eval.External)
	if len(t.edges) == 0 && !external && t.last != nil {
		why := "no declaration of the tree stands for that"
		if t.last.Is(eval.Overloads) {
			why = "no overload is sure to take these arguments"
		}
		t.add("the target", nil, why)
	}
	return Trace{ref, t.calledName(ref.Expr), t.edges, external, t.steps}
}

// add notes a step, unless an earlier one is unknown. why is for a value that is unknown.
func (t *tracer) add(subject string, v *eval.Value, why string) {
	if t.last == nil && len(t.steps) > 0 {
		return
	}
	meaning := "unknown: " + why
	if t.last = v; v != nil {
		meaning = t.describe(v)
	}
	t.steps = append(t.steps, Step{subject, meaning})
}

// follow notes the steps of an expression, innermost first.
func (t *tracer) follow(id graph.ExprID) {
	u, expr, v := t.Home, t.Home.Exprs[id], t.Denote(t.Home, id)
	a, b := graph.ExprID(expr.A), graph.ExprID(expr.B)
	switch expr.Op {
	case graph.OpUnknown:
		t.add("the value", nil, "an untyped parameter, a function in a local variable, or an unread expression")
	case graph.OpName, graph.OpBuiltin:
		t.add("`"+u.Names[a]+"`", v, "")
	case graph.OpDeclared:
		t.add("`"+u.Nodes[a].Name+"`", v, "")
	case graph.OpModule:
		t.add("the import", v, "")
	case graph.OpMember, graph.OpMethod, graph.OpNested:
		if name, count := u.Names[b], t.namesakes(id); count > 1 {
			t.add("`"+name+"`", nil, fmt.Sprintf("%d files declare that name, and none is the nearest", count))
		} else if u.Exprs[a].Op == graph.OpSpace {
			t.add("`"+name+"`", v, "nothing in scope has that name")
		} else {
			t.followToContent(a, v)
			t.add("`."+name+"`", v, "no member of that name is found there")
		}
	case graph.OpCall, graph.OpNew:
		t.follow(a)
		t.add("its result", v, t.whyUnknown("no result type is declared or follows from the body"))
	case graph.OpElement, graph.OpIndex, graph.OpKey, graph.OpPick, graph.OpAwait:
		t.followToContent(a, v)
		t.add("what it yields", v, t.whyUnknown("its type does not say"))
	case graph.OpArgument:
		t.follow(graph.ExprID(u.Exprs[a].A))
	case graph.OpParam:
		t.follow(a)
		t.add("its callback's parameter", v, t.whyUnknown("no type is declared for it"))
	case graph.OpPassed:
		t.add("the parameter, as it is passed,", v, "it has no type, and its callers agree on none")
	case graph.OpInstance:
		if v == nil {
			t.follow(a)
		}
		t.add("the value, as declared,", v, "that is no type")
	case graph.OpSelf, graph.OpSuper:
		t.add("the receiver", v, "its type is not found")
	case graph.OpElse:
		if v != t.Denote(u, a) && v == t.Denote(u, b) && (!eval.IsMissing(v) || t.namesakes(a) < 2) {
			a = b
		}
		t.follow(a)
	case graph.OpNarrow, graph.OpRefine:
		if v == nil || v == t.Denote(u, a) {
			t.follow(a)
		} else {
			t.add("the value, as tested or assigned,", v, "")
		}
	case graph.OpUnion:
		choices := u.Operands(expr.A)
		if i := slices.IndexFunc(choices, func(id graph.ExprID) bool { return t.Denote(u, id) == v }); i >= 0 {
			t.follow(choices[i])
		} else {
			t.add("the value", v, "none of its assignments has a known type")
		}
	case graph.OpSpace, graph.OpNull, graph.OpFunc, graph.OpRecord, graph.OpTypeParam, graph.OpCombine:
		t.add("the value", v, "an operator gives it")
	default:
		t.follow(a)
	}
}

// namesakes counts the files that offer a name in a shared space, if none of them was chosen.
func (t *tracer) namesakes(id graph.ExprID) int {
	expr, v := t.Home.Exprs[id], t.Denote(t.Home, id)
	switch expr.Op {
	case graph.OpGuess:
		return t.namesakes(graph.ExprID(expr.A))
	case graph.OpMember, graph.OpMethod:
		if space := t.Denote(t.Home, graph.ExprID(expr.A)); space.Is(eval.Space) && (v == nil || v.Is(eval.Null)) {
			return len(t.FilesOffering(space.Name, t.Home.Names[expr.B]))
		}
	}
	return 0
}

// followToContent goes on from a variable or property to what it holds, unless the next step did without that.
func (t *tracer) followToContent(id graph.ExprID, next *eval.Value) {
	if t.follow(id); t.last.Is(eval.Symbol) && (t.last.Node().Kind.IsData() || t.last.Has(graph.Property)) {
		if content := t.Content(t.last); content != nil || next == nil {
			t.add("what it holds", content, "no known type is declared for it or assigned to it")
		}
	}
}

func (t *tracer) whyUnknown(usual string) string {
	if v := t.AsExternal(t.last); v.Is(eval.External) || v.Is(eval.Foreign) {
		return "that is up to code outside the tree"
	}
	return usual
}

func (t *tracer) describe(v *eval.Value) string {
	const outside = ", outside the tree"
	switch v.Kind {
	case eval.Symbol:
		return fmt.Sprintf("%s %s (%s:%d)", v.Node().Kind, v.Node().Qualified, v.Unit.Path, v.Node().Line)
	case eval.Instance:
		return "an instance of " + t.describe(t.SymbolAt(v.Unit, v.Index))
	case eval.Module:
		switch found := t.FindModule(v); {
		case found.Unit != nil:
			return "module " + found.Unit.Path
		case found.InTree():
			return "package " + v.Name
		}
		return v.Name + outside
	case eval.Space:
		return "a namespace"
	case eval.External:
		if v.Of.Is(eval.Foreign) && v.Of.Name != "" {
			return "taken for a member of " + v.Of.Name + outside
		}
		return "outside the tree"
	case eval.Foreign:
		return "a value of " + cmp.Or(v.Name, v.Shape.String(), "some type") + outside
	case eval.Super:
		return "the inherited part of " + t.describe(v.Of)
	case eval.TypeObject:
		if v.Of != nil {
			return "the type of " + t.describe(v.Of)
		}
	case eval.TypeParam:
		return "type parameter " + v.Name
	case eval.Union, eval.Overloads:
		var choices []string
		for _, choice := range v.Args[:min(len(v.Args), 3)] {
			choices = append(choices, t.describe(choice))
		}
		if more := len(v.Args) - len(choices); more > 0 {
			choices = append(choices, fmt.Sprintf("%d more", more))
		}
		return strings.Join(choices, " or ")
	case eval.Function:
		return "a function value"
	case eval.Record:
		return "an object literal or type, in " + v.Unit.Path
	}
	return "null"
}
