package manifest

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/token"
)

// project is what a manifest says of itself and of what it needs: names, never versions or addresses.
type project struct {
	name  string
	needs []string
}

// ecosystem is a family of manifests that name each other.
type ecosystem struct {
	// space holds each manifest of the tree under the name of its project.
	space string
	read  func(text []byte) (project, error)
	// spell, if set, turns a name into the one by which code imports it.
	spell func(name string) string
}

// ecosystemOf returns nil if a file lists no dependencies.
func ecosystemOf(filePath string) *ecosystem {
	folder, name := split(filePath)
	extension := path.Ext(name)
	switch {
	case name == "go.mod":
		return &ecosystem{space: graph.GoModules, read: goProject}
	case name == "package.json":
		return &ecosystem{space: graph.NpmPackages, read: jsonProject("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")}
	case name == "composer.json":
		return &ecosystem{space: "composer projects", read: jsonProject("require", "require-dev")}
	case name == "pyproject.toml", name == "Pipfile":
		return &ecosystem{"python projects", pythonProject, underscored}
	case extension == ".txt" && (strings.HasPrefix(name, "requirements") || strings.HasSuffix(name, "-requirements.txt") || path.Base(folder) == "requirements"):
		return &ecosystem{"python projects", requirementsProject, underscored}
	case name == "Cargo.toml":
		return &ecosystem{"cargo projects", cargoProject, underscored}
	case name == "pom.xml":
		return &ecosystem{space: graph.MavenProjects, read: mavenProject}
	case name == "build.gradle", name == "build.gradle.kts":
		return &ecosystem{space: graph.MavenProjects, read: gradleProject}
	case extension == ".csproj", extension == ".fsproj", extension == ".vbproj":
		return &ecosystem{space: ".NET projects", read: func(text []byte) (project, error) { return dotnetProject(strings.TrimSuffix(name, extension), text) }}
	case name == "Gemfile":
		return &ecosystem{space: "gems", read: gemProject}
	case name == "pubspec.yaml":
		return &ecosystem{space: "pub projects", read: pubProject}
	}
	return nil
}

func underscored(name string) string { return strings.ToLower(strings.ReplaceAll(name, "-", "_")) }

// addDependencies imports each dependency, which is a manifest of the tree or else a third-party package.
func (e *ecosystem) addDependencies(o *extract.Outline, text []byte) error {
	p, err := e.read(text)
	if err != nil {
		return err
	}
	spell := e.spell
	if spell == nil {
		spell = strings.TrimSpace
	}
	if p.name != "" {
		o.ExportFile(e.space, spell(p.name))
	}
	slices.Sort(p.needs)
	for _, name := range slices.Compact(p.needs) {
		if name != "" && !strings.Contains(name, token.NoBreakSpace) { // YAML takes such a line for one word
			o.Import(0, graph.Dependency(e.space, spell(name)), firstMention(o.Text, name[strings.LastIndexByte(name, ':')+1:]))
		}
	}
	return nil
}

// firstMention places a name, since decoders keep no positions. It looks first after the word "dependencies".
func firstMention(text, name string) uint32 {
	const joiners = "-_./@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	apart := func(i int) bool { return i < 0 || i >= len(text) || strings.IndexByte(joiners, text[i]) < 0 }
	for _, at := range [...]int{max(strings.Index(text, "ependenc"), 0), 0} {
		for ; name != "" && strings.Contains(text[at:], name); at++ {
			if at += strings.Index(text[at:], name); apart(at-1) && apart(at+len(name)) {
				return uint32(at)
			}
		}
	}
	return 0
}
