package link

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

type importKey struct {
	rules        *rules
	folder, spec string
}

// importResult carries the lookups that led to it, for every session that uses it.
type importResult struct {
	modules.Module
	file    *unit
	lookups []uint32
}

// find resolves a module value. The empty specifier is the importing file itself.
func (s *session) find(m *value) importResult {
	from := m.unit
	if m.name == "" || from.rules.find == nil {
		return importResult{Module: modules.Module{File: from.path}, file: from}
	}
	found := s.resolve(from, m.name)
	if step := (activity{unit: from, index: ^uint32(0), name: m.name}); !s.active[step] {
		s.active[step] = true // once for each import is enough
		s.note(found.lookups...)
	}
	return found
}

// resolve leaves it to its caller to note the lookups.
func (s *session) resolve(from *unit, spec string) importResult {
	return s.imports.get(importKey{from.rules, from.folder, spec}, func() importResult {
		t := &tree{Linker: s.Linker} // with lookups of its own, which the result carries
		result := importResult{Module: from.rules.find(t, from.folder, spec)}
		if result.File != "" {
			result.file = t.unitAt(result.File)
		}
		slices.Sort(t.lookups)
		result.lookups = slices.Compact(t.lookups)
		return result
	})
}

// freeName looks up a name that a file does not bind: in what the file opens, then among its imports.
func (s *session) freeName(u *unit, name string) *value {
	s.consult(u, "")
	for _, id := range u.Opens {
		found := s.opened(s.denote(u, id), request{from: u, name: name})
		if found != nil && found.kind != external && (found.kind != module || s.find(found).InTree()) {
			return found
		}
	}
	if u.rules.unbound != nil {
		if found := u.rules.unbound(s, u, name); found != nil {
			return found
		}
	}
	if imported := s.importNamed(u, name); imported != nil {
		return imported
	}
	if u.rules.submodules && !u.rules.dynamic && name != "" && name[0] >= 'a' && name[0] <= 'z' {
		return &value{kind: module, unit: u, name: name} // the first part of a qualified name
	}
	return &value{kind: external, name: name}
}

// opened looks a name up in a module or type whose members a file has taken in wholesale.
func (s *session) opened(container *value, r request) *value {
	if !container.is(module) {
		return s.member(container, r)
	}
	found := s.find(container)
	if found.Space != "" {
		return s.inSpace(r.from, found.Space, r.name)
	}
	if found.file == nil || !s.isPublic(found.file, r.name) {
		return nil
	}
	return s.exportOf(found.file, r)
}

// isPublic reports whether a wildcard takes a name from a file.
func (s *session) isPublic(u *unit, name string) bool {
	s.consult(u, "")
	s.scan(len(u.Settings))
	listed := false
	for public := range u.SettingValues(graph.PublicSetting) {
		if listed = true; public == name {
			return true
		}
	}
	return !listed && (u.rules.isPublic == nil || u.rules.isPublic(name))
}

// importNamed finds the import that goes by the name of its package, trying the likely ones first.
func (s *session) importNamed(u *unit, name string) *value {
	if graph.Among(name, u.rules.predeclared) {
		return nil
	}
	s.spend(len(u.Settings))
	for _, likely := range [...]bool{true, false} {
		for spec := range u.SettingValues(graph.ImportSetting) {
			if (likelyName(spec) == name) != likely {
				continue
			}
			m := &value{kind: module, unit: u, name: spec}
			first := s.firstIn(s.find(m).Space)
			if first == nil && likely || first != nil && first.Setting(graph.PackageSetting) == name {
				return m
			}
		}
	}
	return nil
}

// likelyName is the usual name of the package at an import path: yaml for gopkg.in/yaml.v3 or x/go-yaml/v2.
func likelyName(spec string) string {
	name := path.Base(spec)
	if len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == "" {
		name = path.Base(path.Dir(spec))
	}
	name, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimPrefix(name, "go-"), "-go"), ".")
	return name
}

// moduleMember looks a name up in an imported module, or else takes it for a module within that one.
func (s *session) moduleMember(m *value, r request) *value {
	found := s.find(m)
	var member *value
	switch {
	case found.Space != "":
		member = s.inSpace(r.from, found.Space, r.name)
	case found.file != nil:
		member = s.exportOf(found.file, r)
	}
	if member != nil {
		return member
	}
	if m.unit.rules.submodules {
		inner := &value{kind: module, unit: m.unit, name: strings.TrimSuffix(m.name, ".") + "." + r.name}
		if !found.InTree() || !m.unit.rules.dynamic || s.find(inner).InTree() {
			return inner
		}
	}
	switch {
	case found.file != nil && r.name == "default":
		return m
	case found.InTree():
		return nil
	case r.name == "default":
		return &value{kind: external, name: lastPart(m.name)}
	}
	return &value{kind: external, name: r.name}
}

// exportOf looks a name up in a file's own module: by name, in the value that stands for it, then in what it re-exports.
func (s *session) exportOf(u *unit, r request) *value {
	if named := s.ownExport(u, r.name); named != nil {
		return named
	}
	return s.guarded(activity{unit: u, name: r.name}, func() *value {
		if whole := s.ownExport(u, graph.ExportWhole); whole != nil {
			if member := s.member(whole, r); member != nil || r.name != "default" {
				return member
			}
			return whole
		}
		s.consult(u, graph.ExportAll)
		for id := range u.Exported("", graph.ExportAll) {
			if found := s.opened(s.denote(u, id), r); found != nil {
				return found
			}
		}
		return nil
	})
}

// ownExport is what a file's own module offers under a name, re-exports of whole modules aside.
func (s *session) ownExport(u *unit, name string) *value {
	s.consult(u, name)
	return unite(s.appendExported(nil, u, "", name)...)
}

// appendExported adds what one file exports under a name in a space. Its caller notes the lookup.
func (s *session) appendExported(found []*value, u *unit, space, name string) []*value {
	for id := range u.Exported(space, name) {
		found = append(found, s.denote(u, id))
	}
	return found
}

// wholeExport is the value that stands for a module, if it has one.
func (s *session) wholeExport(m *value) *value {
	if !m.unit.rules.dynamic {
		return nil
	}
	if file := s.find(m).file; file != nil {
		return s.ownExport(file, graph.ExportWhole)
	}
	return nil
}

// outside turns a module that is not in the tree into the external name that it ends in.
func (s *session) outside(v *value) *value {
	if v.is(module) && !s.find(v).InTree() {
		return &value{kind: external, name: lastPart(v.name)}
	}
	return v
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, "./")+1:] }
