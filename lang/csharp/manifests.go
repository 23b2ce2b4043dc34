package csharp

import (
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/manifest"
	"graph/source/lazy"
)

// dotnetProjects holds each MSBuild file.
const dotnetProjects = ".NET projects"

// The settings of an MSBuild file.
const (
	// importSetting is a pattern for the path of a fragment that it imports.
	importSetting = "import"
	// referenceSetting is the name of an assembly, which a project of the tree may build.
	referenceSetting = "reference"
	// usingSetting is a namespace that all its files open, and removedSetting one that they do not after all.
	usingSetting, removedSetting = "using", "using removed"
	// staticSetting is a type whose members they open. graph.AliasSetting gives a type or namespace another name.
	staticSetting = "using static"
)

var fragmentExtensions = []string{".props", ".targets", ".projitems"}

var manifests = []*manifest.Format{{
	Files:   append([]string{".csproj", ".fsproj", ".vbproj"}, fragmentExtensions...),
	Project: dotnetProject, Space: dotnetProjects,
}}

// xmlElement is any part of an MSBuild file.
type xmlElement struct {
	XMLName                                      xml.Name
	Include, Remove, Project, Alias, Static, Sdk string       `xml:",attr"`
	Text                                         string       `xml:",chardata"`
	Children                                     []xmlElement `xml:",any"`
}

// projectFile gathers what an MSBuild file says. Conditions are not weighed, so every branch counts.
type projectFile struct {
	manifest.Project
	folder string
}

func dotnetProject(filePath string, text []byte) (manifest.Project, error) {
	var root xmlElement
	err := manifest.XML(text, &root)
	p := projectFile{Project: manifest.Project{Name: graph.Stem(filePath)}, folder: path.Dir(filePath)}
	if p.Fragment = isFragment(filePath); p.Fragment {
		p.Name = path.Base(filePath)
	}
	p.Set(usingSetting, implicitUsings(root.Sdk)...)
	p.read(root)
	return p.Project, err
}

// implicitUsings lists the namespaces that an SDK opens and that projects declare their own extensions in.
func implicitUsings(sdk string) []string {
	hosting := []string{
		"Microsoft.Extensions.Configuration", "Microsoft.Extensions.DependencyInjection",
		"Microsoft.Extensions.Hosting", "Microsoft.Extensions.Logging",
	}
	switch sdk {
	case "Microsoft.NET.Sdk.Worker":
		return hosting
	case "Microsoft.NET.Sdk.Web":
		return append(hosting, "Microsoft.AspNetCore.Builder", "Microsoft.AspNetCore.Hosting",
			"Microsoft.AspNetCore.Http", "Microsoft.AspNetCore.Routing")
	}
	return nil
}

func isFragment(filePath string) bool {
	return slices.Contains(fragmentExtensions, strings.ToLower(path.Ext(filePath)))
}

func (p *projectFile) read(e xmlElement) {
	for item := range strings.SplitSeq(e.Include+";"+e.Project, ";") {
		if item = strings.TrimSpace(strings.ReplaceAll(item, `\`, "/")); item != "" {
			p.addItem(e, item)
		}
	}
	switch name := e.XMLName.Local; {
	case name == "Description":
		p.Description = e.Text
	case name == "Using" && e.Remove != "":
		p.Set(removedSetting, strings.Split(e.Remove, ";")...)
	case name == "AssemblyName" || name == "PackageId":
		p.OtherNames = append(p.OtherNames, e.Text)
	}
	for _, child := range e.Children {
		p.read(child)
	}
}

func (p *projectFile) addItem(e xmlElement, item string) {
	switch e.XMLName.Local {
	case "PackageReference":
		if !isComputed(item) {
			p.Needs = append(p.Needs, item)
		}
	case "Reference":
		name, _, _ := strings.Cut(item, ",")
		p.Set(referenceSetting, strings.TrimSuffix(path.Base(name), ".dll"))
	case "ProjectReference":
		name := graph.Stem(item[strings.LastIndex(item, ")")+1:])
		if name == "" || isComputed(name) || !strings.HasSuffix(item, "proj") {
			p.Incomplete = true
			return
		}
		p.Needs = append(p.Needs, name)
		p.Locate(name, strings.TrimPrefix(strings.TrimPrefix(item, thisFolder), "/"))
	case "Compile":
		if p.Fragment || strings.HasPrefix(item, "../") || strings.HasPrefix(item, "$") {
			p.Includes = append(p.Includes, p.patterns(item, !p.Fragment)...)
		}
	case "Import":
		p.Set(importSetting, p.patterns(item, true)...)
	case "Using":
		switch {
		case e.Alias != "":
			p.Set(graph.AliasSetting+e.Alias, item)
		case strings.EqualFold(e.Static, "true"):
			p.Set(staticSetting, item)
		default:
			p.Set(usingSetting, item)
		}
	}
}

func isComputed(item string) bool { return strings.ContainsAny(item, "$@%*") }

const thisFolder = "$(MSBuildThisFileDirectory)"

// unknownStart matches a path up to the end of its last property, and the steps upward that follow.
var unknownStart = lazy.Regexp(`^(?:.*\))?/?(?:\.\.?/)*`)

// patterns gives a path from the root, with any folders for a start that only the build knows.
// It gives none for a path that could be any file's.
func (p *projectFile) patterns(item string, fromOwnFolder bool) []string {
	item, anchored := strings.CutPrefix(item, thisFolder)
	if (anchored || fromOwnFolder) && !strings.Contains(item, "(") {
		return []string{path.Join(p.folder, item)}
	}
	end := unknownStart().ReplaceAllString(item, "")
	if end == "" || end[0] == '*' || end[0] == '.' {
		p.Incomplete = p.Incomplete || strings.HasSuffix(end, ".cs")
		return nil
	}
	return []string{"**/" + end}
}
