package library

import (
	"slices"
	"strings"
)

// NumericRank orders the primitive numbers by width; it is 0 for any other type.
func NumericRank(name string) int {
	return slices.Index([]string{"byte", "short", "char", "int", "long", "float", "double"}, name) + 1
}

// Unboxed is the primitive type that a class such as Integer wraps.
func Unboxed(name string) string {
	switch name {
	case "Integer":
		return "int"
	case "Character":
		return "char"
	case "str":
		return "string"
	case "bool":
		return "boolean"
	}
	return strings.ToLower(name)
}
