package graph

import "slices"

// Language is what queries and reports may know of a language. They ask what it can do, never which it is.
type Language struct {
	Name string
	// Family is shared by languages that call each other. It is the Name unless set.
	Family string
	// Extensions are in lower case, with their dot.
	Extensions   []string
	Capabilities Capabilities
	// IndexFiles are the names of the files that stand for their folder, as __init__.py does.
	IndexFiles []string
	// Scripts are the names, without extension, of the files that by custom start a program.
	Scripts []string
	// GeneratedSuffixes end the names of generated files, before the extension.
	GeneratedSuffixes []string
	// BundleExtensions are those of the files that a bundler may have written.
	BundleExtensions []string
	// SourceRoots are the folders, as in src/main/ROOT, below which a path spells a package's name.
	SourceRoots []string
	// Directives start the comments in which the compiler reads names.
	Directives []string
	// StubExtension marks the files that only declare types, and never run.
	StubExtension string
	// TypingModule is the module that a file needs in order to import something for type checkers only.
	// Where it is set, all imports of the other files run, even if nothing of them is used.
	TypingModule string
	// LibrariesCall reports whether libraries call methods of this name on types that do not name their interface.
	LibrariesCall func(method string) bool
	// Arguments is set where a call that does not fit is an error, and the linker has no overloads to tell by.
	Arguments *ArgumentRules
}

// ArgumentRules say how a call may differ from one argument for each parameter.
type ArgumentRules struct {
	// Named arguments exist. With NamedAsMap, those that no parameter takes make one last argument.
	Named, NamedAsMap bool
	// Surplus arguments are ignored.
	Surplus bool
	// SpreadsResults lets the results of one call be all the arguments of another.
	SpreadsResults bool
}

// Capabilities are the ways in which a language differs from most.
type Capabilities uint16

// The capabilities of a language.
const (
	// FolderPackages says that the files of a folder share one scope, are imported together under the
	// folder's name, and hide what they do not export from all other folders.
	FolderPackages Capabilities = 1 << iota
	// ImplicitInterfaces says that a type implements every interface whose methods it has, and that
	// embedding a type promotes its methods but makes no subtype.
	ImplicitInterfaces
	// MergedInterfaces says that interfaces of one name are one, even if a library declares the other.
	MergedInterfaces
	// NoDeclarationExpressions says that a named class or function is never part of an expression.
	NoDeclarationExpressions
	// Prototypes says that a plain function overrides its prototype and the fields that it is stored in.
	Prototypes
	// UnlistedNamespaces says that names may be qualified by namespaces for which no node stands.
	UnlistedNamespaces
	// ImportsRunCode says that importing a file runs it, so that a cycle of imports can do harm.
	ImportsRunCode
	// FileComponents says that a file is itself a component, known by its name without the extension.
	FileComponents
	// Settings says that a file is configuration, any part of which may be a secret.
	Settings
	// BeanProperties says that templates and configuration call getTitle and setTitle by the name title.
	BeanProperties
	// Markup says that a file is a template, which may use more than its edges show.
	Markup
)

var (
	languages       = map[string]*Language{}
	unknownLanguage Language
	// AllLanguages joins the lists of every language, for code that has only a path or a line.
	AllLanguages Language
)

// RegisterLanguage makes a language known by its name. Package lang calls it as the program starts.
func RegisterLanguage(l *Language) {
	languages[l.Name] = l
	all := &AllLanguages
	all.IndexFiles = append(all.IndexFiles, l.IndexFiles...)
	all.Scripts = append(all.Scripts, l.Scripts...)
	all.GeneratedSuffixes = append(all.GeneratedSuffixes, l.GeneratedSuffixes...)
	all.BundleExtensions = append(all.BundleExtensions, l.BundleExtensions...)
	all.SourceRoots = append(all.SourceRoots, l.SourceRoots...)
	all.Directives = append(all.Directives, l.Directives...)
}

// IsIndexFile reports whether a file of this name stands for its folder.
func IsIndexFile(name string) bool { return slices.Contains(AllLanguages.IndexFiles, name) }

// ExtensionsWith lists, sorted, the extensions of the languages that have a capability.
func ExtensionsWith(c Capabilities) (extensions []string) {
	for _, l := range languages {
		if l.Capabilities&c != 0 {
			extensions = append(extensions, l.Extensions...)
		}
	}
	slices.Sort(extensions)
	return extensions
}

// Lang describes the file's language. It is never nil.
func (f *File) Lang() *Language {
	if l := languages[f.Language]; l != nil {
		return l
	}
	return &unknownLanguage
}

// Has reports whether the file's language has a capability.
func (f *File) Has(c Capabilities) bool { return f.Lang().Capabilities&c != 0 }

// Family is the same for files in languages that call each other.
func (f *File) Family() string {
	if family := f.Lang().Family; family != "" {
		return family
	}
	return f.Language
}
