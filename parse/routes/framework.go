// Package routes finds what one file says about HTTP routes. A framework is
// data for three mechanisms: calls on a router, annotations, and file paths.
//
// A call such as x.get("/a", f) is only noted, with the way x came to be.
// Whether x is a router may depend on other files, so graph/routes decides that.
package routes

import (
	"strings"
	"sync"

	"graph/graph"
	"graph/parse/extract"
)

// family is the frameworks of one language. Its lists of words are separated by spaces.
type family struct {
	forms      map[string]form
	frameworks []*framework
	// hints are the usual names of routers. A value so named is followed through files that show no other sign of routes.
	hints string
	// signs are the texts, other than imports and hints, that make a file worth reading.
	signs []string
	// binders are the methods that make a handler of their receiver, and serves is the method that makes one of an object.
	binders, serves string
	// whole is what to assign in order to give a value to the module itself.
	whole string
	// fluent are the starts of the names of methods that configure a router and yield it.
	fluent string
	// carriers are the functions that only wrap a value, such as Ok.
	carriers string
	// afterware says that middleware may follow a handler among the arguments.
	afterware bool
	// extensions says that a method's receiver may be its first parameter.
	extensions bool
	// own finds the routes that a file has by its path, or in a language of their own.
	own func(r *reader)

	calls map[string][]rule
	// clues are listed by their first byte.
	clues [256][]clue
}

// clue is a name that shows a framework, or with the number after the last framework's is a hint.
type clue struct {
	text      string
	framework int
}

// framework describes one library. Its lists of words are separated by spaces.
type framework struct {
	name string
	// modules are its import paths, and qualifier the name that they go by where an import does not show it; "." is none.
	modules, qualifier string
	// globals are names that show the framework where a project imports it for all its files.
	globals string
	// apps and parts are the types and constructors of its routers. A part serves nothing until it is mounted.
	apps, parts string
	// prefix is the argument of a constructor that gives the router a path of its own.
	prefix argument
	// parameter is the name under which the framework hands a router to the files that it loads itself.
	parameter string
	// root is the setting that names the module of the application's routes.
	root string
	// views are the fields of a router that stand for it.
	views string
	// lax frameworks serve "/" of a router at its prefix, with no slash after.
	lax bool
	// tidy rewrites a piece of path as a reader would want it.
	tidy        func(path string) string
	calls       []call
	annotations []annotation
	// clients are the annotations of a type whose routes describe another server.
	clients string
	// needsController says that the routes of a type with no annotation are served only where it is mounted.
	needsController bool
	// tokens lists what to replace in an action's full path, each before its replacement.
	tokens func(controller, action marked) []string
	// conventional is the path of an action that nothing gives one.
	conventional func(controller marked) string
	// absolute are the starts of a path that takes no prefix.
	absolute string
}

// call describes methods of a router or, with free, functions of the framework that bring their own.
type call struct {
	names string
	does  action
	free  bool
	// decorates says that the handler is the function beneath the call.
	decorates bool
	// path may be left out of a route's call only if pathless is set, and then only in a chain of calls.
	path     argument
	pathless bool
	// target is a route's handler, a mount's router, or the function that a group is handed to.
	target argument
	// methods gives the HTTP methods. Without them it is method, or else the name of the call.
	methods argument
	method  string
	// narrowedBy is a call further along the chain that gives the methods.
	narrowedBy string
	// namedBy are the calls that may start the chain and name the method.
	namedBy string
	// delegates says that the handler may be a router, and strips that this router does not see the path.
	delegates, strips bool
	// yieldsReceiver says that a group is only handed to its target, and the chain goes on with the router.
	yieldsReceiver bool
	// fallback says that a mount serves whatever no other route does.
	fallback bool
	// replaces says that a mount's path stands in for the router's own.
	replaces bool
	// actions are the routes of a resource.
	actions []resourceAction
}

type action uint8

const (
	addsRoute action = iota
	// makesGroup yields a router under a path, and hands it to the target.
	makesGroup
	// mounts serves the target under a path.
	mounts
	// chains yields the receiver, and includes the routers among its arguments.
	chains
	includes
	// prefixesAll puts a path before every route of the application.
	prefixesAll
)

// fallbackPath stands for any path that no other route serves.
const fallbackPath = "{fallback}"

// resourceAction is one of the routes that a single call declares.
type resourceAction struct{ name, method, path string }

// argument picks an argument by its position from 1, or under one of some keys.
type argument struct {
	at   int
	keys string
}

// Positions that are no number: the last argument, and each after the path.
const (
	last = -1
	rest = -2
)

type rule struct {
	*call
	framework *framework
}

// reading makes the Language.Routes of a family, which is built when first needed.
func reading(build func() *family) func(*extract.Extractor) {
	built := sync.OnceValue(func() *family { return build().indexed() })
	return func(x *extract.Extractor) { read(x, built()) }
}

func (f *family) indexed() *family {
	forms := map[string]form{}
	for kinds, form := range f.forms {
		for kind := range strings.FieldsSeq(kinds) {
			forms[kind] = form
		}
	}
	f.forms, f.calls = forms, map[string][]rule{}
	f.addClues(f.hints, len(f.frameworks))
	for number, fw := range f.frameworks {
		f.addClues(fw.modules+" "+fw.globals, number)
		for i := range fw.calls {
			for name := range strings.FieldsSeq(fw.calls[i].names) {
				f.calls[name] = append(f.calls[name], rule{&fw.calls[i], fw})
			}
		}
	}
	return f
}

func (f *family) addClues(words string, framework int) {
	for word := range strings.FieldsSeq(words) {
		f.clues[word[0]] = append(f.clues[word[0]], clue{word, framework})
	}
}

// startsWithAny returns the first of a list of words with which a text starts, or "".
func startsWithAny(text, words string) string {
	for word := range strings.FieldsSeq(words) {
		if strings.HasPrefix(text, word) {
			return word
		}
	}
	return ""
}

// mentions reports whether a text holds any of a list of words.
func mentions(text, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if extract.HasWord(text, word) {
			return true
		}
	}
	return false
}

// methodIn finds the HTTP method in a name such as get, GetMapping, HttpGet or http.MethodGet, but not in Header.
func methodIn(name string) string {
	name = name[strings.LastIndexAny(name, ".:")+1:]
	isLower := func(i int) bool { return i < len(name) && 'a' <= name[i] && name[i] <= 'z' }
	capitals := strings.ToUpper(name)
	for method := range strings.FieldsSeq(graph.HTTPMethods) {
		if i := strings.Index(capitals, method); i >= 0 && !isLower(i+len(method)) && (i == 0 || !isLower(i) || !isLower(i-1)) {
			return method
		}
	}
	return graph.AnyMethod
}

// The usual arguments.
var first, second, final = argument{at: 1}, argument{at: 2}, argument{at: last}

// freed is the same call as a function of the framework.
func (c call) freed() call {
	c.free = true
	return c
}
