package surface

import (
	"slices"

	"github.com/zeebo/xxh3"

	"graph/graph"
)

// Fingerprints holds, under each key that other files can look up, a fingerprint of all that
// they can learn from a file there.
type Fingerprints map[uint32]uint64

// Of fingerprints a file.
func Of(path string, facts *graph.Facts) Fingerprints {
	prints, f := Fingerprints{}, hashExprs(facts)
	prints.addHeader(path, f)
	prints.addExports(path, f)
	prints.addDeclarations(path, f)
	prints.addTerms(path, f)
	prints.addMentionable(path, facts)
	return prints
}

// Changed lists the keys under which two versions of a file differ; the files that looked
// those up must be linked again. A missing file has nil Fingerprints.
func Changed(before, after Fingerprints) []uint32 {
	var keys []uint32
	for _, side := range [...]Fingerprints{before, after} {
		for key := range side {
			if before[key] != after[key] {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (p Fingerprints) add(key uint32, parts ...uint64) { p[key] = mix(p[key], parts...) }

// addHeader covers what belongs to the file as a whole.
func (p Fingerprints) addHeader(path string, f *exprHashes) {
	whole := Key(path, "")
	p.add(whole, xxh3.HashString(f.facts.Language), uint64(f.facts.Traits))
	for _, open := range f.facts.Opens {
		p.add(whole, f.exprs[open])
	}
	for _, setting := range f.facts.Settings {
		p.add(whole, f.name(setting.Key), f.name(setting.Value))
	}
}

func (p Fingerprints) addExports(path string, f *exprHashes) {
	facts := f.facts
	// Which of several files answers a lookup in a space depends on what they are built for.
	build := mix(uint64(facts.Traits), xxh3.HashString(facts.Setting(graph.PlatformsSetting)))
	if facts.Traits&graph.Manifest != 0 { // the key of its space stands for all that the build says
		build = mix(build, p[Key(path, "")])
	}
	for _, export := range facts.Exports {
		space, name, value := facts.Names[export.Space], facts.Names[export.Name], f.exprs[export.Value]
		if space == "" {
			p.add(Key(path, name), value)
			continue
		}
		p.add(Key(space, name), value, build)
		p.add(Key(space, ""), f.name(export.Name), value, build)
	}
}

func (p Fingerprints) addDeclarations(path string, f *exprHashes) {
	facts, file := f.facts, SeedOf(path)
	for i := 1; i < len(facts.Nodes); i++ {
		n, d := &facts.Nodes[i], &facts.Decls[i]
		parent := &facts.Nodes[n.Parent]
		p.add(file.Key(n.Name), uint64(n.Key), uint64(parent.Key), uint64(parent.Kind), uint64(n.Kind), uint64(n.Flags),
			f.exprs[d.Type], f.exprs[d.Value], f.exprs[d.Owner], f.list(d.TypeParams), f.list(d.Bases))
		if parent.Kind == graph.Interface { // the only types whose members are ever listed
			p.add(file.Key(parent.Name), uint64(n.Key), uint64(n.Kind), uint64(n.Flags))
		}
	}
}

// addMentionable covers what prose can learn of a file: which nodes it has.
func (p Fingerprints) addMentionable(path string, facts *graph.Facts) {
	outline := Key(path, Outline)
	for i := range facts.Nodes {
		n := &facts.Nodes[i]
		p.add(NamesKey(n.Name), uint64(n.Key), uint64(n.Kind), uint64(n.Flags), uint64(facts.Traits),
			uint64(Key(n.Name, "")))
		p.add(outline, uint64(n.Key), uint64(Key(n.Name, n.Qualified)))
	}
}

// exprHashes hash each expression by its structure, so that they hold while tables are renumbered.
type exprHashes struct {
	facts *graph.Facts
	exprs []uint64
}

func hashExprs(facts *graph.Facts) *exprHashes {
	f := &exprHashes{facts, make([]uint64, len(facts.Exprs))}
	for i, expr := range facts.Exprs {
		a, b := expr.Op.Operands()
		f.exprs[i] = mix(uint64(expr.Op), f.operand(a, expr.A), f.operand(b, expr.B))
	}
	return f
}

func (f *exprHashes) operand(kind graph.Operand, operand uint32) uint64 {
	switch kind {
	case graph.ExprOperand:
		return f.exprs[operand]
	case graph.ListOperand:
		return f.list(graph.ListID(operand))
	case graph.NameOperand:
		return f.name(graph.NameID(operand))
	case graph.NodeOperand:
		return uint64(f.facts.Nodes[operand].Key)
	default:
		return uint64(operand)
	}
}

func (f *exprHashes) name(id graph.NameID) uint64 { return xxh3.HashString(f.facts.Names[id]) }

func (f *exprHashes) list(id graph.ListID) uint64 {
	hash := uint64(1)
	for _, item := range f.facts.List(id) {
		hash = mix(hash, f.exprs[item])
	}
	return hash
}

func mix(hash uint64, parts ...uint64) uint64 {
	for _, part := range parts {
		hash = (hash*0x9E3779B97F4A7C15 + part + 1) * 0xD6E8FEB86659FD93
		hash ^= hash >> 32
	}
	return hash
}
