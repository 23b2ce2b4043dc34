package install

import (
	"slices"

	"graph/agents/catalog"
)

// copilot is the platform that the kits are for.
const copilot = "copilot"

// inUse lists the platforms whose signs the user, and not an earlier install, put there.
func (p *Plan) inUse() (names []string) {
	for name, platform := range catalog.Platforms() {
		signs := catalog.Paths{Project: platform.Signs, User: []string{"."}}
		if slices.ContainsFunc(p.scope.paths(platform, signs), p.userHas) {
			names = append(names, name)
		}
	}
	return names
}

// place chooses the path of a file in the plan's scope, or "" if the scope has no such file.
func (p *Plan) place(platform catalog.Platform, file catalog.File) (path string) {
	for _, path = range p.scope.paths(platform, file.Paths) {
		if p.userHas(path) {
			break
		}
	}
	return path
}
