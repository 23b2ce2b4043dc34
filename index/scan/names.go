package scan

import (
	"io/fs"
	"path"
	"strings"
)

// DefaultOut is the usual name of the output folder. No folder of that name is indexed, wherever it lies.
const DefaultOut = "graphify-out"

// Secret reports whether a path names a file whose purpose is to hold keys or
// passwords. Source code that only deals with them, such as tokens.ts, is no secret.
func Secret(filePath string) bool {
	folder, name := path.Split(strings.ToLower(filePath))
	extension := path.Ext(name)
	switch extension {
	case ".env", ".envrc", ".pem", ".key", ".p8", ".p12", ".pfx", ".ppk", ".jks", ".keystore", ".kdbx", ".gpg",
		".tfvars", ".tfstate", ".kubeconfig", ".netrc", ".npmrc", ".pypirc", ".pgpass", ".htpasswd", ".git-credentials":
		return true
	case "", ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".properties", ".xml", ".txt", ".csv", ".backup":
		if holdsSecrets(strings.TrimSuffix(name, extension)) {
			return true
		}
	}
	switch path.Base(folder) {
	case ".ssh", ".gnupg", ".aws", ".kube":
		return true
	}
	return strings.HasPrefix(name, ".env.") || name == ".dev.vars"
}

// holdsSecrets judges the name of a data file, less its extension.
func holdsSecrets(stem string) bool {
	for part := range strings.SplitSeq(stem, ".") {
		switch strings.ReplaceAll(part, "-", "_") {
		case "secret", "secrets", "credentials", "passwords", "tfvars", "tfstate", "kubeconfig", "_netrc",
			"service_account", "serviceaccountkey", "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519":
			return true
		}
	}
	return strings.HasPrefix(stem, "client_secret")
}

// isBookkeeping reports whether a name belongs to version control, to Python's bytecode cache or to us.
func isBookkeeping(name string) bool {
	switch name {
	case ".git", ".hg", ".svn", ".bzr", ".jj", "__pycache__", DefaultOut:
		return true
	}
	return false
}

// isMarker reports whether a file of this name changes how its folder is walked.
func isMarker(name string) bool {
	return name == gitIgnoreFile || name == ownIgnoreFile || name == ".git" || markedKind(name) != ""
}

const (
	reasonDependencies = "installed dependencies"
	reasonCache        = "cache or build output"
)

// dependencyKind says what a folder is if a tool made it. Names that people
// also give to source folders, such as build, out and env, prove nothing.
func dependencyKind(folder string, entries []fs.DirEntry) string {
	switch path.Base(folder) {
	case "node_modules", "bower_components", "jspm_packages", ".yarn", ".pnpm-store", "site-packages",
		"__pypackages__", ".eggs", ".tox", ".nox", ".pixi", ".direnv", ".terraform", ".terragrunt-cache", ".bundle":
		return reasonDependencies
	case ".mypy_cache", ".ipynb_checkpoints", ".gradle", ".next", ".nuxt", ".svelte-kit", ".angular", ".turbo",
		".parcel-cache", ".docusaurus", ".serverless", ".dart_tool", ".stack-work", ".zig-cache", ".cache", "DerivedData":
		return reasonCache
	}
	for _, entry := range entries {
		if kind := markedKind(entry.Name()); kind != "" {
			return kind
		}
	}
	return ""
}

// markedKind knows the files that tools leave at the top of folders that they own.
func markedKind(name string) string {
	switch name {
	case "pyvenv.cfg", "conda-meta":
		return "virtual environment"
	case "Pods.xcodeproj":
		return reasonDependencies
	case "CACHEDIR.TAG", "CMakeCache.txt":
		return reasonCache
	}
	return ""
}
