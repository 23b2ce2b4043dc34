package elm

import (
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

// moduleSpace holds each file under the name of its module.
const moduleSpace = "elm modules"

var linkRules = &eval.Rules{Names: eval.NameRules{Find: modules.Declared(moduleSpace)}}
