package manifest

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"
)

// valuesAt follows keys through nested tables; * is every key.
func valuesAt(value any, keys ...string) (found []any) {
	if len(keys) == 0 {
		return []any{value}
	}
	table, _ := value.(map[string]any)
	for key, inner := range table {
		if keys[0] == key || keys[0] == "*" {
			found = append(found, valuesAt(inner, keys[1:]...)...)
		}
	}
	return found
}

// namesAt lists the strings, or the keys of the tables, at some dotted paths.
func namesAt(root any, paths ...string) (names []string) {
	for _, keys := range paths {
		for _, value := range valuesAt(root, strings.Split(keys, ".")...) {
			table, _ := value.(map[string]any)
			names = slices.AppendSeq(names, maps.Keys(table))
			items, _ := value.([]any)
			for _, item := range append(items, value) {
				if name, isName := item.(string); isName {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func projectAt(root any, name string, needs ...string) project {
	return project{cmp.Or(namesAt(root, strings.Fields(name)...)...), namesAt(root, needs...)}
}

func jsonProject(sections ...string) func([]byte) (project, error) {
	return func(text []byte) (project, error) {
		object, err := decodeObject(text)
		return projectAt(object, "name", sections...), err
	}
}

func tomlProject(text []byte, name string, needs ...string) (project, error) {
	var root map[string]any
	if err := toml.Unmarshal(text, &root); err != nil {
		return project{}, fmt.Errorf("it is no TOML: %w", err)
	}
	return projectAt(root, name, needs...), nil
}

func cargoProject(text []byte) (project, error) {
	return tomlProject(text, "package.name", "dependencies", "dev-dependencies", "build-dependencies",
		"workspace.dependencies", "target.*.dependencies", "target.*.dev-dependencies")
}

func pythonProject(text []byte) (project, error) {
	p, err := tomlProject(text, "project.name tool.poetry.name", "project.dependencies", "project.optional-dependencies.*", "dependency-groups.*",
		"tool.poetry.dependencies", "tool.poetry.dev-dependencies", "tool.poetry.group.*.dependencies", "packages", "dev-packages")
	for i, requirement := range p.needs {
		p.needs[i] = requirementName(requirement)
	}
	return p, err
}

func requirementsProject(text []byte) (p project, _ error) {
	for line := range strings.Lines(string(text)) {
		p.needs = append(p.needs, requirementName(line))
	}
	return p, nil
}

// requirementName is the name in "requests[socks]>=2". An option, a path or a URL has none.
func requirementName(requirement string) string {
	name := strings.TrimSpace(requirement)
	if end := strings.IndexAny(name, " \t[(<>=!~;@#"); end >= 0 {
		name = name[:end]
	}
	if name == "python" || strings.ContainsAny(name, ":/\\") || strings.IndexAny(name, "-.") == 0 {
		return ""
	}
	return name
}

// goProject leaves out the modules that only other dependencies need.
func goProject(text []byte) (p project, _ error) {
	if file, err := modfile.ParseLax("go.mod", text, nil); err == nil {
		for _, required := range file.Require {
			if !required.Indirect {
				p.needs = append(p.needs, required.Mod.Path)
			}
		}
	}
	return p, nil
}

func pubProject(text []byte) (project, error) {
	var root map[string]any
	err := yaml.Unmarshal(text, &root)
	return projectAt(root, "name", "dependencies", "dev_dependencies"), err
}

func gemProject(text []byte) (p project, _ error) {
	for line := range strings.Lines(string(text)) {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\n(),", r) })
		if len(words) > 1 && words[0] == "gem" && strings.ContainsAny(words[1][:1], `"'`) && !strings.Contains(words[1], "#") {
			p.needs = append(p.needs, strings.Trim(words[1], `"'`))
		}
	}
	return p, nil
}

// gradleProject finds the coordinates that are written out after the name of a configuration.
func gradleProject(text []byte) (p project, _ error) {
	for _, match := range gradleDependency().FindAllSubmatch(text, -1) {
		p.needs = append(p.needs, string(match[1]))
	}
	return p, nil
}

// gradleDependency also matches comments, which leave its group empty.
var gradleDependency = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\s)(?://.*|/\*(?s:.*?)\*/)|(?:mplementation|\bapi|[cC]ompile|Only|[rR]untime|Processor|classpath|kapt|ksp|latform)[ (]+["']([\w.-]+:[\w.-]+)[:"']`)
})

func decodeXML(text []byte, into any) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever its header says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("it is no XML: %w", err)
	}
	return nil
}

func mavenProject(text []byte) (project, error) {
	type artifact struct {
		Group string `xml:"groupId"`
		ID    string `xml:"artifactId"`
	}
	var pom struct {
		artifact
		Parent artifact   `xml:"parent"`
		Needs  []artifact `xml:"dependencies>dependency"`
	}
	err := decodeXML(text, &pom)
	group := cmp.Or(pom.Group, pom.Parent.Group)
	p := project{name: group + ":" + pom.ID}
	for _, need := range append(pom.Needs, pom.Parent) {
		if need.ID != "" {
			p.needs = append(p.needs, strings.Replace(need.Group, "${project.groupId}", group, 1)+":"+need.ID)
		}
	}
	return p, err
}

func dotnetProject(name string, text []byte) (project, error) {
	type reference struct {
		Include string `xml:",attr"`
	}
	var file struct {
		Packages []reference `xml:"ItemGroup>PackageReference"`
		Projects []reference `xml:"ItemGroup>ProjectReference"`
	}
	err := decodeXML(text, &file)
	p := project{name: name}
	for _, need := range file.Packages {
		p.needs = append(p.needs, need.Include)
	}
	for _, need := range file.Projects {
		other := path.Base(strings.ReplaceAll(need.Include, `\`, "/"))
		p.needs = append(p.needs, strings.TrimSuffix(other, path.Ext(other)))
	}
	return p, err
}
