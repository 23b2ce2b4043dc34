package clike

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/parse/extract"
	"graph/parse/manifest"
)

// databaseSpace holds the compilation databases. The keys of their settings are the folders that they compile,
// and each value has a line with one of its files and a line for each folder on their search path.
const databaseSpace = "compilation databases"

var manifests = []*manifest.Format{{Files: []string{"compile_commands.json"}, Settings: readDatabase}}

func readDatabase(b *extract.Builder, _ string, text []byte) error {
	var commands []struct {
		Directory, File, Command string
		Arguments                []string
	}
	if err := json.Unmarshal(text, &commands); err != nil {
		return fmt.Errorf("it is no list of commands: %w", err)
	}
	lines := map[string][]string{}
	for _, c := range commands {
		locate := func(name string) string {
			if name = strings.Trim(name, `"'`); !path.IsAbs(name) && strings.IndexByte(name, ':') != 1 {
				name = c.Directory + "/" + name
			}
			return path.Join("/", strings.ReplaceAll(name, `\`, "/"))
		}
		file := locate(c.File)
		folder := path.Dir(file)
		if lines[folder] == nil {
			lines[folder] = []string{file}
		}
		for _, searched := range includeFolders(append(c.Arguments, strings.Fields(c.Command)...)) {
			if searched = locate(searched); !slices.Contains(lines[folder], searched) {
				lines[folder] = append(lines[folder], searched)
			}
		}
	}
	b.Join(databaseSpace)
	for _, folder := range slices.Sorted(maps.Keys(lines)) {
		b.Set(folder, strings.Join(lines[folder], "\n"))
	}
	return nil
}

func includeFolders(arguments []string) (folders []string) {
	for i, argument := range arguments {
		for _, flag := range [...]string{"-I", "/I", "-iquote", "-isystem"} {
			if folder, found := strings.CutPrefix(argument, flag); found && folder != "" {
				folders = append(folders, folder)
			} else if found && i+1 < len(arguments) {
				folders = append(folders, arguments[i+1])
			}
		}
	}
	return folders
}

// onSearchPath finds a header as the compiler was told to for the sources of a folder, or gives "".
func onSearchPath(t modules.Tree, folder, name string) string {
	database := modules.Closest(folder, t.Declaring(databaseSpace, graph.SpaceMarker))
	for compiled, value := range t.Settings(database) {
		// Its paths are absolute, so the root is wherever a folder and its file fit the tree.
		root, fits := strings.CutSuffix(compiled, strings.TrimSuffix("/"+folder, "/."))
		if !fits {
			continue
		}
		lines := strings.Split(value, "\n")
		if !t.Has(path.Join(folder, path.Base(lines[0]))) {
			continue
		}
		for _, searched := range lines[1:] {
			if header, inside := strings.CutPrefix(path.Join(searched, name), root+"/"); inside && t.Has(header) {
				return header
			}
		}
	}
	return ""
}
