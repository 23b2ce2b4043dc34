package bash

import (
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var linkRules = &eval.Rules{
	Names: eval.NameRules{Find: findScript, Choose: eval.ChooseUnambiguous, HideTests: true},
	Edges: eval.EdgeRules{ImportsAreUses: true},
}

// findScript finds a script from a folder around the importer, or else the only one whose path ends so.
func findScript(t modules.Tree, folder, spec string) modules.Module {
	if found := modules.Artifact(t, folder, spec); found.InTree() {
		return found
	}
	if files := modules.EndingIn(t, strings.TrimLeft(spec, "./")); len(files) == 1 {
		return modules.Module{File: files[0]}
	}
	return modules.Module{}
}
