package link

import (
	"path"
	"slices"
	"sync"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/surface"
)

// includer is a file with its includes resolved. All sessions share it.
type includer struct {
	*unit
	header bool

	once     sync.Once
	includes []*includer
	// lookups led to the includes; sources is the part of them that concerns other files than headers.
	lookups, sources []uint32
	// hosted files include a system header. A gap is any other include that was not found.
	hosted, gap bool
}

func (s *session) includer(u *unit) *includer {
	return s.includers.get(u.id, func() *includer { return &includer{unit: u, header: graph.IsCHeader(path.Ext(u.path))} })
}

// resolveIncludes fills in a file once, whichever session asks first.
func (s *session) resolveIncludes(file *includer) { file.once.Do(func() { s.findIncludes(file) }) }

func (s *session) findIncludes(file *includer) {
	file.lookups = []uint32{file.seed.Key("")}
	if !file.header {
		file.sources = append(file.sources, file.lookups...)
	}
	for spec := range file.SettingValues(graph.IncludeSetting) {
		found := s.resolve(file.unit, spec)
		file.lookups = append(file.lookups, found.lookups...)
		if !graph.IsCHeader(path.Ext(spec)) {
			file.sources = append(file.sources, found.lookups...)
		}
		switch {
		case found.file != nil:
			file.includes = append(file.includes, s.includer(found.file))
		case modules.IsSystemHeader(spec):
			file.hosted = true
		default:
			file.gap = true
		}
	}
}

// translation is the home file with all that it includes. Names are looked up
// in it also on behalf of its headers, as the compiler does.
type translation struct {
	// included has a bit for each FileID.
	included []uint64
	// sources are the files in it that are no headers, and so have names of their own.
	sources     []*unit
	hosted, gap bool
	// definitions remembers cDefinitions, by prototype.
	definitions map[exprKey][]*value
}

// maxNoted bounds the headers whose includes a file depends on one by one. With
// more, it depends on the includes of every header, which takes a single key.
const maxNoted = 48

func (s *session) translation() *translation {
	if s.translated != nil {
		return s.translated
	}
	t := &translation{included: make([]uint64, len(s.files)/64+1), definitions: map[exprKey][]*value{}}
	s.translated = t
	queue := append(make([]*includer, 0, 256), s.includer(s.home))
	if whole := s.partOf(queue[0]); whole != nil {
		queue = append(queue, whole)
	}
	for _, root := range queue {
		t.include(root.id)
	}
	for i := 0; i < len(queue); i++ {
		file := queue[i]
		s.resolveIncludes(file)
		for _, included := range file.includes {
			if !t.includes(included.id) {
				t.include(included.id)
				queue = append(queue, included)
			}
		}
		if !file.header {
			t.sources = append(t.sources, file.unit)
		}
		// Deeper down, a system header is likely in a branch for some other build.
		t.hosted = t.hosted || file.hosted && i <= len(queue[0].includes)
		t.gap = t.gap || file.gap
		s.note(file.sources...)
	}
	if len(queue) > maxNoted {
		s.note(surface.Key(graph.CFiles, graph.SpaceMarker))
		return t
	}
	for _, file := range queue {
		s.note(file.lookups...)
	}
	return t
}

// partOf finds the one source file that includes a file with next to no includes of its own, which therefore counts on it.
func (s *session) partOf(part *includer) (whole *includer) {
	const maxIncludes, maxIncluders = 3, 16
	if s.resolveIncludes(part); len(part.includes) > maxIncludes {
		return nil
	}
	if len(s.filesOffering(graph.CIncluders, path.Base(part.path))) > maxIncluders {
		return nil
	}
	for u := range s.exportsIn(graph.CIncluders, path.Base(part.path)) {
		source := s.includer(u)
		s.resolveIncludes(source)
		s.note(source.lookups...)
		if source == part || source == whole || u.isTest() || !slices.Contains(source.includes, part) {
			continue
		}
		if whole != nil {
			return nil
		}
		whole = source
	}
	return whole
}

func (t *translation) includes(file graph.FileID) bool {
	return t.included[file/64]&(1<<(file%64)) != 0
}

func (t *translation) include(file graph.FileID) { t.included[file/64] |= 1 << (file % 64) }
