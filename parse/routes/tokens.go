package routes

import (
	"cmp"
	"strings"

	"graph/parse/extract"
)

// tokens are the placeholders in a path for the names of a group of controllers, a controller and its method.
type tokens struct{ Group, Type, Method token }

// token is written as its Name in brackets, and stands for a declared name without the Suffix.
type token struct{ Name, Suffix string }

func (t token) written() string { return "[" + t.Name + "]" }

// values lists what to replace in an action's full path, each before its replacement.
func (t *tokens) values(controller, action marked) []string {
	name := strings.TrimSuffix(controller.Name, t.Type.Suffix)
	if extract.HasWord(controller.Keywords(), "abstract") { // each subclass serves the action under its own name
		name = "${" + t.Type.Name + "}"
	}
	return []string{
		t.Group.written(), strings.Clone(cmp.Or(controller.given, "${"+t.Group.Name+"}")),
		t.Type.written(), strings.Clone(name),
		t.Method.written(), strings.Clone(cmp.Or(action.given, strings.TrimSuffix(action.Name, t.Method.Suffix))),
	}
}

// lower gives one spelling to the tokens, which may be capitalized.
func (t *tokens) lower(path string) string {
	for _, token := range [...]token{t.Group, t.Type, t.Method} {
		path = strings.ReplaceAll(path, "["+extract.PascalCase(token.Name, "_")+"]", token.written())
	}
	return path
}

// defaultPath is the path of an action that nothing gives one.
func (t *tokens) defaultPath(controller marked) string {
	path := t.Type.written() + "/" + t.Method.written()
	if controller.given != "" {
		return t.Group.written() + "/" + path
	}
	return path
}
