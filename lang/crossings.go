package lang

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"graph/graph"
	"graph/graph/link/keys"
	"graph/parse"
	"graph/parse/extract"
)

//go:embed */crossings/*.yaml
var crossingFiles embed.FS

// folders names the folder of each family of languages that is not just its name in lower case.
var folders = map[string]string{"JavaScript": "ecma", "Go": "golang", "Java": "jvm", "C#": "csharp", "C": "clike"}

var crossingRules sync.Map

// Crossings are the rules for the language with this name: those in the folder of its family.
func Crossings(name string) *keys.Rules {
	load, known := crossingRules.Load(name)
	if !known {
		load, _ = crossingRules.LoadOrStore(name, sync.OnceValue(func() *keys.Rules { return loadCrossings(name) }))
	}
	return load.(func() *keys.Rules)()
}

func loadCrossings(name string) *keys.Rules {
	family, rules := (&graph.File{Language: name}).Family(), new(keys.Rules)
	files, _ := fs.Glob(crossingFiles, cmp.Or(folders[family], strings.ToLower(family))+"/crossings/*.yaml")
	for _, file := range files {
		text, _ := crossingFiles.ReadFile(file)
		if err := rules.Add(string(text), name, family); err != nil {
			panic(fmt.Errorf("%s: %w", file, err)) // a test reads each
		}
	}
	return rules
}

// projectRules reads a project's own rules for crossings.
var projectRules = &parse.Language{
	Language: graph.Language{Name: "Crossing rules"}, FileNames: []string{"graph.crossings.yaml"},
	Reader: parse.ReaderFunc(func(filePath string, text []byte) (*graph.Facts, error) {
		if err := new(keys.Rules).Add(string(text)); err != nil {
			return nil, err
		}
		o := extract.NewOutline(filePath, text)
		o.Join(graph.RulesSpace)
		o.Set(graph.RulesSetting, string(text))
		return o.Finish("", 0), nil
	}),
}
