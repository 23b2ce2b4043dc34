package graph

import "strings"

// This file holds the words that extraction and linking agree on. Most name a space: a table
// that any file can add to with an Export, and in which the linker looks names up.

// Prefixes and names of shared spaces.
const (
	// GoSpace is followed by a folder, and JVMSpace by a package.
	GoSpace  = "go:"
	JVMSpace = "jvm:"
	// RubySpace, PHPSpace and CSharpSpace are followed by a dot and a name for each level of namespace.
	RubySpace   = "ruby"
	PHPSpace    = "php"
	CSharpSpace = "c#"
	// RubyLibraries holds each file under the path by which it is required.
	RubyLibraries = "ruby libraries"
	// RubyHosts and PHPHosts hold the types that mix in a module or trait, under its name.
	RubyHosts = "ruby hosts"
	PHPHosts  = "php hosts"
	// JVMExtensions and CSharpExtensions hold the extension functions.
	JVMExtensions    = "jvm extensions"
	CSharpExtensions = "c# extensions"
	// CSharpUsings holds what global usings open, under SpaceMarker.
	CSharpUsings = "c# usings"
	// GoModules and NpmPackages hold each manifest under the name that it declares.
	GoModules   = "go modules"
	NpmPackages = "npm packages"
	// PythonPackages holds each __init__.py under the name of its folder.
	PythonPackages = "python packages"
	// InterfacesByMethod and InterfacesByBase hold the interfaces that types satisfy without saying so.
	InterfacesByMethod = "interfaces by method"
	InterfacesByBase   = "interfaces by base"
)

// Names with a meaning of their own in exports and records. No identifier is spelled like them.
const (
	// SpaceMarker is exported by every file of a shared namespace.
	SpaceMarker = "."
	// ExportAll re-exports the names of another module.
	ExportAll = "*"
	// ExportWhole is a value that stands for its module, as module.exports does.
	ExportWhole = "="
	// ExportBase is an OpPair of a type and a base that an extension gives it.
	ExportBase = ":"
	// CallMember and IndexMember are the signatures of calling and of indexing a type.
	CallMember  = "()"
	IndexMember = "[]"
	// BaseMember, MixinMember and StaticMixinMember are how the parts of a type export its bases, the
	// mixins that come before them, and the mixins of the type itself. StaticPrefix marks its own methods.
	BaseMember        = "<base>"
	MixinMember       = "<mixin>"
	StaticMixinMember = "<static mixin>"
	StaticPrefix      = "self."
	// InnerSpaceSuffix follows the name of a namespace in the space around it.
	InnerSpaceSuffix = ".*"
)

// Keys of settings.
const (
	// SpaceSetting is the shared space that the file is in.
	SpaceSetting = "space"
	// PackageSetting is the name that the file's package, or a manifest's, goes by.
	PackageSetting = "package"
	// ImportSetting is an import that is known by the name of its package.
	ImportSetting = "import"
	// SeesSetting is a space, or a name in one, whose extensions are in scope.
	SeesSetting = "sees"
	// PlatformsSetting is the set of builds that include the file, as hexadecimal bits. Without it, all do.
	PlatformsSetting = "platforms"
	// PublicSetting is a name that a wildcard import takes, where the file lists them.
	PublicSetting = "public"

	// ExtendsSetting, ReferencesSetting and BaseURLSetting are those of a tsconfig file.
	ExtendsSetting    = "extends"
	ReferencesSetting = "references"
	BaseURLSetting    = "baseUrl"
	// AliasSetting is followed by a pattern of specifiers; its values are where they lead.
	AliasSetting = "alias "
)

// Shared spaces of build files and scripts.
const (
	// FilesByName holds, under its base name, each file that is imported by the end of its path.
	FilesByName = "files by name"
	// MavenProjects holds each pom.xml under group:artifact.
	MavenProjects = "maven projects"
	// ElixirModules and ElmModules hold each file under the names of its modules.
	ElixirModules = "elixir modules"
	ElmModules    = "elm modules"
	// TerraformSpace is followed by a folder.
	TerraformSpace = "tf:"
)

