package mcp

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"graph/query"
)

// schemaFor describes a tool's arguments, but for some.
func schemaFor[Args any](omitted ...string) *jsonschema.Schema {
	schema, err := jsonschema.For[Args](nil)
	if err != nil {
		panic(err)
	}
	schema.AdditionalProperties = nil
	for _, name := range omitted {
		delete(schema.Properties, name)
	}
	isKept := func(name string) bool { return schema.Properties[name] != nil }
	schema.PropertyOrder = query.Filter(schema.PropertyOrder, isKept)
	for _, property := range schema.Properties {
		// Some clients refuse a list of types, and an absent argument says what null would.
		if len(property.Types) == 2 {
			property.Type, property.Types = property.Types[1], nil
		}
		property.Maximum = nil
	}
	return schema
}

// decode reads a call's arguments into args. Clients add arguments of their own, so an unknown one is only
// noted, unless it looks like a typo of a real one.
func decode(raw json.RawMessage, schema *jsonschema.Schema, args any) (notes []string, err error) {
	given, known := map[string]any{}, map[string]any{}
	if len(raw) > 0 && json.Unmarshal(raw, &given) != nil {
		return nil, fmt.Errorf("the arguments are not an object")
	}
	names := slices.Sorted(maps.Keys(schema.Properties))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		switch value := given[name]; {
		case value == nil || name == "wait_for_previous": // Gemini CLI's, on every call
		case schema.Properties[name] != nil:
			known[name] = value
		case name == "id" && schema.Properties["node_id"] != nil: // graphify takes either
			known["node_id"] = value
		default:
			if i := slices.IndexFunc(names, func(real string) bool { return isTypo(name, real) }); i >= 0 {
				return nil, fmt.Errorf("there is no argument %q; did you mean %q?", name, names[i])
			}
			notes = append(notes, fmt.Sprintf("Ignored %q: this tool takes %s.", name, strings.Join(names, ", ")))
		}
	}
	resolved, err := schema.Resolve(nil)
	if err == nil {
		err = resolved.Validate(known)
	}
	if err != nil {
		return nil, err
	}
	raw, _ = json.Marshal(known) // it came from JSON
	return notes, json.Unmarshal(raw, args)
}

// isTypo reports whether two names differ only in case, separators and a letter or two.
func isTypo(given, real string) bool {
	fold := func(name string) string { return strings.NewReplacer("_", "", "-", "").Replace(strings.ToLower(name)) }
	allowed := min(len(real)/4, 2)
	return query.EditDistance(fold(given), fold(real), allowed) <= allowed
}
