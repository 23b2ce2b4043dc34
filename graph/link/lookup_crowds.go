package link

import (
	"iter"
	"path"
	"sort"

	"graph/graph"
)

// A crowd is a name that very many files offer in one space, as in a folder of test programs.
// If each of them looked at all the others, the work would grow with the square of their number,
// so a lookup in a crowd sees only the nearest. Which those are follows from the paths under
// the lookup's key, so an update still knows whom to link again.
const (
	// maxNamesakes is the most files that are no crowd.
	maxNamesakes = 1000
	// tieSample is how many files are looked at when even the nearest are a crowd.
	tieSample = 8
)

// coverage says how many of the files that offer a name a lookup has seen.
type coverage uint8

const (
	seenAll coverage = iota
	seenNearest
	// seenSample is a few of a crowd whose files are all equally near.
	seenSample
)

// filesNear is filesOffering, but keeps of a crowd only near itself or, if that is not
// in it, those in the innermost folder around near that has any. A nil near keeps all.
func (t *tree) filesNear(near *unit, space, name string) ([]graph.FileID, coverage) {
	files := t.filesOffering(space, name)
	if len(files) <= maxNamesakes || near == nil {
		return files, seenAll
	}
	position := func(filePath string) int {
		return sort.Search(len(files), func(i int) bool { return t.Path(files[i]) >= filePath })
	}
	if at := position(near.path); at < len(files) && files[at] == near.id {
		return files[at : at+1], seenNearest
	}
	for folder := near.folder; folder != "." && folder != "/"; folder = path.Dir(folder) {
		const afterSlash = string('/' + 1)
		if within := files[position(folder+"/"):position(folder+afterSlash)]; len(within) > 0 {
			files = within
			break
		}
	}
	if len(files) > maxNamesakes {
		return files[:tieSample], seenSample
	}
	return files, seenNearest
}

// exportsNear is exportsIn for the files of filesNear.
func (t *tree) exportsNear(near *unit, space, name string) iter.Seq2[*unit, graph.ExprID] {
	return func(yield func(*unit, graph.ExprID) bool) {
		files, _ := t.filesNear(near, space, name)
		t.eachExport(files, space, name, yield)
	}
}

// seenWith marks a declaration that was found without seeing all of its namesakes.
func (v *value) seenWith(seen coverage) *value {
	if seen == seenAll {
		return v
	}
	return v.with(func(v *value) {
		// One of a sample is only an example of its sort, unless all are parts of one type.
		if v.crowded = true; seen == seenSample && v.partsSpace() == "" {
			v.vague, v.inferred = true, true
		}
	})
}

// beatsUnseen reports whether an overload of a crowd suits a call so well that none of the others could be better.
func (s *session) beatsUnseen(c call, overload, signature *value) bool {
	for i := range c.args {
		if s.fit(s.paramFor(c, signature, i), s.argument(c, i)) < exactFit {
			return false
		}
	}
	return !overload.vague && arity(signature) == len(c.args) && !isVariadic(signature)
}
