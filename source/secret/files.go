// Package secret keeps keys and passwords out of the graph: it knows the files that hold them, and hides them in text.
package secret

import (
	"path"
	"slices"
	"strings"
)

// File reports whether a path names a file whose purpose is to hold keys or
// passwords. Source code that only deals with them, such as tokens.ts, is no secret.
func File(filePath string) bool {
	folder, name := path.Split(strings.ToLower(filePath))
	extension := path.Ext(name)
	switch extension {
	case ".env", ".envrc", ".pem", ".key", ".p8", ".p12", ".pfx", ".ppk", ".jks", ".keystore", ".kdbx", ".gpg",
		".tfvars", ".tfstate", ".kubeconfig", ".netrc", ".npmrc", ".pypirc", ".pgpass", ".htpasswd", ".git-credentials":
		return true
	case "", ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".properties", ".xml", ".txt", ".csv",
		".backup":
		if holdsSecrets(strings.TrimSuffix(name, extension)) {
			return true
		}
	case ".md", ".markdown", ".rst", ".pdf", ".docx", ".xlsx":
		switch strings.TrimSuffix(name, extension) {
		case "credentials", "creds", "passwords", "logins":
			return true
		}
	}
	switch path.Base(folder) {
	case ".ssh", ".gnupg", ".aws", ".kube":
		return true
	}
	return strings.HasPrefix(name, ".env.") || name == ".dev.vars"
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
		switch strings.ReplaceAll(part, "-", "_") {
		case "secret", "secrets", "credentials", "creds", "passwords", "tfvars", "tfstate", "kubeconfig", "_netrc",
			"service_account", "serviceaccountkey", "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519":
			return true
		}
	}
	return strings.HasPrefix(stem, "client_secret")
}
