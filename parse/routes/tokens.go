package routes

import (
	"cmp"
	"strings"

	"graph/parse/extract"
)

// tokenValues lists what to replace in an action's full path, each before its replacement.
func tokenValues(controller, action marked) []string {
	name := strings.TrimSuffix(controller.Name, "Controller")
	if extract.HasWord(controller.Keywords(), "abstract") { // each heir serves the action under its own name
		name = "${controller}"
	}
	return []string{
		"[area]", strings.Clone(cmp.Or(controller.given, "${area}")),
		"[controller]", strings.Clone(name),
		"[action]", strings.Clone(cmp.Or(action.given, strings.TrimSuffix(action.Name, "Async"))),
	}
}

// lowerTokens gives one spelling to the tokens, which may be written in any case.
func lowerTokens(path string) string {
	for _, token := range [...]string{"[Area]", "[Controller]", "[Action]"} {
		path = strings.ReplaceAll(path, token, strings.ToLower(token))
	}
	return path
}

// conventionalPath is the path of an action that nothing gives one.
func conventionalPath(controller marked) string {
	if controller.given != "" {
		return "[area]/[controller]/[action]"
	}
	return "[controller]/[action]"
}
