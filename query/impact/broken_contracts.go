package impact

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/lang"
	"graph/parse/extract"
	"graph/query"
)

// checkContracts finds the types that lack what an interface or an abstract base requires: a member that is new or
// changed there, or one that they no longer have themselves. It also finds the overrides of what is gone.
func (c *comparison) checkContracts() {
	then := query.NewDispatch(c.past)
	required := slices.Clone(c.required)
	for _, r := range c.revised {
		id, ok := c.pastID(r)
		if !ok || r.node.Kind != graph.Method {
			continue
		}
		for _, edge := range slices.Concat(c.past.Out(id), c.past.In(id)) {
			if edge.Relation == graph.Overrides && edge.From == id && c.exists(edge.To) {
				required = append(required, edge.To)
			} else if edge.Relation == graph.Overrides && edge.To == id && c.exists(edge.From) {
				c.checkOverride(edge.From, r)
			}
		}
	}
	slices.Sort(required)
	for _, member := range slices.Compact(required) {
		contract, ok := query.Owner(c.g, member)
		if !ok || !c.existed(contract) || !c.isRequired(member, contract) {
			continue
		}
		for _, typ := range then.Derived(contract) {
			if c.exists(typ) && c.isConcrete(typ, contract) {
				c.checkMember(typ, contract, member)
			}
		}
	}
}

func (c *comparison) isRequired(member, contract graph.NodeID) bool {
	n := c.g.Node(member)
	switch {
	case n.Flags.Has(graph.Entry|graph.Private) || strings.Contains(n.Signature, n.Name+"?"):
		return false
	case n.Kind == graph.Method:
		return n.Flags.Has(graph.Abstract) && !extract.HasWord(n.Signature, "optional")
	case n.Kind != graph.Field || c.g.Node(contract).Kind != graph.Interface,
		n.Flags.Has(graph.Static | graph.Embedded):
		return false
	}
	text := c.versionOf(member.File()).lines(n.Line, n.LastLine) // a property may come with a value
	return c.g.File(member).Has(graph.MergedInterfaces) ||
		!strings.Contains(text, "=") && !extract.HasWord(text, "return")
}

// isConcrete reports whether a type must have every member. Where no word marks a class as abstract, it must be built.
func (c *comparison) isConcrete(typ, contract graph.NodeID) bool {
	n, base := c.g.Node(typ), c.g.Node(contract)
	isMarked := func(n *graph.Node) bool {
		return extract.HasWord(n.Signature, "abstract") || extract.HasWord(n.Signature, "sealed") && n.Kind == base.Kind
	}
	switch {
	case n.Kind == graph.Type && !c.g.File(typ).Has(graph.ImplicitInterfaces): // an alias, or a bound
		return false
	case n.Kind == graph.Interface || isMarked(n) || n.Flags.Has(graph.Accessors|graph.FluentAccessors) ||
		extract.HasWord(n.Signature, "by") || c.g.File(typ).Language != c.g.File(contract).Language ||
		c.g.File(typ).ErrorLine != 0:
		return false
	case base.Kind == graph.Interface || isMarked(base):
		return true
	}
	return slices.ContainsFunc(c.dispatch.DirectUsers(typ), func(e graph.Edge) bool { return e.Relation.IsCall() })
}

func (c *comparison) checkMember(typ, contract, member graph.NodeID) {
	wanted, bases := c.g.Node(member), c.dispatch.Bases(typ)
	implicit := c.g.File(typ).Has(graph.ImplicitInterfaces)
	if implicit == slices.Contains(bases, contract) {
		return // it has all that it needs, or no longer claims to
	}
	name, _ := graph.CutOrdinal(wanted.Qualified)
	b := Break{Rule: Unimplemented, Cause: c.g.PublicID(member), Reason: "lacks " + name}
	at := typ
	for _, holder := range append([]graph.NodeID{typ}, bases...) {
		isContract := c.g.Node(holder).Kind == graph.Interface
		for _, id := range query.Members(c.g, holder) {
			n := c.g.Node(id)
			switch {
			case n.Name != wanted.Name && !strings.HasSuffix(n.Name, "."+wanted.Name), id == member:
			case n.Flags.Has(graph.Abstract) && n.Kind.IsCallable() && !implicit, isContract && n.Kind.IsData():
			case !c.differsFrom(id, member):
				return
			case holder == typ:
				at, b.Reason = id, "does not fit "+name+": now "+query.Shorten(c.g.Node(member).Signature, 160)
			}
		}
		b.unsure = b.unsure || holder != contract && !isContract && c.hasForeignBase(holder) ||
			isPartial(c.g.Node(holder))
	}
	if implicit && !c.isUsedAs(typ, contract) {
		b.unsure = true
	}
	c.report(at, c.g.Node(at).Line, b)
}

