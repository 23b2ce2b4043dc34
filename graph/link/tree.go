package link

import (
	"iter"
	"path"
	"slices"
	"strconv"

	"graph/graph"
	"graph/graph/link/surface"
)

// unit is one file's facts, indexed for lookups. It never changes.
type unit struct {
	*graph.Facts
	*surface.Index
	id           graph.FileID
	path, folder string
	// seed makes the keys of the file's own names.
	seed  surface.Seed
	rules *rules
	// platforms is the set of builds that include the file.
	platforms uint64
}

func newUnit(id graph.FileID, filePath string, facts *graph.Facts) *unit {
	u := &unit{
		Facts: facts, Index: surface.NewIndex(facts), id: id, path: filePath, folder: path.Dir(filePath),
		seed: surface.SeedOf(filePath), rules: rulesOf(facts.Language), platforms: ^uint64(0),
	}
	if set, err := strconv.ParseUint(facts.Setting(graph.PlatformsSetting), 16, 64); err == nil {
		u.platforms = set
	}
	return u
}

func (u *unit) isTest() bool { return u.Traits&graph.TestFile != 0 }

func (u *unit) nodeID(node uint32) graph.NodeID { return graph.NewNodeID(u.id, u.Nodes[node].Key) }

func (u *unit) operands(list uint32) []graph.ExprID { return u.List(graph.ListID(list)) }

// rootOf is the a of a.b.c.
func (u *unit) rootOf(id graph.ExprID) graph.ExprID {
	for u.Exprs[id].Op == graph.OpMember {
		id = graph.ExprID(u.Exprs[id].A)
	}
	return id
}

// tree reads the indexed files and notes the key of each lookup, misses too.
// Its exported methods make it a modules.Tree and a mentions.Tree.
type tree struct {
	*Linker
	lookups []uint32
}

func (t *tree) note(keys ...uint32) { t.lookups = append(t.lookups, keys...) }

// filesOffering lists by path the files that may export a name in a shared space, or with no name anything there.
func (t *tree) filesOffering(space, name string) []graph.FileID {
	key := surface.Key(space, name)
	t.note(key)
	return t.filesUnder(key)
}

// exportsIn yields, by path, what the files of a shared space export under a name.
func (t *tree) exportsIn(space, name string) iter.Seq2[*unit, graph.ExprID] {
	return func(yield func(*unit, graph.ExprID) bool) {
		t.eachExport(t.filesOffering(space, name), space, name, yield)
	}
}

// exportsOf is exportsIn for some of the files that filesOffering has listed.
func (t *tree) exportsOf(files []graph.FileID, space, name string) iter.Seq2[*unit, graph.ExprID] {
	return func(yield func(*unit, graph.ExprID) bool) { t.eachExport(files, space, name, yield) }
}

// eachExport stands apart so that the iterators are small enough to inline, and loops over them allocate nothing.
func (t *tree) eachExport(files []graph.FileID, space, name string, yield func(*unit, graph.ExprID) bool) {
	for _, file := range files {
		u := t.unit(file)
		for id := range u.Exported(space, name) {
			if !yield(u, id) {
				return
			}
		}
	}
}

// isOffered reports whether any file exports a name in a shared space.
func (t *tree) isOffered(space, name string) bool {
	for range t.exportsIn(space, name) {
		return true
	}
	return false
}

func (t *tree) unitAt(filePath string) *unit {
	if id, found := t.FileAt(filePath); found {
		return t.unit(id)
	}
	return nil
}

func (t *tree) FileAt(filePath string) (graph.FileID, bool) {
	key := surface.Key(filePath, "")
	t.note(key)
	for _, posting := range t.source.Postings(graph.Declarations, key) {
		if t.Path(posting.File) == filePath {
			return posting.File, true
		}
	}
	return 0, false
}

func (t *tree) Has(filePath string) bool {
	_, found := t.FileAt(filePath)
	return found
}

func (t *tree) HasSpace(space string) bool { return t.isOffered(space, graph.SpaceMarker) }

func (t *tree) Declaring(space, name string) []string {
	var paths []string
	for u := range t.exportsIn(space, name) {
		paths = append(paths, u.path)
	}
	return slices.Compact(paths)
}

func (t *tree) Settings(filePath string) iter.Seq2[string, string] {
	u := t.unitAt(filePath)
	return func(yield func(string, string) bool) {
		for i := 0; u != nil && i < len(u.Settings); i++ {
			if setting := u.Settings[i]; !yield(u.Names[setting.Key], u.Names[setting.Value]) {
				return
			}
		}
	}
}

func (t *tree) Named(name string) []graph.Posting {
	t.note(surface.NamesKey(name))
	postings := slices.Clone(t.source.Postings(graph.Names, graph.NameKey(name)))
	// A published store knows the third-party packages by name too, and they have no facts.
	return slices.DeleteFunc(postings, func(p graph.Posting) bool { return p.File == graph.Outside })
}

func (t *tree) Path(file graph.FileID) string { return t.files[file].Path }

func (t *tree) Facts(file graph.FileID) *graph.Facts { return t.unit(file).Facts }

func (t *tree) Nodes(file graph.FileID) []graph.Node {
	u := t.unit(file)
	t.note(u.seed.Key(surface.Outline))
	return u.Nodes
}
