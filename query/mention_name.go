package query

import (
	"go/token"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"graph/graph"
)

// Target is a symbol whose name is sought.
type Target struct {
	// ID is 0 for a symbol that was removed.
	ID   graph.NodeID
	File *graph.File
	Node *graph.Node
}

// TargetOf is the Target for a node of the graph.
func TargetOf(g *graph.Graph, id graph.NodeID) Target { return Target{id, g.File(id), g.Node(id)} }

// Spelling is the text by which others name a node, or "" if they do not: a route, a test's title, an operator.
func Spelling(n *graph.Node) string {
	isNamed := n.Kind == graph.KindFile || n.Kind >= graph.Namespace && n.Kind <= graph.Variable
	if !isNamed || n.Kind == graph.Constructor || !strings.ContainsFunc(n.Name, unicode.IsLetter) {
		return ""
	}
	if extension := path.Ext(n.Name); n.Kind == graph.KindFile &&
		slices.Contains(graph.ExtensionsWith(graph.FileComponents), extension) {
		return strings.TrimSuffix(n.Name, extension)
	}
	// A setter is written "name = x", and a private member is "name" to reflection.
	return strings.TrimPrefix(strings.TrimSuffix(n.Name, "="), "#")
}

func spellings(n *graph.Node) []string { return append(n.AccessorNames(), Spelling(n)) }

// TemplateSpelling is the other name that templates have for a node, or "": the property
// fullName for the method getFullName, and the tag user-card for the component UserCard.
func TemplateSpelling(file *graph.File, n *graph.Node) string {
	name := Spelling(n)
	if n.Kind == graph.Method && file.Has(graph.BeanProperties) {
		for _, prefix := range [...]string{"get", "set", "is"} {
			if rest, ok := strings.CutPrefix(name, prefix); ok && token.IsExported(rest) {
				first, size := utf8.DecodeRuneInString(rest)
				return string(unicode.ToLower(first)) + rest[size:]
			}
		}
	}
	if n.Kind != graph.Class && n.Kind != graph.KindFile || !token.IsIdentifier(name) || !isCompound(name) {
		return ""
	}
	var tag []rune
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			tag = append(tag, '-')
		}
		tag = append(tag, unicode.ToLower(r))
	}
	if !slices.Contains(tag, '-') {
		return ""
	}
	return string(tag)
}

// soughtName is one name, and what tells whether a line that has it means one of the targets.
type soughtName struct {
	g       *graph.Graph
	text    string
	targets []Target
	// isCompound holds for a name of several words, which is not written by chance. isShared
	// says that an unrelated symbol has the name too, and isMember that a target belongs to a type.
	isCompound, isShared, isMember bool
	// isOwn is false for a name that is only the TemplateSpelling of its targets.
	isOwn bool
	// kin are the targets, the methods that they override or are overridden by, and their constructors.
	kin map[graph.NodeID]bool
	// namesakes are the other symbols of this name, loaded only when a file's edges need checking.
	namesakes func() map[graph.NodeID]bool
	// linked are the files of the targets and of their users. Related files import a target or hold its kin.
	linked, related map[string]bool
	// namingOwner lists, for the type of each target, the files that have its name.
	namingOwner map[string][]string
	// prototypes are the lines that declare the name apart from its definition.
	prototypes map[Line]bool
	// family is that of the targets' language, if their file is still there.
	family string
	// owners are the names of the targets' types or files, as lower-case letters without an ending.
	owners []string
}

func soughtNames(g *graph.Graph, targets []Target) map[string]*soughtName {
	names, containing := map[string]*soughtName{}, Remembered(g.Texts.Containing)
	for _, target := range targets {
		own := spellings(target.Node)
		for _, text := range append(own, TemplateSpelling(target.File, target.Node)) {
			if text == "" {
				continue
			}
			if names[text] == nil {
				names[text] = &soughtName{
					g: g, text: text, isCompound: isCompound(text), kin: map[graph.NodeID]bool{},
					linked: map[string]bool{}, related: map[string]bool{}, namingOwner: map[string][]string{},
					prototypes: map[Line]bool{},
				}
			}
			names[text].add(target, containing)
			names[text].isOwn = names[text].isOwn || slices.Contains(own, text)
		}
	}
	for _, name := range names {
		name.findNamesakes()
	}
	return names
}

