package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v3"
)

// ParseJSON parses a value, which may have comments and trailing commas.
func ParseJSON(text []byte) (hujson.Value, error) {
	// The parser recurses with no limit of its own, and a full stack ends the whole program.
	const maxBrackets = 50_000
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > maxBrackets {
		return hujson.Value{}, fmt.Errorf("it has over %d objects and arrays", maxBrackets)
	}
	return hujson.Parse(append(bytes.Clone(text), '\n'))
}

// JSON decodes an object.
func JSON(text []byte) (map[string]any, error) {
	var object map[string]any
	value, err := ParseJSON(text)
	if err == nil {
		value.Standardize()
		err = json.Unmarshal(value.Pack(), &object)
	}
	if err != nil {
		return nil, fmt.Errorf("it is no JSON object: %w", err)
	}
	return object, nil
}

// TOML decodes a document.
func TOML(text []byte) (root map[string]any, _ error) {
	if err := toml.Unmarshal(text, &root); err != nil {
		return nil, fmt.Errorf("it is no TOML: %w", err)
	}
	return root, nil
}

// YAML decodes a mapping.
func YAML(text []byte) (root map[string]any, err error) {
	err = yaml.Unmarshal(text, &root)
	return root, err
}

// XML decodes a document into a struct.
func XML(text []byte, into any) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever its header says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("it is no XML: %w", err)
	}
	return nil
}

// Tables reads a project from nested tables, given the dotted paths of its name and of its dependencies.
func Tables(decode func([]byte) (map[string]any, error), name []string, needs ...string) ProjectReader {
	return func(_ string, text []byte) (Project, error) {
		root, err := decode(text)
		return Project{
			Name: cmp.Or(NamesAt(root, name...)...), Description: cmp.Or(TextsAt(root, "description")...),
			Needs: NamesAt(root, needs...),
		}, err
	}
}

// NamesAt lists the strings, or the keys of the tables, at some dotted paths.
func NamesAt(root any, paths ...string) (names []string) {
	for _, keys := range paths {
		for _, value := range ValuesAt(root, strings.Split(keys, ".")...) {
			table, _ := value.(map[string]any)
			names = append(names, slices.Sorted(maps.Keys(table))...)
			names = append(names, Strings(value)...)
		}
	}
	return names
}

// TextsAt lists the strings at some dotted paths, and those in the tables there.
func TextsAt(root any, paths ...string) (texts []string) {
	for _, keys := range paths {
		for _, value := range ValuesAt(root, strings.Split(keys, ".")...) {
			texts = append(texts, Strings(value)...)
			table, _ := value.(map[string]any)
			for _, key := range slices.Sorted(maps.Keys(table)) {
				texts = append(texts, Strings(table[key])...)
			}
		}
	}
	return texts
}

// Strings lists a value that is a string, or the strings in a list.
func Strings(value any) (found []string) {
	items, _ := value.([]any)
	for _, item := range append(items, value) {
		if text, isText := item.(string); isText {
			found = append(found, text)
		}
	}
	return found
}

// ValuesAt follows keys through nested tables and lists of them; * is every key.
func ValuesAt(value any, keys ...string) (found []any) {
	if len(keys) == 0 {
		return []any{value}
	}
	items, _ := value.([]any)
	for _, item := range items {
		found = append(found, ValuesAt(item, keys...)...)
	}
	table, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if keys[0] == key || keys[0] == "*" {
			found = append(found, ValuesAt(table[key], keys[1:]...)...)
		}
	}
	return found
}
