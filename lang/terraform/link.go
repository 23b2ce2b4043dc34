package terraform

import (
	"path"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

// moduleSpace is followed by a folder.
const moduleSpace = "tf:"

var linkRules = &eval.Rules{
	Names: eval.NameRules{Find: findModule, Choose: eval.ChooseOwnOrClosest},
	Edges: eval.EdgeRules{ImportsAreUses: true},
}

// findModule finds the folder of a local module.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	if !modules.IsRelative(spec) {
		return modules.Module{Package: "terraform:" + spec}
	}
	if space := moduleSpace + path.Join(folder, spec); t.HasSpace(space) {
		return modules.Module{Space: space}
	}
	return modules.Module{}
}
