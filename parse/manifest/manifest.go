// Package manifest reads the build files that say where modules are found and what a project depends on.
package manifest

import (
	"path"
	"strings"

	"graph/graph"
	"graph/parse/extract"
)

// Format is one kind of manifest.
type Format struct {
	Name string
	read func(b *extract.Builder, text []byte) error
}

// FormatOf returns nil if the file is no manifest.
func FormatOf(filePath string) *Format {
	folder, name := split(filePath)
	switch {
	case name == "go.mod":
		return &Format{"go.mod", readGoMod}
	case name == "Cargo.toml":
		return &Format{"Cargo.toml", readCargo}
	case name == "package.json":
		return &Format{"package.json", readPackageJSON}
	case ecosystemOf(filePath) != nil:
		return &Format{"project file", func(*extract.Builder, []byte) error { return nil }}
	case path.Ext(name) != ".json":
		return nil
	// Shared bases have any name, in a folder such as packages/tsconfig or typescript-config.
	case strings.HasPrefix(name, "jsconfig"), strings.Contains(name+path.Base(folder), "tsconfig"), strings.Contains(folder, "typescript-config"):
		return &Format{"tsconfig", readTSConfig}
	}
	return nil
}

// split gives a file's folder and name, with its extension in lower case.
func split(filePath string) (folder, name string) {
	folder, name = path.Split(filePath)
	if extension := path.Ext(name); extension != strings.ToLower(extension) {
		name = strings.TrimSuffix(name, extension) + strings.ToLower(extension)
	}
	return folder, name
}

// Extract reads the facts of a manifest.
func (f *Format) Extract(filePath string, text []byte) (*graph.Facts, error) {
	o := extract.NewOutline(filePath, text)
	err := f.read(o.Builder, text)
	if ecosystem := ecosystemOf(filePath); ecosystem != nil && err == nil {
		err = ecosystem.addDependencies(o, text)
	}
	if err != nil {
		return nil, err
	}
	return o.Finish(f.Name, graph.Manifest), nil
}
