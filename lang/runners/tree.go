package runners

import (
	"iter"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"graph/graph"
)

// tree finds the projects among some files.
type tree struct {
	texts graph.Texts
	// names lists the files of each folder, sorted.
	names    map[string][]string
	patterns map[string]*regexp.Regexp
	// signs remembers the answers of sign, with "" for none.
	signs map[site]string
}

type site struct {
	runner *runner
	folder string
}

func newTree(texts graph.Texts) *tree {
	t := &tree{texts, map[string][]string{}, map[string]*regexp.Regexp{}, map[site]string{}}
	for _, file := range texts.Paths() {
		folder := path.Dir(file)
		t.names[folder] = append(t.names[folder], path.Base(file))
	}
	return t
}

func (t *tree) pattern(source string) *regexp.Regexp {
	if t.patterns[source] == nil {
		t.patterns[source] = regexp.MustCompile(source)
	}
	return t.patterns[source]
}

// holds reports whether a file's text matches a pattern.
func (t *tree) holds(file, pattern string) (found bool) {
	if pattern == "" {
		return true
	}
	t.texts.Read(file, func(text []byte) { found = t.pattern(pattern).Match(text) })
	return found
}

// sign finds the file that makes a folder a project of a runner.
func (t *tree) sign(r *runner, folder string) (name string, found bool) {
	if len(r.Signs) == 0 {
		return "", folder == "."
	}
	name, known := t.signs[site{r, folder}]
	if !known {
		isSign := func(name string) bool {
			for glob, pattern := range r.Signs {
				if doublestar.MatchUnvalidated(glob, name) && isShowable(name) &&
					t.holds(path.Join(folder, name), pattern) {
					return true
				}
			}
			return false
		}
		if i := slices.IndexFunc(t.names[folder], isSign); i >= 0 {
			name = t.names[folder][i]
		}
		t.signs[site{r, folder}] = name
	}
	return name, name != ""
}

// nearest finds a file of some name in a folder or above it.
func (t *tree) nearest(folder, name string) (file string, found bool) {
	for folder := range above(path.Join(folder, name)) {
		if slices.Contains(t.names[folder], name) {
			return path.Join(folder, name), true
		}
	}
	return "", false
}

// workspace climbs from a project's folder to each one whose manifest has the path of the last as a whole value.
func (t *tree) workspace(project, manifest string) string {
	for folder := range above(project) {
		listed := `[>"'](\./)?` + regexp.QuoteMeta(relative(folder, project)) + `/?[<"']`
		if slices.Contains(t.names[folder], manifest) && t.holds(path.Join(folder, manifest), listed) {
			project = folder
		}
	}
	return project
}

// above yields the folders that hold a file or folder, from the nearest to ".".
func above(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for file != "." {
			if file = path.Dir(file); !yield(file) {
				return
			}
		}
	}
}

// relative is the way from a folder to a file, both given from the root.
func relative(folder, file string) string {
	way, _ := filepath.Rel(folder, file) // it fails only for paths outside the root
	return filepath.ToSlash(way)
}

// explicit starts a path with a dot, so that it is neither an option nor sought in PATH or CDPATH.
func explicit(file string) string {
	if file == ".." || strings.HasPrefix(file, "../") {
		return file
	}
	return "./" + file
}
