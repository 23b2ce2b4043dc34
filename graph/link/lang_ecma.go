package link

import (
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var ecmaRules = rules{
	find:     modules.ECMA,
	isPublic: func(name string) bool { return name != "default" },
	dynamic:  true, staticApart: true, spell: spellECMA,
	constructor: "constructor", classMember: "constructor",
	library: "all from values entries resolve freeze seal assign structuredClone",
}

func spellECMA(s *session, v *value) *value {
	switch v.name {
	case "Partial", "Required", "Readonly", "NonNullable", "Omit", "Pick", "Exclude":
		return v.arg(0)
	case "Awaited":
		return awaited(v.arg(0))
	case "InstanceType", "ReturnType":
		return s.returned(s.signatureOf(v.arg(0)))
	case "Object", "object":
		if len(v.args) == 2 {
			return container(stdlib.Dictionary, v.args...)
		}
		return nil
	}
	return v
}
