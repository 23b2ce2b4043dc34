package eval

import (
	"iter"
	"path"
	"sort"

	"graph/graph"
)

// A name is ambiguous when very many files offer it in one space, as in a folder of test programs. If each of them
// looked at all the others, the work would grow with the square of their number, so a lookup sees only the nearest.
// Which those are follows from the paths under the lookup's key, so an update still knows which files to link again.
const (
	// MaxCandidates is how many files may offer a name before it is ambiguous.
	MaxCandidates = 1000
	// tieSample is how many files are looked at when even the nearest are too many.
	tieSample = 8
)

// coverage says how many of the files that offer a name a lookup has seen.
type coverage uint8

const (
	seenAll coverage = iota
	seenNearest
	// SeenSample is a few of too many files that are all equally near.
	SeenSample
)

// FilesNear is FilesUsable, but of an ambiguous name it keeps only the file near or, if that
// does not offer it, those in the innermost folder around near that has any. A nil near keeps all.
func (t *tree) FilesNear(near *Unit, space, name string) ([]graph.FileID, coverage) {
	files := t.FilesUsable(near, space, name)
	if len(files) <= MaxCandidates || near == nil {
		return files, seenAll
	}
	position := func(filePath string) int {
		return sort.Search(len(files), func(i int) bool { return t.Path(files[i]) >= filePath })
	}
	if at := position(near.Path); at < len(files) && files[at] == near.ID {
		return files[at : at+1], seenNearest
	}
	for folder := near.Folder; folder != "." && folder != "/"; folder = path.Dir(folder) {
		const afterSlash = string('/' + 1)
		if within := files[position(folder+"/"):position(folder+afterSlash)]; len(within) > 0 {
			files = within
			break
		}
	}
	if len(files) > MaxCandidates {
		return files[:tieSample], SeenSample
	}
	return files, seenNearest
}

// ExportsNear is ExportsIn for the files of FilesNear.
func (t *tree) ExportsNear(near *Unit, space, name string) iter.Seq2[*Unit, graph.ExprID] {
	return func(yield func(*Unit, graph.ExprID) bool) {
		files, _ := t.FilesNear(near, space, name)
		t.eachExport(files, space, name, yield)
	}
}

// MarkAmbiguous marks a declaration that was found without seeing all the others of its name.
func (v *Value) MarkAmbiguous(seen coverage) *Value {
	if seen == seenAll {
		return v
	}
	return v.With(func(v *Value) {
		// One of a sample is only an example of its sort, unless all are parts of one type.
		if v.ambiguous = true; seen == SeenSample && v.PartsSpace() == "" {
			v.Indirect, v.Inferred = true, true
		}
	})
}

// beatsUnseen reports whether an overload suits a call so well that none of those unseen could be better.
func (s *Session) beatsUnseen(c Call, overload, signature *Value) bool {
	for i := range c.Args {
		if s.fit(s.paramFor(c, signature, i), s.argument(c, i)) < ExactFit {
			return false
		}
	}
	return !overload.Indirect && Arity(signature) == len(c.Args) && !IsVariadic(signature)
}
