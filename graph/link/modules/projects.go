package modules

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"graph/graph"
)

// A project is the files that one manifest builds, and is known by that manifest's path.

// Build says how the build tools of an ecosystem divide files into projects, and what each may use. Its
// functions may read only the manifests in Space: a link that rests on them depends on that space as a whole.
type Build struct {
	Space string
	// Isolates says that files find in a shared space only what the projects that they may use declare there.
	Isolates bool
	// Holds reports whether a manifest builds a file to which it is the nearest. The default is that it does.
	Holds func(t Tree, manifest, file string) bool
	// Needs replaces DeclaredNeeds.
	Needs func(t Tree, manifest string) (needs []string, complete bool)
	// SourceSet names the part of a project that a file is in, and SeesSet says which parts may use which.
	SourceSet func(manifest, file string) string
	SeesSet   func(from, to string) bool
}

// AnyBuild serves the languages that describe none: a file belongs to the nearest manifest of any kind.
var AnyBuild = &Build{Space: graph.AllProjects}

// Scope is where a file stands in the build. Files that stand alike share one.
type Scope struct {
	// Projects build the file. They are several if it is shared, and none if no manifest is known to build it.
	Projects []string
	// Usable are those and all that they need, directly or not, the nearest first.
	Usable []string

	build     *Build
	sourceSet string
	usable    map[string]bool
	// complete is false if the build may give the projects more than their manifests show.
	complete bool
}

// Visibility says whether one file may use another.
type Visibility uint8

// What is Possible counts only where nothing of its name is Visible.
const (
	Hidden Visibility = iota
	Possible
	Visible
)

// Sees tells whether the files of a scope may use those of another.
func (s *Scope) Sees(other *Scope) Visibility {
	switch {
	case s == other || len(s.Projects) == 0:
		return Visible
	case len(other.Projects) == 0:
		return Possible
	case !slices.ContainsFunc(other.Projects, func(project string) bool { return s.usable[project] }):
		if s.complete {
			return Hidden
		}
		return Possible
	case s.build.SeesSet == nil || s.build.SeesSet(s.sourceSet, other.sourceSet):
		return Visible
	case s.SharesProject(other):
		return Hidden
	}
	return Possible // a project may publish any of its source sets
}

// SharesProject reports whether some project builds the files of both scopes.
func (s *Scope) SharesProject(other *Scope) bool {
	return slices.ContainsFunc(s.Projects, func(own string) bool { return slices.Contains(other.Projects, own) })
}

// Scopes finds the scopes of files in one state of a tree. It is safe for concurrent use.
type Scopes struct {
	*Build
	// scopes is by projects and source set, and needs by manifest.
	scopes, needs sync.Map
}

// Of finds the scope of a file.
func (all *Scopes) Of(t Tree, file string) *Scope {
	s := &Scope{build: all.Build, complete: true, Projects: NearestProjects(t, all.Space, path.Dir(file))}
	if all.Holds != nil {
		s.Projects = slices.DeleteFunc(s.Projects, func(manifest string) bool { return !all.Holds(t, manifest, file) })
	}
	if all.SourceSet != nil && len(s.Projects) > 0 {
		s.sourceSet = all.SourceSet(s.Projects[0], file)
	}
	s.Projects = append(s.Projects, includers(t, all.Space, file)...)
	key := strings.Join(s.Projects, "\n") + "\n" + s.sourceSet
	known, found := all.scopes.Load(key)
	if !found {
		all.addUsable(t, s)
		known, _ = all.scopes.LoadOrStore(key, s)
	}
	return known.(*Scope)
}

// addUsable follows needs all the way. Some tools pass on less, but code that compiles seldom shows the difference.
func (all *Scopes) addUsable(t Tree, s *Scope) {
	s.usable = map[string]bool{}
	add := func(projects []string) {
		for _, project := range projects {
			if !s.usable[project] {
				s.usable[project], s.Usable = true, append(s.Usable, project)
			}
		}
	}
	add(s.Projects)
	for _, project := range s.Projects {
		// A fragment that projects import does not tell what they need.
		s.complete = s.complete && slices.Contains(ProjectsIn(t, all.Space, path.Dir(project)), project)
	}
	for i := 0; i < len(s.Usable); i++ {
		needs := all.needsOf(t, s.Usable[i])
		add(needs.projects)
		s.complete = s.complete && needs.complete
	}
}

type needs struct {
	projects []string
	complete bool
}

func (all *Scopes) needsOf(t Tree, manifest string) (n needs) {
	if known, found := all.needs.Load(manifest); found {
		return known.(needs)
	}
	if all.Needs != nil {
		n.projects, n.complete = all.Needs(t, manifest)
	} else {
		n.projects, n.complete = DeclaredNeeds(t, manifest)
	}
	all.needs.Store(manifest, n)
	return n
}

// DeclaredNeeds lists the projects of the tree that a manifest depends on, and reports whether those are surely all.
func DeclaredNeeds(t Tree, manifest string) (projects []string, complete bool) {
	complete = Setting(t, manifest, graph.IncompleteSetting) == ""
	for _, spec := range Settings(t, manifest, graph.NeedsSetting) {
		if project := Artifact(t, path.Dir(manifest), spec).File; project != "" {
			projects = append(projects, project)
		} else if _, _, location := graph.CutDependency(spec); location != "" && location != graph.Registry {
			complete = false // it is not indexed, and what it needs in turn may be
		}
	}
	return projects, complete
}

// ProjectsIn lists the manifests of a space that build a folder.
func ProjectsIn(t Declarations, space, folder string) []string {
	return t.Declaring(space, graph.FolderPrefix+folder)
}

// NearestProjects is ProjectsIn for a folder or else the closest one above it that has any.
func NearestProjects(t Declarations, space, folder string) []string {
	for above := range Upward(folder) {
		if projects := ProjectsIn(t, space, above); len(projects) > 0 {
			return projects
		}
	}
	return nil
}

// includers lists the manifests that take a file in from outside their folder.
func includers(t Tree, space, file string) []string {
	candidates := append(t.Declaring(space, graph.IncludePrefix+path.Base(file)),
		t.Declaring(space, graph.IncludePrefix+"*")...)
	return slices.DeleteFunc(candidates, func(manifest string) bool {
		return !MatchesAny(Settings(t, manifest, graph.IncludesSetting), file)
	})
}

// MatchesAny reports whether a path matches one of some patterns, in which ** stands for any folders.
func MatchesAny(patterns []string, filePath string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		return doublestar.MatchUnvalidated(pattern, filePath)
	})
}
