package settings

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
	"graph/source/lazy"
)

// sections are the keys under which deployments, CI and launchers list environment variables.
var sections = []string{
	"env", "environment", "variables", "vars", "envVars", "env_variables", "environmentVariables", "containerEnv",
	"extraEnv", "extraEnvVars", "literals",
}

var (
	isVariable = lazy.Regexp(`^[A-Za-z_][\w.]{0,99}$`)
	kindSuffix = lazy.Regexp(`[-.](deployment|deploy|statefulset|configmap|config|env)\b`)
)

// IsOfficialRelease reports whether an image has no owner in its name and a version for its tag, as postgres:16 does.
func IsOfficialRelease(image string) bool {
	name, tag, _ := strings.Cut(image, ":")
	return !strings.ContainsAny(name, "/$") && strings.IndexAny(tag, "0123456789") == 0
}

// findVariables adds the variables that are set anywhere below an entry. The workload is what they are set for.
func (f *File) findVariables(parent *Entry, workload, kind string) {
	if parent.Field("apiVersion") != "" {
		// A template may leave only its path to tell the name.
		names := []string{parent.Child("metadata").Field("name"), graph.Stem(f.path), path.Base(path.Dir(f.path))}
		kind, workload = parent.Field("kind"), kindSuffix().ReplaceAllString(strings.Join(names, " "), "")
	}
	for _, e := range parent.Children {
		switch f.visited++; {
		case f.visited > maxEntries:
		// A database beside the project's code runs none of it.
		case parent.Key == "services" && e.Field("image") != "" && e.Key != "",
			parent.Key == "containers" && IsOfficialRelease(e.Field("image")):
		case slices.Contains(sections, e.Key[strings.LastIndexByte(e.Key, '.')+1:]),
			e.Key == "data" && kind == "ConfigMap":
			f.AddVariables(e, workload)
		default:
			f.findVariables(e, workload, kind)
		}
	}
}

// AddVariables adds a mapping of variables, or a list of "NAME=value" or of objects with a name.
// The workload holds the names of the container that they are set for, if it is known.
func (f *File) AddVariables(section *Entry, workload string) {
	for _, e := range section.Children {
		assigned, _, _ := strings.Cut(e.Value, "=")
		name := cmp.Or(e.Key, e.Field("name"), e.Field("key"), assigned)
		switch f.visited++; {
		case f.visited > maxEntries:
		// A plain word in lower case is rather an option, as in "environment: {name: production}".
		case isVariable().MatchString(name) && (name != strings.ToLower(name) || strings.ContainsAny(name, "_.")):
			detail := crossings.Environment + " " + workload
			f.set(e, name, graph.Crossing[graph.ExprID]{Kind: crossings.Setting, Detail: detail})
		}
	}
}
