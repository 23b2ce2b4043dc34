package routes

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"graph/parse/extract"
)

// Finder makes a language's Routes from its data files, which are decoded when first needed.
// Custom, which may be nil, finds the routes of a framework that data cannot describe.
func Finder(custom func(*Reader), files ...string) func(*extract.Extractor) {
	load := sync.OnceValue(func() *family {
		f := &family{own: custom}
		for _, file := range files {
			if err := f.decode(file); err != nil {
				panic(err) // the files are embedded, and a test checks each
			}
		}
		f.index()
		return f
	})
	return func(x *extract.Extractor) { read(x, load()) }
}

func (f *family) decode(file string) error {
	decoder := yaml.NewDecoder(strings.NewReader(file))
	decoder.KnownFields(true)
	return decoder.Decode(f)
}

func (f *family) index() {
	f.forms, f.calls = map[string]form{}, map[string][]rule{}
	for _, form := range f.Syntax {
		for _, kind := range form.Kinds {
			f.forms[kind] = form
		}
	}
	f.addClues(f.Hints, len(f.Frameworks))
	for number, fw := range f.Frameworks {
		f.addClues(slices.Concat(fw.Modules, fw.Globals), number)
		if fw.Qualifier == nil {
			fw.Qualifier = []string{"."}
		}
		for i, call := range fw.Calls {
			for _, name := range call.Names {
				f.calls[name] = append(f.calls[name], rule{&fw.Calls[i], fw})
			}
		}
	}
}

func (f *family) addClues(words []string, framework int) {
	for _, word := range words {
		f.clues[word[0]] = append(f.clues[word[0]], clue{word, framework})
	}
}

func (s *shape) UnmarshalYAML(n *yaml.Node) error {
	return decodeEnum(n, s, "other", "name", "member", "call", "text", "sum", "list", "options", "pair", "field",
		"assign", "append", "return", "wrap", "annotation")
}

func (a *action) UnmarshalYAML(n *yaml.Node) error {
	return decodeEnum(n, a, "route", "group", "mount", "chain", "include", "prefix", "guard")
}

func (p *Position) UnmarshalYAML(n *yaml.Node) error {
	if *p = map[string]Position{"last": last, "rest": rest}[n.Value]; *p != 0 {
		return nil
	}
	return n.Decode((*int)(p))
}

// decodeEnum is given the names in the order of their constants.
func decodeEnum[T ~uint8](n *yaml.Node, into *T, names ...string) error {
	i := slices.Index(names, n.Value)
	if i < 0 {
		return fmt.Errorf("line %d: %q is none of %s", n.Line, n.Value, strings.Join(names, ", "))
	}
	*into = T(i)
	return nil
}
