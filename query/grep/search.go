// Package grep finds text and regular expressions in a project's files, and shows source by symbol or by line.
package grep

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/query/word"
)

// errNoTree is the answer of a graph that came from a graph.json alone.
var errNoTree = errors.New("a graph.json alone has no source to read")

// Found is the outcome of a search, with the best files first.
type Found struct {
	g     *graph.Graph
	files []rankedFile
	// searched counts the files in scope, and unread those left once there were too many matches.
	searched, unread int
	unsearched       []string
}

type rankedFile struct {
	query.MatchedFile
	role role
	// best is the highest merit among its lines.
	best   merit
	merits []merit
}

// role orders files by how much they are likely to matter to a change.
type role int

const (
	production role = iota
	// otherText is templates, settings and whatever else is not parsed.
	otherText
	test
	document
	// derived files are generated, vendored or translated.
	derived
)

// merit orders matching lines.
type merit int

const (
	inComment merit = iota
	inCode
	// A line may define a name of which the match is a part, or the very name that matched.
	definesPart
	definesName
)

// Search finds the lines that match a compiled pattern. Unless it must be exhaustive, it stops reading, at the least
// important files, once it has more matches than anyone would look at.
func Search(g *graph.Graph, pattern *Pattern, scope Scope, exhaustive bool) (*Found, error) {
	const batch, plenty = 2048, 200_000
	if g.Texts == nil {
		return nil, errNoTree
	}
	paths, empty, err := scope.files(g.Texts)
	if err != nil {
		return nil, err
	}
	found := &Found{g: g, searched: len(paths)}
	if words := pattern.wholeWords(); words != nil {
		holding := map[string]bool{}
		for _, text := range words {
			for _, file := range g.Texts.Containing(text) {
				holding[file] = true
			}
		}
		paths = query.Filter(paths, func(file string) bool { return holding[file] })
	}
	roles := rolesOf(g, paths)
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(roles[a], roles[b]) })
	lines := 0
	for some := range slices.Chunk(paths, batch) {
		if lines > plenty && !exhaustive {
			found.unread += len(some)
			continue
		}
		for _, file := range query.Grep(g, some, pattern.find) {
			found.files = append(found.files, rankedFile{MatchedFile: file, role: roles[file.Path]})
			lines += len(file.Matches)
		}
	}
	graph.Parallel(len(found.files), func(i int) { found.files[i].judge(g) })
	slices.SortFunc(found.files, func(a, b rankedFile) int {
		return cmp.Or(query.FalseFirst(b.leads(), a.leads()), cmp.Compare(a.role, b.role), cmp.Compare(b.best, a.best),
			cmp.Compare(len(b.Matches), len(a.Matches)), cmp.Compare(a.Path, b.Path))
	})
	for _, place := range g.Texts.Unsearched() {
		inScope := func(folder string) bool { return strings.HasPrefix(place, folder) || folder == "." }
		if len(scope.Paths) == 0 || slices.ContainsFunc(scope.Paths, inScope) {
			empty = append(empty, place)
		}
	}
	found.unsearched = empty
	return found, nil
}

// leads says that the file comes before all that only use the name.
func (f *rankedFile) leads() bool { return f.best == definesName && f.role == production }

func rolesOf(g *graph.Graph, paths []string) map[string]role {
	roles := make(map[string]role, len(paths))
	for _, file := range paths {
		switch {
		case strings.HasSuffix(file, ".lock") || strings.Contains(path.Base(file), "-lock.") || isTranslation(file):
			roles[file] = derived
		case query.IsDocument(file):
			roles[file] = document
		default:
			roles[file] = otherText
		}
	}
	for _, file := range g.Files() {
		switch own, wanted := roles[file.Path]; {
		case !wanted || own == derived:
		case file.Traits&(graph.Generated|graph.Vendored) != 0:
			roles[file.Path] = derived
		case file.Traits&graph.TestFile != 0:
			roles[file.Path] = test
		case file.IsProse():
			roles[file.Path] = document
		case file.Production():
			roles[file.Path] = production
		}
	}
	return roles
}

func isTranslation(file string) bool { return path.Ext(file) == ".po" }

// judge gives each match its merit.
func (f *rankedFile) judge(g *graph.Graph) {
	defined := map[uint32][]string{}
	if f.ID != graph.Outside && f.role != document {
		for _, n := range graph.WithoutRationale(g.Source.Nodes(f.ID))[1:] {
			if n.Kind != graph.TestBlock && !n.Flags.Has(graph.Local) {
				defined[n.Line] = append(defined[n.Line], n.Name)
			}
		}
	}
	f.merits = make([]merit, len(f.Matches))
	for i, match := range f.Matches {
		if !match.InComment {
			f.merits[i] = inCode
		}
		for _, name := range defined[match.Line] {
			at := strings.Index(match.Before+match.Text+match.After, name) - len(match.Before)
			if graph.HasWordFunc(match.Text, name, isNamePart) {
				f.merits[i] = definesName
			} else if at < len(match.Text) && at+len(name) > 0 && at >= -len(match.Before) {
				f.merits[i] = max(f.merits[i], definesPart)
			}
		}
		f.best = max(f.best, f.merits[i])
	}
}

func isNamePart(c byte) bool { return word.InIdentifier(rune(c)) }
