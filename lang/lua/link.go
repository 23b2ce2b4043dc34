package lua

import (
	"path"
	"slices"
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

var linkRules = &eval.Rules{
	Dynamic: true,
	Names:   eval.NameRules{Find: findModule, Choose: eval.ChooseUnambiguous, HideTests: true},
	Special: eval.SpecialMembers{Call: "__call"},
}

// findModule finds a module under a folder that is likely on package.path.
func findModule(t modules.Tree, folder, spec string) modules.Module {
	stem := strings.ReplaceAll(spec, ".", "/")
	top, _, isNested := strings.Cut(stem, "/")
	for _, end := range [...]string{stem + ".lua", stem + "/init.lua"} {
		files := slices.DeleteFunc(modules.EndingIn(t, end), func(file string) bool {
			root := strings.TrimSuffix(file, end)
			return !isNested && !strings.HasPrefix(folder+"/", root) &&
				!slices.Contains([]string{"lua", "src", "lib"}, path.Base(root))
		})
		if file := modules.Closest(folder, files); file != "" {
			return modules.Module{File: file}
		}
	}
	return modules.Module{Package: top}
}
