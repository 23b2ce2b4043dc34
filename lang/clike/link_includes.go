package clike

import (
	"path"
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/surface"
)

// includer is a file with its includes resolved. All sessions share it.
type includer struct {
	*eval.Unit
	header bool

	once     sync.Once
	includes []*includer
	// lookups led to the includes; sources is the part of them that concerns other files than headers.
	lookups, sources []uint32
	// usesSystem files include a system header, and incomplete ones something else that was not found.
	usesSystem, incomplete bool
}

func includerOf(u *eval.Unit) *includer {
	return u.Memo(func() any { return &includer{Unit: u, header: isHeader(path.Ext(u.Path))} }).(*includer)
}

// resolveIncludes fills in a file once, whichever session asks first.
func resolveIncludes(s *eval.Session, file *includer) { file.once.Do(func() { findIncludes(s, file) }) }

func findIncludes(s *eval.Session, file *includer) {
	file.lookups = []uint32{surface.Key(file.Path, "")}
	if !file.header {
		file.sources = append(file.sources, file.lookups...)
	}
	for spec := range file.SettingValues(includeSetting) {
		found := s.ResolveImport(file.Unit, spec)
		file.lookups = append(file.lookups, found.Lookups...)
		if !isHeader(path.Ext(spec)) || strings.HasPrefix(spec, moduleSpec) {
			file.sources = append(file.sources, found.Lookups...)
		}
		switch {
		case found.Unit != nil:
			file.includes = append(file.includes, includerOf(found.Unit))
		case isSystemHeader(spec):
			file.usesSystem = true
		default:
			file.incomplete = true
		}
	}
}

// translationUnit is the home file with all that it includes. Names are looked up
// in it also on behalf of its headers, as the compiler does.
type translationUnit struct {
	// included has a bit for each FileID.
	included []uint64
	// sources are the files in it that are no headers, and so have names of their own.
	sources                []*eval.Unit
	usesSystem, incomplete bool
	// definitions remembers nearestDefinitionsOf, by prototype.
	definitions map[graph.NodeID][]*eval.Value
	// opened remembers openedByMacros.
	opened map[graph.FileID][]string
}

// maxRecorded bounds the headers whose includes a file depends on one by one. With
// more, it depends on the includes of every header, which takes a single key.
const maxRecorded = 48

func translationOf(s *eval.Session) *translationUnit {
	if t, known := s.State.(*translationUnit); known {
		return t
	}
	t := &translationUnit{
		included: make([]uint64, s.FileCount()/64+1), definitions: map[graph.NodeID][]*eval.Value{},
		opened: map[graph.FileID][]string{},
	}
	s.State = t
	queue := append(make([]*includer, 0, 256), includerOf(s.Home))
	if whole := partOf(s, queue[0]); whole != nil {
		queue = append(queue, whole)
	}
	for _, root := range queue {
		t.include(root.ID)
	}
	for i := 0; i < len(queue); i++ {
		file := queue[i]
		resolveIncludes(s, file)
		for _, included := range file.includes {
			if !t.includes(included.ID) {
				t.include(included.ID)
				queue = append(queue, included)
			}
		}
		if !file.header {
			t.sources = append(t.sources, file.Unit)
		}
		// Deeper down, a system header is likely in a branch for some other build.
		t.usesSystem = t.usesSystem || file.usesSystem && i <= len(queue[0].includes)
		t.incomplete = t.incomplete || file.incomplete
		s.Record(file.sources...)
	}
	if len(queue) > maxRecorded {
		s.Record(surface.Key(fileSpace, graph.SpaceMarker))
		return t
	}
	for _, file := range queue {
		s.Record(file.lookups...)
	}
	return t
}

// partOf finds the source file on which a file with next to no includes of its own must rely:
// the first that includes another source file, or the only one that includes a header.
func partOf(s *eval.Session, part *includer) (whole *includer) {
	const maxIncludes, maxIncluders = 3, 16
	if resolveIncludes(s, part); len(part.includes) > maxIncludes {
		return nil
	}
	if len(s.FilesOffering(includerSpace, path.Base(part.Path))) > maxIncluders {
		return nil
	}
	for u := range s.ExportsIn(includerSpace, path.Base(part.Path)) {
		source := includerOf(u)
		resolveIncludes(s, source)
		s.Record(source.lookups...)
		if source == part || source == whole || u.IsTest() || !slices.Contains(source.includes, part) {
			continue
		}
		if whole != nil {
			return nil
		}
		if whole = source; !part.header {
			break
		}
	}
	return whole
}

func (t *translationUnit) includes(file graph.FileID) bool {
	return t.included[file/64]&(1<<(file%64)) != 0
}

func (t *translationUnit) include(file graph.FileID) { t.included[file/64] |= 1 << (file % 64) }
