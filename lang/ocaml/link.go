package ocaml

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var linkRules = &eval.Rules{Names: eval.NameRules{Find: findModule, Choose: eval.ChooseOwnOrClosest}}

// findModule finds the nearest file of a module's name. "Library/Module" is one within a folder of the library's name.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	library, name := path.Split(strings.ToLower(spec))
	files := slices.DeleteFunc(t.Declaring(graph.FilesByName, name+".ml"), func(file string) bool {
		return !strings.Contains("/"+file, "/"+library)
	})
	return modules.Module{File: modules.Closest(folder, files)}
}
