package scan

import (
	"io/fs"
	"path"

	"graph/source"
)

// isBookkeeping reports whether a name belongs to version control, to Python's bytecode cache or to us.
func isBookkeeping(name string) bool {
	switch name {
	case ".git", ".hg", ".svn", ".bzr", ".jj", "__pycache__", source.DefaultOut:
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
		".parcel-cache", ".docusaurus", ".serverless", ".dart_tool", ".stack-work", ".zig-cache", ".cache",
		"DerivedData":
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
