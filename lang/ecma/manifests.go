package ecma

import (
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/manifest"
)

var manifests = []*manifest.Format{
	{
		Name: "package.json", Files: []string{"package.json"}, Settings: readPackageJSON, Space: npmPackages,
		Project: manifest.Tables(manifest.JSON, []string{"name"},
			"dependencies", "devDependencies", "peerDependencies", "optionalDependencies"),
	},
	{Name: "tsconfig", Matches: isTSConfig, Settings: readTSConfig},
}

// isTSConfig also takes shared bases, which have any name in a folder such as packages/tsconfig.
func isTSConfig(folder, name string) bool {
	return path.Ext(name) == ".json" && (strings.HasPrefix(name, "jsconfig") ||
		strings.Contains(name+path.Base(folder), "tsconfig") || strings.Contains(folder, "typescript-config"))
}

// setStrings adds every string in a value to a setting, those of a map in the order of its keys.
func setStrings(b *extract.Builder, key string, value any) {
	switch value := value.(type) {
	case string:
		b.Set(key, value)
	case []any:
		for _, item := range value {
			setStrings(b, key, item)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			setStrings(b, key, value[name])
		}
	}
}

// setAliases reads a map from specifier patterns to targets. Other keys are conditions on the package's root.
func setAliases(b *extract.Builder, value any, isPattern func(key string) bool) {
	aliases, isMap := value.(map[string]any)
	if !isMap {
		setStrings(b, graph.AliasSetting+".", value)
	}
	for _, key := range slices.Sorted(maps.Keys(aliases)) {
		pattern := key
		if !isPattern(key) {
			pattern = "."
		}
		setStrings(b, graph.AliasSetting+pattern, aliases[key])
	}
}

func readPackageJSON(b *extract.Builder, text []byte) error {
	fields, err := manifest.JSON(text)
	if err != nil {
		return err
	}
	if name, named := fields["name"].(string); named && name != "" {
		b.Set(graph.PackageSetting, name)
		b.ExportFile(npmPackages, name)
	}
	for _, field := range []string{"source", "exports", "imports", "module", "main", "types"} {
		setAliases(b, fields[field], func(key string) bool { return strings.IndexAny(key, ".#") == 0 })
	}
	return nil
}

func readTSConfig(b *extract.Builder, text []byte) error {
	config, err := manifest.JSON(text)
	if err != nil {
		return err
	}
	options, _ := config["compilerOptions"].(map[string]any)
	setStrings(b, extendsSetting, config["extends"])
	setStrings(b, referencesSetting, config["references"])
	setStrings(b, baseURLSetting, options["baseUrl"])
	setAliases(b, options["paths"], func(string) bool { return true })
	return nil
}