func (n *soughtName) add(target Target, containing func(name string) []string) {
	g := n.g
	addUsers := func(files map[string]bool, id graph.NodeID) {
		for _, user := range g.Postings(graph.Users, graph.NodeKey(id)) {
			files[g.Files()[user.File].Path] = true
		}
	}
	n.targets, n.linked[target.File.Path] = append(n.targets, target), target.ID != 0
	n.related[target.File.Path] = true
	owner := graph.Stem(target.File.Path)
	if parts := strings.Split(target.Node.Qualified, "."); len(parts) > 1 && !target.Node.Flags.Has(graph.Local) {
		n.isMember, owner = true, parts[len(parts)-2]
		n.namingOwner[owner] = containing(owner)
	}
	// Without its last letter, "story" is also in "stories".
	if stem := appendFolded(nil, owner); len(stem) > 3 && len(n.owners) < fewRows {
		n.owners = append(n.owners, string(stem[:max(len(stem)-1, 4)]))
	}
	if file, ok := g.FileAt(target.File.Path); ok {
		addUsers(n.related, file)
		n.family = g.File(file).Family()
	}
	if target.ID == 0 {
		return
	}
	addUsers(n.linked, target.ID)
	if !n.kin[target.ID] && target.Node.Kind == graph.Method {
		derived := transitive[graph.Layout](g, target.ID, directlyDerived)
		for _, id := range append(derived, Bases(g, target.ID)...) {
			n.kin[id], n.related[g.File(id).Path] = true, true
		}
	}
	n.kin[target.ID] = true
}

// isCompound holds for errors_for, errorsFor and cart.py, and not for errors, Errors or _errors.
func isCompound(name string) bool {
	name = strings.Trim(name, "_$@?!")
	rest := strings.TrimLeftFunc(name, unicode.IsUpper)
	afterAcronym := rest != "" && len(name)-len(rest) > 2
	return afterAcronym ||
		strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsLower(r) && !unicode.IsDigit(r) })
}

// findNamesakes looks at the other symbols of the name now, unless they are too many for all to be kin.
func (n *soughtName) findNamesakes() {
	const many = 20
	g, declared := n.g, n.targets[0].Node.Name
	named := sync.OnceValue(func() []graph.NodeID { return slices.Concat(g.Named(declared), g.Named(n.text)) })
	n.namesakes = sync.OnceValue(func() map[graph.NodeID]bool { return setOf(Filter(named(), n.isNamesake)) })
	if n.isShared = len(g.Postings(graph.Names, graph.NameKey(declared))) > len(n.kin)+many; n.isShared {
		return
	}
	for _, id := range named() {
		if node := g.Node(id); n.isNamesake(id) {
			n.isShared = n.isShared || !node.Flags.Has(graph.Local)
		} else if node.Flags.Has(graph.Prototype) {
			n.prototypes[Line{g.File(id).Path, node.Line}] = true
		}
	}
}

// isNamesake reports whether a node is another symbol of this name, which a rename would leave alone.
// A prototype is taken to describe the target.
func (n *soughtName) isNamesake(id graph.NodeID) bool {
	node := n.g.Node(id)
	if node == nil || n.kin[id] || node.Flags.Has(graph.Prototype&^n.targets[0].Node.Flags) {
		return false
	}
	if !n.isOwn && n.g.File(id).Path == n.targets[0].File.Path {
		return false // the field behind a property
	}
	if node.Kind == graph.Constructor {
		owner, ok := n.g.Parent(id)
		return ok && n.isNamesake(owner)
	}
	return slices.Contains(spellings(node), n.text)
}

// explainedIn counts, by line, the places where a file declares a target, or declares or uses a namesake.
func (n *soughtName) explainedIn(file searchedFile) map[uint32]int {
	counts := map[uint32]int{}
	if file.id == graph.Outside || file.isProse {
		return counts
	}
	for i, node := range n.g.Nodes(file.id) {
		id := n.g.NodeAt(file.id, i)
		isTarget := func(t Target) bool { return t.ID == id }
		if i > 0 && strings.Contains(node.Name, n.text) &&
			(slices.ContainsFunc(n.targets, isTarget) || n.isNamesake(id)) {
			counts[node.Line]++
		}
	}
	if n.isShared {
		for _, edge := range n.g.Links(file.id).Edges {
			if n.namesakes()[edge.To] {
				counts[edge.Line]++
			}
		}
	}
	return counts
}

// searchedFile is what a search knows of a file before reading it.
type searchedFile struct {
	path string
	id   graph.FileID
	// isParsed holds if the graph has all of the file's code, and isSource if the file is code or a template.
	isParsed, isSource, isProse bool
	// names are those of its facts.
	names func() []string
}

func classify(g *graph.Graph, path string, id graph.FileID) searchedFile {
	file := &g.Files()[id]
	isSource := id != graph.Outside && file.Traits&(graph.Manifest|graph.Prose|graph.OnlyKeys) == 0
	isWhole := file.Traits&graph.Unparsed == 0 && !file.Has(graph.Markup) && file.ErrorLine == 0 && !file.Unfinished
	names := sync.OnceValue(func() []string { return g.Facts(id).Names })
	if isPage(path) {
		return searchedFile{path: path, id: id, isSource: true, names: names}
	}
	return searchedFile{path, id, isSource && isWhole, isSource, file.IsProse() || IsDocument(path), names}
}

// isPage reports whether a file is HTML. The graph reads that as a document, but its attributes and scripts are code.
func isPage(file string) bool {
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(path.Ext(file)))
}

