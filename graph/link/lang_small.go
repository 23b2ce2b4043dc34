package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/modules"
)

// These languages need little more than a module finder and a choice among namesakes.

var (
	bashRules   = rules{find: modules.Bash, choose: chooseUnrivalled, partsImport: true, testsApart: true}
	elixirRules = rules{find: modules.Declared(graph.ElixirModules), choose: chooseOwnOrClosest, testsApart: true}
	elmRules    = rules{find: modules.Declared(graph.ElmModules)}
	ocamlRules  = rules{find: modules.OCaml, choose: chooseOwnOrClosest}
	luaRules    = rules{
		find: modules.Lua, choose: chooseUnrivalled,
		dynamic: true, testsApart: true, callMember: "__call",
	}
)

// chooseUnrivalled takes the nearest of some global names, unless another file is as near.
func chooseUnrivalled(from *unit, found []*value) []*value {
	nearest := chooseOwnOrClosest(from, slices.Clone(found))
	if len(nearest) > 0 && nearest[0].unit != from && slices.ContainsFunc(found, func(v *value) bool {
		return v.unit != nearest[0].unit && modules.Closeness(from.path, v.unit.path) == modules.Closeness(from.path, nearest[0].unit.path)
	}) {
		return nil
	}
	return nearest
}

var (
	sqlRules       = untypedRules(nil, chooseLatest)
	protobufRules  = untypedRules(modules.Protobuf, chooseOwnOrClosest)
	terraformRules = untypedRules(modules.Terraform, chooseOwnOrClosest)
)

// untypedRules serve a language that has names and modules, but no objects.
func untypedRules(find modules.Finder, choose func(*unit, []*value) []*value) rules {
	return rules{find: find, choose: choose, partsImport: true}
}

// chooseLatest takes, of the nearest definitions, the one that holds when migrations
// have run in the order of their names as far as the file that asks.
func chooseLatest(from *unit, found []*value) []*value {
	best := found[0]
	for _, v := range found[1:] {
		gain := modules.Closeness(from.path, v.unit.path) - modules.Closeness(from.path, best.unit.path)
		if gain > 0 || gain == 0 && v.unit != best.unit && (v.unit.path <= from.path || v.unit.folder != from.folder) {
			best = v
		}
	}
	overloaded := slices.ContainsFunc(found, func(v *value) bool { return v.unit == best.unit && v.index != best.index })
	return []*value{best.inferredIf(overloaded)}
}
