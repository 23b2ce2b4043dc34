package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// value is what an expression evaluates to. Nil is unknown. Values never change.
type value struct {
	kind kind
	// inferred values rest on what was assigned or returned, not on a declaration.
	inferred bool
	// self marks the receiver of a method, which stands for whatever the method is called on.
	self    bool
	pointer bool
	// vague marks a function or class that came out of a call or a collection.
	// Its type is good, but a call of it is no call of that very declaration.
	vague bool
	// read marks a getter that is read as a property.
	read bool
	// bound marks an extension that has been given its receiver.
	bound bool
	// crowded marks a declaration with more namesakes than were looked at; see filesNear.
	crowded bool
	shape   stdlib.Shape
	// index is a node of unit, or for a function or record an expression.
	index uint32
	unit  *unit
	name  string
	of    *value
	args  []*value
	// env completes the types that are read from unit later.
	env *env
}

// kind says which fields of a value count, and what they mean.
type kind uint8

const (
	// null has no members and adds nothing to a union.
	null kind = iota
	// external is the name of something outside the tree, perhaps a member of the object of.
	external
	// module is what unit imports as name.
	module
	// space is the shared namespace name, as unit sees it.
	space
	// symbol is the node index itself, perhaps with the type arguments args.
	symbol
	// typeObject is the type of the value of.
	typeObject
	// instance is a value of the type index, with the type arguments args.
	instance
	// foreign is a value of the type name outside the tree, with the type arguments args.
	foreign
	// function is the OpFunc index, or without a unit takes args and returns of.
	function
	// record is the OpRecord index.
	record
	// union is any of args.
	union
	// overloads are the callables args, of which a call picks one.
	overloads
	// typeParam is the type parameter name, bounded by of.
	typeParam
	// super is the instance of, without its own members.
	super
)

var (
	nullValue = &value{kind: null}
	// opaque is an object of which we know only that its type is not in the tree.
	opaque = &value{kind: foreign}
)

func (v *value) is(k kind) bool { return v != nil && v.kind == k }

func (v *value) node() *graph.Node { return &v.unit.Nodes[v.index] }

func (v *value) decl() *graph.Decl { return &v.unit.Decls[v.index] }

func (v *value) id() graph.NodeID { return v.unit.nodeID(v.index) }

func (v *value) has(flags graph.Flags) bool { return v.node().Flags.Has(flags) }

func (v *value) sameNode(other *value) bool { return v.unit == other.unit && v.index == other.index }

func (v *value) isCallable() bool { return v.is(symbol) && v.node().Kind.IsCallable() }

// arg is the i-th type argument, if there is one.
func (v *value) arg(i int) *value {
	if v == nil || i >= len(v.args) {
		return nil
	}
	return v.args[i]
}

// with copies a value and changes the copy.
func (v *value) with(change func(*value)) *value {
	if v == nil {
		return nil
	}
	changed := *v
	change(&changed)
	return &changed
}

// inferredIf marks a value as inferred.
func (v *value) inferredIf(condition bool) *value {
	if v == nil || v.inferred || !condition {
		return v
	}
	return v.with(func(v *value) { v.inferred = true })
}

// blurred marks the functions and classes among a value as vague.
func blurred(v *value) *value {
	if !v.is(union) && !v.is(typeObject) && !v.is(symbol) {
		return v
	}
	return v.with(func(v *value) { v.vague = true })
}

// typeOf is the type of a value, as a value itself.
func typeOf(v *value) *value {
	if v == nil {
		return nil
	}
	return &value{kind: typeObject, of: v}
}

// returning is a function without parameters that gives a result.
func returning(result *value) *value { return &value{kind: function, of: result} }

// maxChoices bounds a union, and so the edges that one call can give.
const maxChoices = 8

// unite is any of some values. Where one is unknown, the rest count as inferred.
func unite(values ...*value) *value {
	if len(values) == 1 {
		return values[0]
	}
	var choices []*value
	gaps := false
	for _, v := range values {
		gaps = gaps || v == nil
		for _, choice := range v.choices() {
			if choice.kind != null && len(choices) < maxChoices && !slices.ContainsFunc(choices, choice.same) {
				choices = append(choices, choice)
			}
		}
	}
	switch {
	case len(choices) > 1:
		return &value{kind: union, args: choices, inferred: gaps}
	case len(choices) == 1:
		return choices[0].inferredIf(gaps)
	case gaps || len(values) == 0:
		return nil
	}
	return nullValue
}

// choices lists what a value can be: nothing if it is unknown.
func (v *value) choices() []*value {
	switch {
	case v == nil:
		return nil
	case v.kind != union:
		return []*value{v}
	case !v.inferred && !v.vague:
		return v.args
	}
	choices := make([]*value, len(v.args))
	for i, choice := range v.args {
		choices[i] = choice.with(func(c *value) { c.inferred, c.vague = c.inferred || v.inferred, c.vague || v.vague })
	}
	return choices
}

// each applies a step to a value, or to each that it can be, keeping what is inferred so.
func each(v *value, step func(*value) *value) *value {
	switch {
	case v == nil:
		return nil
	case v.kind != union:
		return step(v).inferredIf(v.inferred)
	}
	results := make([]*value, len(v.args))
	for i, choice := range v.args {
		results[i] = step(choice).inferredIf(choice.inferred)
	}
	return unite(results...).inferredIf(v.inferred)
}

// same compares two values a few levels deep.
func (v *value) same(other *value) bool { return v.sameWithin(other, 3) }

func (v *value) sameWithin(other *value, depth int) bool {
	if v == other || v == nil || other == nil {
		return v == other
	}
	deeper := func(a, b *value) bool { return depth == 0 || a.sameWithin(b, depth-1) }
	return v.kind == other.kind && v.sameNode(other) && v.name == other.name &&
		deeper(v.of, other.of) && slices.EqualFunc(v.args, other.args, deeper)
}

// sameType compares two types, their arguments aside. The parts of one type are the same.
func (v *value) sameType(other *value) bool {
	return v.kind == other.kind && (v.sameNode(other) || v.sameWhole(other)) && v.name == other.name
}

func isPlainObject(v *value) bool { return v.is(instance) || v.is(foreign) || v.is(typeParam) }

// isPureType reports whether a declaration is a type that has no value at run time.
func isPureType(v *value) bool {
	return v.is(symbol) && (v.node().Kind == graph.Interface || v.node().Kind == graph.Type)
}

func isType(v *value) bool { return v.is(symbol) && v.node().Kind.IsType() }

func isPrototype(v *value) bool { return v.is(symbol) && v.has(graph.Prototype) }

// isMissing reports whether a member was not found, or is only presumed: in a type outside the tree, or as a generated getter.
func isMissing(member *value) bool {
	return member == nil || member.kind == external || member.kind == function && member.unit == nil
}

// orElse is a member unless that is missing, and then the other if that says more.
func orElse(member *value, other func() *value) *value {
	if isMissing(member) {
		if found := other(); !isMissing(found) || member == nil {
			return found
		}
	}
	return member
}