// IsDocument reports whether a file is written for people or translators, so that a name in it is no use.
// Plain text and HTML are not among those, since they may be templates.
func IsDocument(file string) bool {
	switch strings.ToLower(path.Ext(file)) {
	case ".md", ".markdown", ".rst", ".adoc", ".po", ".pot":
		return true
	}
	return false
}

func (n *soughtName) isRelated(file searchedFile) bool {
	for _, files := range n.namingOwner {
		if _, found := slices.BinarySearch(files, file.path); found {
			return true
		}
	}
	return n.linked[file.path] || n.related[file.path] || !file.isParsed && n.hasOwner(file.path)
}

// mayBeIn reports whether a file can mean a target by this name. Only templates use a TemplateSpelling.
func (n *soughtName) mayBeIn(file searchedFile) bool {
	return n.isOwn || !IsDocument(file.path) && (!file.isParsed || !n.isMember)
}

// mayBeAt is mayBeIn for a match, which must then be written as a property or a tag.
func (n *soughtName) mayBeAt(file searchedFile, m TextMatch) bool {
	isProperty := n.isMember && (m.isAccess() || m.isInterpolated() || m.isWholeString())
	return n.isOwn || n.mayBeIn(file) && (isProperty || m.isTag())
}

// couldLinkFrom reports whether a file is code in a language that can use a target.
func (n *soughtName) couldLinkFrom(file searchedFile) bool {
	return file.isParsed && (n.family == "" || n.family == n.g.Files()[file.id].Family())
}

func (n *soughtName) hasOwner(text string) bool {
	folded := string(appendFolded(nil, text))
	return slices.ContainsFunc(n.owners, func(owner string) bool { return strings.Contains(folded, owner) })
}

func (n *soughtName) promiseOf(file searchedFile) promise {
	switch related := n.isRelated(file); {
	case IsDocument(file.path):
		return unpromising
	case !file.isParsed && related:
		return relatedUnparsed
	case !file.isParsed:
		return unparsed
	case related:
		return relatedCode
	case n.isShared && !n.isCompound:
		return unpromising
	}
	return otherCode
}

// odds say how probably a match means a target.
type odds int

const (
	// unlikely matches are in comments and documents, or in code where the graph would see a use.
	unlikely odds = iota
	// possible ones are where the graph cannot see, and nothing speaks for them.
	possible
	// plausible ones are written as code, but with a name that other things may well have.
	plausible
	probable
)

// oddsOf weighs a match. A name that others share needs a sign of the target's
// owner, and a name that is an ordinary word must be written as only code would write it.
func (n *soughtName) oddsOf(file searchedFile, m TextMatch) odds {
	onOwner := n.isMember && m.isAccess() && n.hasOwner(m.receiver())
	related := n.isRelated(file)
	switch {
	case m.InComment, file.isProse && (IsDocument(file.path) || !m.isInterpolated()):
		// A template also fills in its headings and comments, and plain text may be configuration.
		if !file.isParsed && m.isInterpolated() || path.Ext(file.path) == ".txt" && n.isCompound && !m.InComment {
			return possible
		}
		return unlikely
	case onOwner, n.prototypes[Line{file.path, m.Line}]:
		return probable
	case !file.isParsed:
		return n.oddsOutsideCode(file, m, related)
	case n.isShared && !related:
		return unlikely
	case m.inString():
		if n.isCompound && !n.isShared {
			return probable
		} else if n.isCompound || m.isWholeString() || m.isInterpolated() || m.isAccess() && related {
			return plausible
		}
	case n.linked[file.path] && (n.isCompound || !n.isMember || m.isAccess() || file.path == n.targets[0].File.Path):
		return probable
	case n.isCompound && !n.isShared && !n.isLocalIn(file, m):
		return probable
	case n.isCompound && !n.isLocalIn(file, m), related && (!n.isMember || m.isKeyword()):
		return plausible
	case !n.isMember && !n.isShared && m.isCall() && !m.isAccess() && slices.Contains(file.names(), n.text):
		return plausible // as when a framework imports it unasked
	// A call on an unknown receiver is a possible caller already, so any other is of a library's method.
	case n.isMember && m.isAccess() && !m.isCall():
		return plausible
	}
	return unlikely
}

func (n *soughtName) oddsOutsideCode(file searchedFile, m TextMatch, related bool) odds {
	isBareUse := (m.isCall() || m.isInterpolated()) && !m.isWholeString() && !m.isAccess()
	isCode := isBareUse || m.isAccess() || m.isWholeValue() || related && m.isWholeString()
	switch {
	case n.isShared && !related, !n.isCompound && (!isCode || m.isHyphenated()):
		return possible
	case n.isCompound || n.hasOwner(file.path) || !n.isShared && (isBareUse || !n.isMember):
		return probable
	}
	return plausible
}

// isLocalIn reports whether a bare name is only that of a variable or parameter, which facts do not keep.
func (n *soughtName) isLocalIn(file searchedFile, m TextMatch) bool {
	return n.isMember && n.couldLinkFrom(file) && !m.isAccess() && !m.isKeyword() &&
		!slices.Contains(file.names(), n.text)
}
