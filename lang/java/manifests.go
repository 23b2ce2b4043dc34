package java

import (
	"cmp"
	"strings"

	"graph/parse/manifest"
	"graph/source/lazy"
)

// mavenProjects holds each pom.xml under group:artifact.
const mavenProjects = "maven projects"

var manifests = []*manifest.Format{
	{Files: []string{"pom.xml"}, Project: mavenProject, Space: mavenProjects},
	{Files: []string{"build.gradle", "build.gradle.kts"}, Project: gradleProject, Space: mavenProjects},
}

func mavenProject(_ string, text []byte) (manifest.Project, error) {
	type artifact struct {
		Group string `xml:"groupId"`
		ID    string `xml:"artifactId"`
	}
	var pom struct {
		artifact
		Parent artifact   `xml:"parent"`
		Needs  []artifact `xml:"dependencies>dependency"`
	}
	err := manifest.XML(text, &pom)
	group := cmp.Or(pom.Group, pom.Parent.Group)
	p := manifest.Project{Name: group + ":" + pom.ID}
	for _, need := range append(pom.Needs, pom.Parent) {
		if need.ID != "" {
			p.Needs = append(p.Needs, strings.Replace(need.Group, "${project.groupId}", group, 1)+":"+need.ID)
		}
	}
	return p, err
}

// gradleProject finds the coordinates that are written out after the name of a configuration.
func gradleProject(_ string, text []byte) (p manifest.Project, _ error) {
	for _, match := range gradleDependency().FindAllSubmatch(text, -1) {
		p.Needs = append(p.Needs, string(match[1]))
	}
	return p, nil
}

// gradleDependency also matches comments, which leave its group empty.
var gradleDependency = lazy.Regexp(`(?:^|\s)(?://.*|/\*(?s:.*?)\*/)` +
	`|(?:mplementation|\bapi|[cC]ompile|Only|[rR]untime|Processor|classpath|kapt|ksp|latform)` +
	`[ (]+["']([\w.-]+:[\w.-]+)[:"']`)
