package elixir

import (
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

// moduleSpace holds each file under the names of its modules.
const moduleSpace = "elixir modules"

var linkRules = &eval.Rules{
	Names: eval.NameRules{Find: modules.Declared(moduleSpace), Choose: eval.ChooseOwnOrClosest, HideTests: true},
}
