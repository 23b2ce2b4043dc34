// Package modules has what languages need to find the file or package that an import names.
package modules

import (
	"iter"
	"path"
	"slices"
	"strings"
)

// Tree answers questions about the indexed files. The linker records each one,
// so that it knows which imports a change can affect.
type Tree interface {
	Declarations
	// Has reports whether a file is indexed.
	Has(filePath string) bool
	// HasSpace reports whether any file that the importer may use has joined a shared space.
	HasSpace(space string) bool
	// Settings yields the keys and values of a file's settings.
	Settings(filePath string) iter.Seq2[string, string]
	// ImporterScope and ImportMode, its graph.ImportModeSetting, tell a Finder of the file that imports.
	ImporterScope() *Scope
	ImportMode() string
}

// Declarations is the part of a Tree that tells which project holds a file.
type Declarations interface {
	// Declaring lists, sorted, the files that export a name in a shared space.
	Declaring(space, name string) []string
}

// Module is a file, a shared space, or else a package outside the tree.
type Module struct {
	File, Space string
	// Twins stand in for File on other platforms.
	Twins []string
	// Package is empty for an import that is neither found nor third-party, such as that of an image.
	Package string
}

// InTree reports whether the module was found.
func (m Module) InTree() bool { return m.File != "" || m.Space != "" }

// Finder resolves a specifier that a file in a folder imports.
type Finder func(t Tree, folder, spec string) Module

// Upward yields a folder and those above it, ending with the root, ".".
func Upward(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(folder) && folder != "." && folder != "/" {
			folder = path.Dir(folder)
		}
	}
}

// Nearest finds the closest file with one of some names, in a folder or above it.
func Nearest(t Tree, folder string, names ...string) string {
	for folder := range Upward(folder) {
		for _, name := range names {
			if candidate := path.Join(folder, name); t.Has(candidate) {
				return candidate
			}
		}
	}
	return ""
}

// Closeness counts the leading folders that two paths share.
func Closeness(a, b string) int {
	shared := 0
	for shared < len(a) && shared < len(b) && a[shared] == b[shared] {
		shared++
	}
	return strings.Count(a[:shared], "/")
}

// Closest picks the path that shares most folders with a folder, the first if several do.
func Closest(folder string, paths []string) string {
	best := ""
	for _, candidate := range paths {
		if best == "" || Closeness(folder+"/", candidate) > Closeness(folder+"/", best) {
			best = candidate
		}
	}
	return best
}

// Settings lists the values of one of a file's settings, and Setting is the first of them.
func Settings(t Tree, filePath, key string) []string {
	var values []string
	for k, value := range t.Settings(filePath) {
		if k == key {
			values = append(values, value)
		}
	}
	return values
}

func Setting(t Tree, filePath, key string) string {
	if values := Settings(t, filePath, key); len(values) > 0 {
		return values[0]
	}
	return ""
}

// Existing is the module of the first of some files that is indexed.
func Existing(t Tree, files ...string) Module {
	if i := slices.IndexFunc(files, t.Has); i >= 0 {
		return Module{File: files[i]}
	}
	return Module{}
}

// Spaces finds a module that is the shared space of its name after a prefix, wherever its files are.
func Spaces(prefix string) Finder {
	return func(t Tree, _, spec string) Module {
		if space := prefix + spec; t.HasSpace(space) {
			return Module{Space: space}
		}
		return Module{Package: spec}
	}
}

// Namespace finds a dotted name under a root space. One outside the tree is
// a package that is named by its first two parts, as a rule its vendor and product.
func Namespace(t Tree, root, spec, separator string) Module {
	if space := root + "." + spec; t.HasSpace(space) {
		return Module{Space: space}
	}
	parts := strings.SplitN(spec, ".", 3)
	return Module{Package: strings.Join(parts[:min(len(parts), 2)], separator)}
}

// Declared finds the file that has exported the name of its module in a shared space.
func Declared(space string) Finder {
	return func(t Tree, folder, spec string) Module {
		if file := Closest(folder, t.Declaring(space, spec)); file != "" {
			return Module{File: file}
		}
		top, _, _ := strings.Cut(spec, ".")
		if len(t.Declaring(space, top+".")) > 0 { // a prefix of the tree's own modules
			return Module{}
		}
		return Module{Package: top}
	}
}

// IsRelative reports whether a specifier is a path from the importer's folder.
func IsRelative(spec string) bool {
	return spec == "." || spec == ".." || strings.HasPrefix(spec, "./") || strings.HasPrefix(spec, "../")
}
