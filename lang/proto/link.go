package proto

import (
	"path"
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var linkRules = &eval.Rules{
	Names: eval.NameRules{Find: findFile, Choose: eval.ChooseOwnOrClosest},
	Edges: eval.EdgeRules{ImportsAreUses: true},
}

// findFile finds a file under any folder that the compiler may be given.
func findFile(t modules.Tree, folder, spec string) modules.Module {
	if file := modules.Closest(folder, modules.EndingIn(t, spec)); file != "" {
		return modules.Module{File: file}
	}
	return modules.Module{Package: strings.TrimPrefix(path.Dir(spec), ".")}
}
