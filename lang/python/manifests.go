package python

import (
	"path"
	"strings"

	"graph/parse/manifest"
)

const projects = "python projects"

var manifests = []*manifest.Format{
	{Files: []string{"pyproject.toml", "Pipfile"}, Project: tomlProject, Space: projects, Spell: manifest.Underscored},
	{Matches: isRequirements, Project: requirementsProject, Space: projects, Spell: manifest.Underscored},
}

func isRequirements(folder, name string) bool {
	return path.Ext(name) == ".txt" && (strings.HasPrefix(name, "requirements") ||
		strings.HasSuffix(name, "-requirements.txt") || path.Base(folder) == "requirements")
}

func tomlProject(filePath string, text []byte) (manifest.Project, error) {
	p, err := manifest.Tables(manifest.TOML, []string{"project.name", "tool.poetry.name"},
		"project.dependencies", "project.optional-dependencies.*", "dependency-groups.*", "tool.poetry.dependencies",
		"tool.poetry.dev-dependencies", "tool.poetry.group.*.dependencies", "packages", "dev-packages")(filePath, text)
	for i, requirement := range p.Needs {
		p.Needs[i] = requirementName(requirement)
	}
	return p, err
}

func requirementsProject(_ string, text []byte) (p manifest.Project, _ error) {
	for line := range strings.Lines(string(text)) {
		p.Needs = append(p.Needs, requirementName(line))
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
