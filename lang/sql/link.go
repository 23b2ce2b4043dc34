package sql

import (
	"slices"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var linkRules = &eval.Rules{
	Names: eval.NameRules{Choose: chooseLatest},
	Edges: eval.EdgeRules{ImportsAreUses: true},
}

// chooseLatest takes, of the nearest definitions, the one that holds when migrations
// have run in the order of their names as far as the file that asks.
func chooseLatest(from *eval.Unit, found []*eval.Value) []*eval.Value {
	best := found[0]
	for _, v := range found[1:] {
		gain := modules.Closeness(from.Path, v.Unit.Path) - modules.Closeness(from.Path, best.Unit.Path)
		if gain > 0 || gain == 0 && v.Unit != best.Unit && (v.Unit.Path <= from.Path || v.Unit.Folder != from.Folder) {
			best = v
		}
	}
	overloaded := slices.ContainsFunc(found, func(v *eval.Value) bool {
		return v.Unit == best.Unit && v.Index != best.Index
	})
	return []*eval.Value{best.InferredIf(overloaded)}
}
