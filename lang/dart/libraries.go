package dart

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
	e "graph/parse/extract"
	"graph/parse/syntax"
)

// A library is a file and its parts, which share their imports and private names. A name is looked up among all
// the files that declare it, and counts if the imports lead to its file. That takes one lookup, where
// asking each import would take one for every file that a barrel exports.
const (
	topLevelSpace  = "dart declarations"
	extensionSpace = "dart extension members"
	// partSpace holds each library under the paths of its parts.
	partSpace   = "dart parts"
	pubProjects = "pub projects"
)

// declareDirective keeps an import, export or part as a setting under its keyword: the address, the prefix,
// the names that it shows and those that it hides, on a line each. Of a conditional one, the default counts.
func declareDirective(x *e.Extractor, n syntax.Node) {
	address := func(uri syntax.Node) string { return strings.Trim(strings.TrimPrefix(uri.Text(), "r"), "'\"\n") }
	for _, uri := range n.All(":uri") {
		x.Refer(graph.Imports, x.Atom(graph.OpModule, address(uri)), uri)
	}
	lines := []string{address(n.First())}
	for _, field := range [...]syntax.Selector{"prefix", "show", "hide"} {
		var names []string
		for _, name := range n.All(field) {
			names = append(names, name.Text())
		}
		lines = append(lines, strings.Join(names, " "))
	}
	x.Set(n.Kind(), strings.Join(lines, "\n"))
	if n.Is("part") && strings.HasPrefix(lines[0], "package:") {
		_, inPackage, _ := strings.Cut(lines[0], "/")
		root, _, _ := strings.Cut("/"+x.Path, "/lib/")
		x.ExportFile(partSpace, path.Join(".", root, "lib", inPackage))
	} else if n.Is("part") {
		x.ExportFile(partSpace, path.Join(path.Dir(x.Path), lines[0]))
	}
}

func findModule(t modules.Tree, folder, uri string) modules.Module {
	inPackage, isPackage := strings.CutPrefix(uri, "package:")
	switch {
	case strings.HasPrefix(uri, "dart:"):
		return modules.Module{Package: uri}
	case !isPackage:
		return modules.Existing(t, path.Join(folder, uri))
	}
	name, file, _ := strings.Cut(inPackage, "/")
	if pubspec := findPackage(t, folder, name); pubspec != "" {
		return modules.Existing(t, path.Join(path.Dir(pubspec), "lib", file))
	}
	return modules.Module{Package: name}
}

// findPackage finds the pubspec of the package that the files of a folder mean by a name, or "".
func findPackage(t modules.Tree, folder, name string) string {
	for _, own := range modules.NearestProjects(t, pubProjects, folder) {
		if slices.Contains(t.Declaring(pubProjects, name), own) {
			return own
		}
		if need := modules.Needed(t, own, name); need != "" {
			return modules.Artifact(t, path.Dir(own), need).File
		}
	}
	return modules.DeclaredProject(t, folder, pubProjects, name)
}

// directive is an import, export or part of a file in the tree, or with no target an import from outside it.
type directive struct {
	target     *eval.Unit
	prefix     string
	show, hide []string
}

func (d *directive) admits(name string) bool {
	return (len(d.show) == 0 || slices.Contains(d.show, name)) && !slices.Contains(d.hide, name)
}

// route lists the exports with show or hide that lie between a library and a file that it exports.
type route []*directive

func (r route) admits(name string) bool {
	return !slices.ContainsFunc(r, func(d *directive) bool { return !d.admits(name) })
}

// maxRoutes bounds the routes to one file, and so ends cycles of exports.
const maxRoutes = 16

// dartFile is what a session has worked out about a file.
type dartFile struct {
	*eval.Unit
	imports, exports, parts []*directive
	library                 *dartFile
	exported                map[graph.FileID][]route
}

func fileOf(s *eval.Session, u *eval.Unit) *dartFile {
	known, _ := s.State.(map[*eval.Unit]*dartFile)
	if f := known[u]; f != nil {
		return f
	}
	s.DependOn(u, "")
	f := &dartFile{Unit: u}
	f.imports, f.exports, f.parts = directives(s, u, "import"), directives(s, u, "export"), directives(s, u, "part")
	if known == nil {
		known = map[*eval.Unit]*dartFile{}
		s.State = known
	}
	known[u] = f
	return f
}

