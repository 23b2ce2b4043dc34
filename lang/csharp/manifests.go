package csharp

import (
	"path"
	"strings"

	"graph/parse/manifest"
)

var manifests = []*manifest.Format{
	{Files: []string{".csproj", ".fsproj", ".vbproj"}, Project: dotnetProject, Space: ".NET projects"},
}

func dotnetProject(name string, text []byte) (manifest.Project, error) {
	type reference struct {
		Include string `xml:",attr"`
	}
	var file struct {
		Packages []reference `xml:"ItemGroup>PackageReference"`
		Projects []reference `xml:"ItemGroup>ProjectReference"`
	}
	err := manifest.XML(text, &file)
	p := manifest.Project{Name: name}
	for _, need := range file.Packages {
		p.Needs = append(p.Needs, need.Include)
	}
	for _, need := range file.Projects {
		other := path.Base(strings.ReplaceAll(need.Include, `\`, "/"))
		p.Needs = append(p.Needs, strings.TrimSuffix(other, path.Ext(other)))
	}
	return p, err
}
