package link

import (
	"cmp"

	"graph/graph"
	"graph/graph/link/modules"
)

// rules are all that the linker needs to know of a language. What is left unset means the usual way.
type rules struct {
	// find resolves what an import names.
	find modules.Finder
	// partsImport says that a declaration which imports a module also uses it.
	partsImport bool
	// submodules lets a.b name the module b within a.
	submodules bool
	// isPublic says which names a wildcard import takes from a file that does not list them; usually all.
	isPublic func(name string) bool
	// choose picks among the declarations of one name in a shared space.
	choose func(from *unit, found []*value) []*value
	// order merges the lineages of a type's bases.
	order func(lines [][]*value) []*value

	// member replaces usualMember, which it may call.
	member func(s *session, of *value, r request) *value
	// result and callback replace libraryResult and libraryCallback.
	result, callback func(s *session, c call, callee *value) *value
	// fit replaces the rating of an argument whose type is known, and accepts can rule a signature out.
	fit     func(s *session, param, arg *value) int
	accepts func(s *session, f *value, c call) bool
	// position is the parameter that takes the i-th argument, where some may be passed over.
	position func(s *session, f *value, c call, i int) int
	// definitions finds what a prototype stands for.
	definitions func(s *session, prototype *value) []*value
	// imported replaces linkImport.
	imported func(s *session, ref graph.Ref)
	// nested finds an inner type that is declared outside its owner.
	nested func(s *session, of *value, r request) *value
	// hierarchy adds edges that no reference of the file spells out.
	hierarchy func(s *session)
	// extensions starts the names of the spaces in which any file adds members and bases to a type.
	extensions string
	// virtual says that only methods which are marked so can be overridden.
	virtual bool

	// dynamic languages declare few types, so what assignments tell is marked as inferred.
	dynamic bool
	// overloads are methods of one name that are told apart by their parameters, and named apart from fields.
	overloads bool
	// staticApart says that a type and its instances do not see each other's members.
	staticApart bool
	// methodSpaces says that any file of a package may declare a type's methods.
	methodSpaces bool
	// structural types implement the interfaces whose methods they have, and override nothing that they embed.
	structural bool
	// typeVariables are declared on their own and applied by subscript, as Python's are.
	typeVariables bool
	// nestedSpaces lets a.b name the namespace b within the space a.
	nestedSpaces bool
	// testsApart hides what tests declare in shared spaces from other code.
	testsApart bool
	// outerOverloads lets a call go on to the functions further out when no method takes its arguments.
	outerOverloads bool
	// receiverFirst lets an extension be called as a plain function, with its receiver as the first argument.
	receiverFirst bool

	// lend widens the types that the language declares, and extend those that it uses.
	lend, extend widening
	// redirect says what a call runs where that is not what it names.
	redirect func(*session, call) *value
	// unbound looks up a name that nothing in its file explains.
	unbound func(s *session, u *unit, name string) *value
	// synonym is the name by which eval_library.go knows a library's function or method.
	synonym func(name string) string

	// coreSpace holds String and rootType, the ancestor of every class, if the tree is the language's own library.
	coreSpace, rootType string
	// The members that the language itself calls or reads.
	constructor, callMember, indexMember, iterate, next, classMember string
	// entryOf is what a loop over a map yields.
	entryOf func(*value) *value
	// spell turns a library type that only spells other types into those.
	spell func(*session, *value) *value
	// predeclared and library are lists for graph.Among: the names that need no
	// import, and the functions that libraryFunction knows.
	predeclared, library string
}

// plainRules serve build files, which name only files and other projects.
var plainRules = untypedRules(modules.Artifact, chooseOwnOrClosest)

var rulesByLanguage map[string]*rules

// The table is filled here because the rules call back into the linker, which reads it.
func init() {
	rulesByLanguage = map[string]*rules{
		"C":          &cRules,
		"C++":        &cppRules,
		"Rust":       &rustRules,
		"Swift":      &swiftRules,
		"C#":         &csharpRules,
		"Go":         &goRules,
		"Java":       &javaRules,
		"JavaScript": &ecmaRules,
		"SQL":        &sqlRules,
		"Protobuf":   &protobufRules,
		"Terraform":  &terraformRules,
		"Bash":       &bashRules,
		"Elixir":     &elixirRules,
		"Elm":        &elmRules,
		"Groovy":     &javaRules,
		"Lua":        &luaRules,
		"OCaml":      &ocamlRules,
		"Vue":        &ecmaRules,
		"Svelte":     &ecmaRules,
		"Astro":      &ecmaRules,
		"Kotlin":     &kotlinRules,
		"Scala":      &scalaRules,
		"PHP":        &phpRules,
		"Ruby":       &rubyRules,
		"Python":     &pythonRules,
		"TypeScript": &ecmaRules,
	}
	plainRules.fillUnset()
	for _, r := range rulesByLanguage {
		r.fillUnset()
	}
}

// fillUnset gives the usual way to the rules that the linker calls without asking whether they are set.
func (r *rules) fillUnset() {
	if r.choose == nil {
		r.choose = chooseClosest
	}
	if r.order == nil {
		r.order = linearize
	}
	if r.entryOf == nil {
		r.entryOf = mapEntry
	}
}

func rulesOf(language string) *rules { return cmp.Or(rulesByLanguage[language], &plainRules) }