// Dependency is the import specifier of a project that a manifest of the tree may declare in a shared space.
func Dependency(space, name string) string { return space + "\n" + name }

// CutDependency is the inverse of Dependency.
func CutDependency(spec string) (space, name string, ok bool) { return strings.Cut(spec, "\n") }

// The words of C and C++. A namespace is written "a::b::", and the global one as nothing.
const (
	// CSpace is followed by a namespace, and holds what files declare in it. CNamespaces holds the namespaces within it.
	CSpace      = "c:"
	CNamespaces = "c namespaces:"
	// CValues and CTypes are followed by a namespace. They hold nothing, and stand for what an unqualified name can mean there.
	CValues = "c values:"
	CTypes  = "c types:"
	// CMembers is followed by the last qualifier of the definitions that it holds: A for n::A::f.
	CMembers = "c members:"
	// CFiles holds each file under the last one and two parts of its path, and under SpaceMarker the includes of each header.
	CFiles = "c files"
	// CIncluders holds each source file under the names of the files that it includes in quotes.
	CIncluders = "c includers"
	// IncludeSetting is an include, with its opening quote or bracket.
	IncludeSetting = "include"
)

// IsCHeader reports whether files with an extension are meant to be included, and not compiled on their own.
func IsCHeader(extension string) bool {
	switch strings.ToLower(extension) {
	case ".c", ".cc", ".cpp", ".cxx", ".c++", ".cu":
		return false
	}
	return true
}

// The words of Rust.
const (
	// RustModule and RustScope are followed by a path within a file, as "tests::". They stand for what
	// that module holds, and for all that a name can mean there. A block is a step such as "{1}::".
	RustModule = "rust module:"
	RustScope  = "rust scope:"
	// RustMacroMark ends the name in a lookup of a macro.
	RustMacroMark = "!"

	// RustFiles is followed by the lines of paths at which a module may be. RustRoot
	// and RustParent are followed by a file. Any other specifier is the name of a crate.
	RustFiles  = "mod "
	RustRoot   = "crate "
	RustParent = "super "

	// RustCrates holds manifests and libraries by crate name, and RustParents each file under the paths of its modules.
	RustCrates  = "rust crates"
	RustParents = "rust parents"
	// RustMacros and RustTraitMethods hold those by name, and RustBlankets the impls for any type by the name of their trait.
	RustMacros       = "rust macros"
	RustTraitMethods = "rust trait methods"
	RustBlankets     = "rust blankets"
	// RustImpls is followed by the name of a type.
	RustImpls = "rust impls:"
	// LibrarySetting is the root file of a package's library.
	LibrarySetting = "library"
)

// OuterPath is "a::" for "a::b::".
func OuterPath(path string) string {
	if at := strings.LastIndex(strings.TrimSuffix(path, "::"), "::"); at >= 0 {
		return path[:at+2]
	}
	return ""
}

// The words of Swift.
const (
	// SwiftSpace holds the top-level names of all modules. SwiftModule is followed by a module, and SwiftExtensions by a type.
	SwiftSpace      = "swift"
	SwiftModule     = "swift module:"
	SwiftExtensions = "swift extensions:"
	// SwiftImports holds each file under the modules that it imports.
	SwiftImports = "swift imports"
	// SwiftInit is the name of every initializer.
	SwiftInit = "init"
	// TrailingLabel is the OpLabel of a closure that follows the arguments.
	TrailingLabel = "{"
)

// SwiftModuleOf is the module of a file under Sources/ or Tests/, or else "".
func SwiftModuleOf(filePath string) string {
	for _, folder := range [...]string{"/Sources/", "/Tests/"} {
		if _, rest, found := strings.Cut("/"+filePath, folder); found {
			if module, _, nested := strings.Cut(rest, "/"); nested {
				return module
			}
		}
	}
	return ""
}
