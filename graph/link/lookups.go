package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
)

// Lookup is one name that a file uses, and what came of looking for it. Where an edge is only absent,
// a lookup tells a name that is not there from one of which nothing is known.
type Lookup struct {
	From graph.NodeID
	Line uint32
	// Module is the import that Name is taken from, as it is written. With no Name the module itself is meant.
	Name, Module string
	// Owner is the type or file of the tree in which a member was sought, if any.
	Owner graph.NodeID
	// Targets are the declarations that the name may mean. Those of a construction include the constructors.
	Targets []graph.NodeID
	Result  Result
	// IsCall marks a callee, and OnType one that is named by way of a type, whose object may then be an argument.
	IsCall, OnType bool
}

// Result is what came of a lookup.
type Result uint8

// The results.
const (
	Unknown Result = iota
	Found
	// Missing names are not where they were sought.
	Missing
	// Presumed members are missing from a type, unless an ancestor outside the tree has them.
	Presumed
	// NoOverload is for a call whose arguments none of the Targets takes.
	NoOverload
)

// Lookups lists those of a file, by line. A qualifier counts once for each symbol that has it.
func (l *Linker) Lookups(file graph.FileID) (lookups []Lookup) {
	l.program.Run(file, func(s *eval.Session) {
		w, seen := &writer{Session: s}, map[graph.Ref]bool{}
		for _, ref := range s.Home.Refs {
			id, op := ref.Expr, s.Home.Exprs[ref.Expr].Op
			isCall := op == graph.OpCall || op == graph.OpNew
			if isCall {
				id = graph.ExprID(s.Home.Exprs[id].A)
			}
			for first := true; id != 0; first = false {
				key := graph.Ref{From: ref.From, Expr: id}
				if !first && seen[key] {
					break
				}
				var lookup Lookup
				lookup, id = w.lookUp(id)
				if seen[key] = true; first && isCall && lookup.Result == Found {
					w.lookUpCallee(&lookup, s.CallAt(s.Home, ref.Expr))
				}
				lookup.IsCall = lookup.IsCall || first && !isCall && ref.Relation == graph.Calls // with no parentheses
				if lookup.From, lookup.Line = s.Home.NodeID(ref.From), ref.Line; lookup.Result != Unknown {
					lookups = append(lookups, lookup)
				}
			}
		}
	})
	return lookups
}

// lookUp evaluates a name, and also returns the expression that qualifies it.
func (w *writer) lookUp(id graph.ExprID) (lookup Lookup, qualifier graph.ExprID) {
	u := w.Home
	expr, bare, inSpace := u.Exprs[id], false, false
	for ; expr.Op == graph.OpElse || expr.Op == graph.OpApply; expr = u.Exprs[expr.A] {
		bare = bare || expr.Op == graph.OpElse
	}
	switch expr.Op {
	case graph.OpName:
		lookup.Name, bare = u.Names[expr.A], true
	case graph.OpDeclared:
		lookup.Name = u.Nodes[expr.A].Name
	case graph.OpModule:
		lookup.Module = u.Names[expr.A]
	case graph.OpMember, graph.OpMethod, graph.OpNested:
		lookup.Name, qualifier = u.Names[expr.B], graph.ExprID(expr.A)
		if of := u.Exprs[qualifier]; of.Op == graph.OpModule {
			lookup.Module = u.Names[of.A]
		}
		lookup.Owner, lookup.OnType = w.ownerIn(w.Denote(u, qualifier))
		inSpace = w.Denote(u, qualifier).Is(eval.Space)
	default:
		return lookup, 0
	}
	v := w.Denote(u, id)
	lookup.Targets = w.targetsIn(v)
	switch absent := v == nil || v.Kind == eval.Module || v.Kind == eval.External && v.Library == nil; {
	case len(lookup.Targets) > 0:
		lookup.Result = Found
	case !absent:
	case v.Is(eval.External) && v.Of != nil:
		if lookup.Owner != 0 {
			lookup.Result = Presumed
		}
	case lookup.Owner != 0 || lookup.Module != "" || bare || inSpace:
		lookup.Result = Missing
	}
	if bare {
		qualifier = 0
	}
	return lookup, qualifier
}

// ownerIn is the one type or module of the tree whose members a value has.
func (w *writer) ownerIn(v *eval.Value) (owner graph.NodeID, isType bool) {
	if v.Is(eval.Symbol) && v.Node().Kind.IsData() {
		v = w.Content(v)
	}
	if isType = v.Is(eval.TypeObject); isType || v.Is(eval.Super) {
		v = v.Of
	}
	switch {
	case v.Is(eval.Instance):
		return v.ID(), isType
	case v.Is(eval.Symbol) && !v.Node().Kind.IsData() && !v.IsCallable():
		return v.ID(), true
	case v.Is(eval.Module):
		if files := w.targetsIn(v); len(files) > 0 {
			return files[0], false
		}
	}
	return 0, false
}

// targetsIn is declarationsIn with every overload, and with a file for a module.
func (w *writer) targetsIn(v *eval.Value) (targets []graph.NodeID) {
	if v.Is(eval.Module) {
		if found := w.FindModule(v); found.Unit != nil {
			return []graph.NodeID{found.Unit.NodeID(0)}
		} else if found.Space != "" && w.FirstIn(found.Space) != nil {
			return []graph.NodeID{w.FirstIn(found.Space).NodeID(0)}
		}
	}
	if v.Is(eval.Overloads) {
		v = &eval.Value{Kind: eval.Union, Args: v.Args}
	}
	for _, declaration := range w.declarationsIn(v) {
		targets = append(targets, declaration.ID())
	}
	return targets
}

// lookUpCallee adds the constructors that a call may run, and tells whether any overload takes it.
func (w *writer) lookUpCallee(lookup *Lookup, c eval.Call) {
	callee := c.Callee
	if callee.Is(eval.Module) {
		callee = w.WholeExport(callee)
	}
	var object *eval.Value
	if eval.IsType(callee) {
		object = w.InstanceOfType(callee)
	} else if callee.Is(eval.TypeObject) {
		object = callee.Of
	}
	if object.Is(eval.Instance) && !w.Home.Rules.Edges.Structural {
		callee = w.Constructors(object)
		// An annotation may add constructors, and a struct has one without parameters.
		inherited := callee.Is(eval.Symbol) && callee.Unit != object.Unit
		if object.Has(graph.Decorated) && (w.Home.Rules.Overloads || inherited) ||
			object.Node().Kind == graph.Struct && len(c.Args) == 0 {
			return
		}
	}
	lookup.IsCall = true
	for _, target := range w.targetsIn(callee) {
		if !slices.Contains(lookup.Targets, target) {
			lookup.Targets = append(lookup.Targets, target)
		}
	}
	if !w.Home.Rules.Overloads {
		return
	}
	if callee.IsCallable() {
		callee = &eval.Value{Kind: eval.Overloads, Args: []*eval.Value{callee}}
	}
	if callee.Is(eval.Overloads) && len(callee.Args) > 0 && (callee.Of == nil || callee.Of.Library == nil) {
		if target, _, _ := w.ChooseOverload(c, callee); target == nil {
			lookup.Result = NoOverload
		}
	}
}
