package python

import (
	"cmp"
	"path"
	"strings"

	"graph/parse/manifest"
)

const projects = "python projects"

// rootSetting is a folder of a project that holds its packages.
const rootSetting = "root"

var manifests = []*manifest.Format{
	{Files: []string{"pyproject.toml", "Pipfile"}, Project: tomlProject, Space: projects, Spell: manifest.Underscored},
	{Matches: isRequirements, Project: requirementsProject, Space: projects, Spell: manifest.Underscored},
}

func isRequirements(folder, name string) bool {
	return path.Ext(name) == ".txt" && (strings.HasPrefix(name, "requirements") ||
		strings.HasSuffix(name, "-requirements.txt") || path.Base(folder) == "requirements")
}

func tomlProject(_ string, text []byte) (p manifest.Project, _ error) {
	root, err := manifest.TOML(text)
	p.Name = cmp.Or(manifest.NamesAt(root, "project.name", "tool.poetry.name")...)
	p.Description = cmp.Or(manifest.TextsAt(root, "project.description", "tool.poetry.description")...)
	p.Commands = manifest.TextsAt(root, "project.scripts", "project.gui-scripts", "tool.poetry.scripts")
	for _, requirement := range manifest.NamesAt(root,
		"project.dependencies", "project.optional-dependencies.*", "dependency-groups.*", "tool.poetry.dependencies",
		"tool.poetry.dev-dependencies", "tool.poetry.group.*.dependencies", "packages", "dev-packages") {
		name := requirementName(requirement)
		p.Needs = append(p.Needs, name)
		p.Locate(name, cmp.Or(manifest.NamesAt(root, "tool.uv.sources."+name+".path",
			"tool.poetry.dependencies."+name+".path", "tool.poetry.group.*.dependencies."+name+".path")...))
	}
	p.Members = manifest.NamesAt(root, "tool.uv.workspace.members")
	for _, pattern := range manifest.NamesAt(root, "tool.uv.workspace.exclude") {
		p.Members = append(p.Members, "!"+pattern)
	}
	p.Set(rootSetting, manifest.NamesAt(root, "tool.setuptools.packages.find.where", "tool.setuptools.package-dir.",
		"tool.poetry.packages.from", "tool.uv.build-backend.module-root", "tool.pdm.build.package-dir",
		"tool.maturin.python-source", "tool.pytest.ini_options.pythonpath", "tool.pytest.pythonpath")...)
	for _, folder := range manifest.NamesAt(root, "tool.hatch.build.targets.wheel.packages") {
		p.Set(rootSetting, path.Dir(folder))
	}
	return p, err
}

func requirementsProject(filePath string, text []byte) (p manifest.Project, _ error) {
	p.Fragment = path.Base(path.Dir(filePath)) == "requirements"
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