func directives(s *eval.Session, u *eval.Unit, keyword string) (all []*directive) {
	for setting := range u.SettingValues(keyword) {
		if lines := strings.Split(setting, "\n"); len(lines) == 4 {
			target := s.FindModule(&eval.Value{Kind: eval.Module, Unit: u, Name: lines[0]}).Unit
			all = append(all, &directive{target, lines[1], strings.Fields(lines[2]), strings.Fields(lines[3])})
		}
	}
	return all
}

// libraryOf is the file itself, unless it is a part.
func libraryOf(s *eval.Session, u *eval.Unit) *dartFile {
	f := fileOf(s, u)
	if f.library == nil {
		f.library = f
		for owner := range s.ExportsIn(partSpace, u.Path) {
			f.library = fileOf(s, owner)
			break
		}
	}
	return f.library
}

func (f *dartFile) holds(file graph.FileID) bool {
	return f.ID == file ||
		slices.ContainsFunc(f.parts, func(part *directive) bool { return part.target != nil && part.target.ID == file })
}

// routesTo lists the ways in which a library exports a file.
func (f *dartFile) routesTo(s *eval.Session, file graph.FileID) []route {
	if f.exported == nil {
		f.exported = map[graph.FileID][]route{}
		f.addExported(s, f.Unit, nil)
	}
	return f.exported[file]
}

func (f *dartFile) addExported(s *eval.Session, u *eval.Unit, via route) {
	if u == nil {
		return
	}
	known := f.exported[u.ID]
	if slices.ContainsFunc(known, func(r route) bool { return len(r) == 0 }) ||
		len(via) > 0 && len(known) >= maxRoutes {
		return
	}
	s.Spend(1)
	f.exported[u.ID] = append(known, via)
	for _, d := range slices.Concat(fileOf(s, u).parts, fileOf(s, u).exports) {
		if len(d.show)+len(d.hide) == 0 {
			f.addExported(s, d.target, via)
		} else {
			f.addExported(s, d.target, append(slices.Clip(via), d))
		}
	}
}

// brings reports whether an import gives a library the name that a file declares.
func (d *directive) brings(s *eval.Session, file graph.FileID, name string) bool {
	s.Spend(1)
	return d.target != nil && !isPrivate(name) && d.admits(name) &&
		slices.ContainsFunc(fileOf(s, d.target).routesTo(s, file), func(r route) bool { return r.admits(name) })
}

// inScope finds what a file means by a name at the top level of its library, or after the prefix of an import.
func inScope(s *eval.Session, u *eval.Unit, prefix, name string) *eval.Value {
	library, declaring := libraryOf(s, u), s.FilesOffering(topLevelSpace, name)
	imported := func(file graph.FileID) bool {
		return slices.ContainsFunc(library.imports, func(d *directive) bool {
			return d.prefix == prefix && d.brings(s, file, name)
		})
	}
	at := slices.IndexFunc(declaring, library.holds)
	if at < 0 || prefix != "" {
		at = slices.IndexFunc(declaring, imported)
	}
	if at >= 0 {
		for unit, id := range s.ExportsOf(declaring[at:at+1], topLevelSpace, name) {
			return s.Denote(unit, id)
		}
	}
	if prefix == "" && slices.ContainsFunc(library.imports, func(d *directive) bool { return d.prefix == name }) {
		return &eval.Value{Kind: eval.Space, Unit: library.Unit, Name: name}
	}
	return nil
}

// seesExtension reports whether a file may use the extension of which a declaration is a member.
func seesExtension(s *eval.Session, u *eval.Unit, member *eval.Value) bool {
	library, extension := libraryOf(s, u), s.SymbolAt(member.Unit, member.Node().Parent)
	return library.holds(member.Unit.ID) || extension.Has(graph.Exported) &&
		slices.ContainsFunc(library.imports, func(d *directive) bool {
			return d.brings(s, member.Unit.ID, extension.Node().Name)
		})
}
