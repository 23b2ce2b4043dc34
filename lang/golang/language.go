package golang

import (
	"strings"

	"graph/graph"
	"graph/parse"
)

// Language describes Go.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Go", Extensions: []string{".go"},
		Capabilities:  graph.FolderPackages | graph.ImplicitInterfaces | graph.NoDeclarationExpressions,
		IndexFiles:    []string{"doc.go"},
		LibrariesCall: librariesCall,
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}

// librariesCall knows the methods that the standard library and common encoders look for.
func librariesCall(method string) bool {
	switch method {
	case "String", "GoString", "Format", "Error", "Unwrap", "Is", "As", "Timeout", "Temporary", "Len", "Less", "Swap",
		"Push", "Pop", "Set", "Scan", "Value", "LogValue", "Read", "ReadAt", "ReadByte", "ReadRune", "ReadFrom",
		"Write", "WriteAt", "WriteByte", "WriteString", "WriteTo", "Seek", "Close", "Flush", "ServeHTTP", "RoundTrip",
		"GobEncode", "GobDecode", "AppendText", "AppendBinary", "IsZero", "IsBoolFlag":
		return true
	}
	return strings.HasPrefix(method, "Marshal") || strings.HasPrefix(method, "Unmarshal")
}
