// Package secret keeps keys and passwords out of the graph: it knows the files that hold them, and hides them in text.
package secret

import (
	_ "embed"
	"path"
	"slices"
	"strings"

	"graph/source/lazy"
)

//go:embed words.txt
var wordLists lazy.Words

var (
	isKeyExtension      = wordLists.Set("key extensions")
	isDataExtension     = wordLists.Set("data extensions")
	isDocumentExtension = wordLists.Set("document extensions")
	isSecretTitle       = wordLists.Set("secret titles")
	isKeyFolder         = wordLists.Set("key folders")
	isSecretName        = wordLists.Set("secret names")
	isPlaceholderWord   = wordLists.Set("placeholders")
	sureLabels          = wordLists.List("sure labels")
)

// File reports whether a path names a file whose purpose is to hold keys or
// passwords. Source code that only deals with them, such as tokens.ts, is no secret.
func File(filePath string) bool {
	folder, name := path.Split(strings.ToLower(filePath))
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	return isKeyExtension(extension) || isKeyFolder(path.Base(folder)) ||
		strings.HasPrefix(name, ".env.") || name == ".dev.vars" ||
		(extension == "" || isDataExtension(extension)) && holdsSecrets(stem) ||
		isDocumentExtension(extension) && isSecretTitle(stem)
}

// Mentioned reports whether a title speaks of secrets. What stands under it may be a guide to them or a list of them.
func Mentioned(title string) bool {
	title = strings.ToLower(title)
	return slices.ContainsFunc([]string{"secret", "credential", "creds", "passw", "api-key", "api_key", "api key",
		"logins", "密码"},
		func(word string) bool { return strings.Contains(title, word) })
}

// holdsSecrets judges the name of a data file, less its extension.
func holdsSecrets(stem string) bool {
	for part := range strings.SplitSeq(stem, ".") {
		if isSecretName(strings.ReplaceAll(part, "-", "_")) {
			return true
		}
	}
	return strings.HasPrefix(stem, "client_secret")
}