// isPartial reports whether a generator may add members to a type.
func isPartial(typ *graph.Node) bool { return extract.HasWord(typ.Signature, "partial") }

// differsFrom reports whether a member is sure not to implement a method of its name.
func (c *comparison) differsFrom(own, wanted graph.NodeID) bool {
	file, rules := c.g.File(own), lang.Rules(c.g.File(own).Language)
	if c.g.Node(own).Kind != graph.Method || c.g.Node(wanted).Kind != graph.Method || rules == nil {
		return false
	}
	has, needs := c.arity(own), c.arity(wanted)
	switch {
	case has < 0 || needs < 0:
		return false
	case rules.Dynamic: // a method may ignore arguments, or take any
		return false
	case has != needs:
		return true
	}
	// The types differ if the linker took it for an override until one of the two was declared otherwise.
	overrides := func(g *graph.Graph) bool { return slices.Contains(query.Bases(g, own), wanted) }
	return (rules.Overloads || file.Has(graph.ImplicitInterfaces)) && c.existed(own) && overrides(c.past) &&
		!overrides(c.g) && c.isRevised(own) != c.isRevised(wanted)
}

func (c *comparison) isRevised(id graph.NodeID) bool {
	return !c.existed(id) || c.past.Node(id).Signature != c.g.Node(id).Signature
}

// arity counts the parameters of a method. It is -1 if there are several lists.
func (c *comparison) arity(id graph.NodeID) int {
	facts := c.g.Facts(id.File())
	if i := c.g.Index(id); i < len(facts.Decls) && facts.Exprs[facts.Decls[i].Type].Op == graph.OpFunc {
		return len(facts.List(graph.ListID(facts.Exprs[facts.Decls[i].Type].A)))
	}
	return -1
}

// hasForeignBase reports whether a type may inherit from one that the tree does not declare.
func (c *comparison) hasForeignBase(typ graph.NodeID) bool {
	named, index := map[graph.Relation]int{}, c.g.Index(typ)
	for _, ref := range c.g.Facts(typ.File()).Refs {
		if int(ref.From) == index {
			named[ref.Relation]++
		}
	}
	for _, edge := range c.g.OutHere(typ) {
		named[edge.Relation]--
	}
	return named[graph.Inherits]+min(named[graph.Implements], 0) > 0
}

// isUsedAs reports whether code that has a type's objects also names an interface, or uses what is declared with it.
func (c *comparison) isUsedAs(typ, contract graph.NodeID) bool {
	own, name := query.Members(c.g, typ), c.g.Node(contract).Name
	holders := c.dispatch.DirectUsers(typ)
	for _, edge := range holders {
		if n := c.g.Node(edge.From); n.Kind == graph.Function && extract.HasWord(n.Signature, c.g.Node(typ).Name) {
			holders = append(holders, c.dispatch.DirectUsers(edge.From)...) // it may make one
		}
	}
	wants := func(e graph.Edge) bool {
		return query.IsUse(e.Relation) && e.To.File() != graph.Outside && (e.To == contract ||
			extract.HasWord(c.g.Node(e.To).Signature, name) && !slices.Contains(own, e.To) &&
				slices.ContainsFunc(c.g.OutHere(e.To), func(next graph.Edge) bool { return next.To == contract }))
	}
	return slices.ContainsFunc(holders, func(e graph.Edge) bool {
		return query.IsUse(e.Relation) && !slices.Contains(own, e.From) && c.g.Node(e.From).Kind != graph.Struct &&
			slices.ContainsFunc(c.g.OutHere(e.From), wants)
	})
}

// checkOverride reports a method that says that it overrides, and no longer does.
func (c *comparison) checkOverride(method graph.NodeID, base revision) {
	n := c.g.Node(method)
	typ, ok := query.Owner(c.g, method)
	if !ok || c.isRevised(method) || len(query.Bases(c.g, method)) > 0 {
		return
	}
	inTrait := n.Flags.Has(graph.Virtual) && base.now == nil &&
		base.before.nodes[base.node.Parent].Kind == graph.Interface
	if inTrait || isMarkedOverride(c.versionOf(method.File()).header(n)) {
		c.report(method, n.Line, Break{
			Rule: Unimplemented, Cause: base.publicID(),
			Reason: "overrides " + base.name() + ", which is gone or changed",
			unsure: slices.ContainsFunc(append(c.dispatch.Bases(typ), typ), c.hasForeignBase) ||
				len(c.dispatch.Bases(typ)) < len(query.Bases(c.past, typ)),
		})
	}
}
