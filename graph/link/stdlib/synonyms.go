package stdlib

import "strings"

// Each function here gives, for a library's function or method, the name under
// which the linker knows one that returns the same. Any other name stays as it is.

// CSharpSynonym covers LINQ and the collections of .NET.
func CSharpSynonym(name string) string {
	switch strings.TrimSuffix(strings.TrimSuffix(name, "Async"), "OrDefault") {
	case "First", "Last", "Single", "Find", "ElementAt", "Dequeue", "Pop", "Peek", "MinBy", "MaxBy":
		return "first"
	case "Where", "OrderBy", "OrderByDescending", "ThenBy", "ThenByDescending", "Distinct", "Skip", "Take", "Reverse", "Concat", "Except",
		"Union", "ToList", "ToArray", "AsEnumerable", "AsQueryable", "AsNoTracking", "Include", "FindAll", "GetEnumerator", "ConfigureAwait":
		return "filter"
	case "Select", "ConvertAll":
		return "map"
	case "SelectMany":
		return "flatMap"
	case "GetValue", "GetOrAdd":
		return "get"
	}
	return name
}

// KotlinSynonym covers Kotlin's collections.
func KotlinSynonym(name string) string {
	switch strings.TrimSuffix(name, "OrNull") {
	case "listOf", "setOf", "arrayOf", "mutableListOf", "mutableSetOf", "arrayListOf", "listOfNotNull", "sequenceOf":
		return "of"
	case "first", "last", "single", "elementAt", "minBy", "maxBy", "removeAt", "await":
		return "first"
	case "get", "getOrElse", "getOrPut":
		return "get"
	case "filterNot", "filterNotNull", "sortedBy", "sortedWith", "sortedByDescending", "take", "drop", "toSet", "toMutableList",
		"toTypedArray", "asSequence", "asReversed", "onEach", "orEmpty":
		return "filter"
	case "mapNotNull":
		return "map"
	}
	return name
}

// PHPSynonym covers PHP's array functions.
func PHPSynonym(name string) string {
	switch name {
	case "reset", "end", "current", "array_pop", "array_shift", "array_first", "array_last":
		return "next"
	case "array_filter", "array_values", "array_reverse", "array_slice", "array_unique", "array_merge":
		return "copy"
	}
	return name
}

// RubySynonym covers Enumerable and the relations of Active Record.
func RubySynonym(name string) string {
	switch name {
	case "select", "reject", "sort_by", "uniq", "compact", "to_a", "each", "where", "order", "includes", "take", "drop":
		return "filter"
	case "[]", "fetch", "detect", "min_by", "max_by", "min", "max", "sample", "find_by", "build", "create", "create!":
		return "first"
	case "collect", "filter_map":
		return "map"
	case "flat_map":
		return "flatMap"
	}
	return name
}

// ScalaSynonym covers Scala's collections.
func ScalaSynonym(name string) string {
	switch name {
	case "List", "Seq", "Vector", "Set", "Array", "Some", "Option":
		return "of"
	case "getOrElse", "apply":
		return "get"
	case "find", "orElse", "filterNot", "withFilter", "sortBy", "sortWith", "take", "drop", "takeWhile", "dropWhile", "++", "::", ":::", ":+", "+:":
		return "filter"
	case "collect":
		return "map"
	}
	return name
}

// SwiftSynonym covers Swift's collections.
func SwiftSynonym(name string) string {
	switch name {
	case "compactMap":
		return "map"
	case "enumerated":
		return "entries"
	case "popLast", "removeValue", "randomElement":
		return "pop"
	case "dropFirst", "dropLast", "prefix", "suffix", "shuffled":
		return "slice"
	}
	return name
}
