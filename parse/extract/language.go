// Package extract is the one extractor. A language is a table from its
// grammar's node kinds to the rules of this package, plus rules of its own for
// its real oddities.
//
// Extraction walks the tree once to find scopes, bindings and declarations.
// Expressions are built afterwards, when every name can be looked up, which is
// why the first step hands them around as Lazy values.
//
// Start with Language, and then Language.ExtractAnd in extractor.go. The files
// rule_*.go hold the rules that tables name; scope.go, lookup.go and flow.go say
// what a name stands for; builder.go makes the expressions.
package extract

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"

	"graph/graph"
	"graph/parse/syntax"
)

// Language tells the extractor how to read one grammar.
type Language struct {
	// Name need be set only in a Dialect that is a language of its own.
	Name    string
	Grammar func() *sitter.Language
	// Filler is the text that can be skipped before parsing, such as comments.
	Filler syntax.Filler
	// Handwritten stands in for Grammar.
	Handwritten func() *syntax.Grammar
	// Rules builds the table. It runs when the first file of the language is read.
	Rules func() Table
	// Terms gives a Termer to the kinds whose rules do not say, or say wrongly, what they spell.
	Terms func() Table
	// Wrappers are the kinds that wrap a declaration and belong to its span, as an export does.
	Wrappers []string
	// Labels are the fields in which a name is not a reference.
	Labels []string

	// Dynamic variables have the type of what they were last given, and are visible in all of their scope.
	Dynamic bool
	// AssignmentDeclares is Python's way: a variable is local to the function that assigns it,
	// and a class body is a scope that its methods do not see.
	AssignmentDeclares bool
	// ImplicitSelf lets a bare name mean a member of an enclosing class.
	ImplicitSelf bool
	// MethodsApart lets a method share its name with a variable or field.
	MethodsApart bool
	// Overloads says that the arguments of a call choose among callees.
	Overloads bool
	// NamedArguments keeps the names of parameters, as labels, since an argument may be given by one.
	NamedArguments bool

	// Dialect picks another language by the text, where an extension serves two. It may return nil.
	Dialect func(path string, text []byte) *Language
	// Prepare rewrites what the grammar cannot read, in a copy with the same offsets and lines; nodes
	// still show the original. After a syntax error it is asked again, with the lines of
	// the errors so far. It returns nil if it has nothing, or nothing better, to offer.
	Prepare func(text []byte, failed []uint32) []byte
	// Separators, which needs Prepare, lists where the grammar must be told that a statement or an argument ends.
	Separators func(text []byte) []uint32
	// Free is what a name means that no scope of the file binds, if that depends on where it stands.
	Free func(x *Extractor, name string, at syntax.Node) graph.ExprID
	// Passed is what callers give a parameter that has no type, where other files' calls count too.
	Passed func(x *Extractor, d *Declaration, position int, name syntax.Node) graph.ExprID

	// Traits says what a file is for, from its path.
	Traits func(path string) graph.Traits
	// TypeName, if set, reads the names in a type that is written in a comment; they may hold \ and -.
	TypeName func(x *Extractor, name string, at syntax.Node) graph.ExprID
	// Begin runs before the walk, and Finish after it.
	Begin, Finish func(x *Extractor)
	// Routes finds the file's HTTP routes, once its uses are known.
	Routes func(x *Extractor)
	// Describe adjusts each declaration, lambdas too, before it is recorded.
	Describe func(x *Extractor, d *Declaration)

	once     sync.Once
	compiled compiled
}

// Published makes a Grammar of one in its own Go module, which must be of ABI 13 or 14.
func Published(language func() unsafe.Pointer) func() *sitter.Language {
	return func() *sitter.Language { return sitter.NewLanguage(language()) }
}

// TestPaths marks as tests the files in one of some folders, or with a name that matches one of some patterns.
func TestPaths(folders []string, patterns ...string) func(string) graph.Traits {
	return func(filePath string) graph.Traits {
		folder, name := path.Split(filePath)
		for part := range strings.SplitSeq(folder, "/") {
			if slices.Contains(folders, part) {
				return graph.TestFile
			}
		}
		for _, pattern := range patterns {
			if matches, _ := path.Match(pattern, name); matches {
				return graph.TestFile
			}
		}
		return 0
	}
}

// Table maps node kinds, one or several separated by spaces, to rules.
type Table map[string]Rule

// Rule is a value that implements one or more of Declarer, Evaluator, User,
// Pattern, Expecter, Tester and ParameterRule, or a Rules of such values.
type Rule any

// Rules gives one kind several rules. Where two do the same job, the first wins.
type Rules []Rule

// Declarer takes over the walk at a node, to bind names and add declarations.
type Declarer interface {
	Declare(x *Extractor, n syntax.Node)
}

// Evaluator gives the expression that a node stands for.
type Evaluator interface {
	Expr(x *Extractor, n syntax.Node) graph.ExprID
}

// User records what a node refers to. It runs after the walk, parents first.
type User interface {
	Use(x *Extractor, n syntax.Node)
}

// Pattern hands the parts of a value to the names that a node binds.
type Pattern interface {
	Destructure(x *Extractor, n syntax.Node, value Lazy, bind Binder)
}

// Expecter gives the type that a node expects of its child, which types a lambda's parameters.
type Expecter interface {
	Expect(x *Extractor, n, child syntax.Node) graph.ExprID
}

// Tester reports what a condition proves about types when it has the given outcome.
type Tester interface {
	Test(x *Extractor, n syntax.Node, outcome bool, prove Proof)
}

// ParameterRule reads the parameters that one child of a parameter list declares.
type ParameterRule interface {
	Parameters(x *Extractor, n syntax.Node) []Parameter
}

// DeclareFunc is a function as a Declarer.
type DeclareFunc func(x *Extractor, n syntax.Node)

// Declare calls f.
func (f DeclareFunc) Declare(x *Extractor, n syntax.Node) { f(x, n) }

// ExprFunc is a function as an Evaluator.
type ExprFunc func(x *Extractor, n syntax.Node) graph.ExprID

// Expr calls f.
func (f ExprFunc) Expr(x *Extractor, n syntax.Node) graph.ExprID { return f(x, n) }

// UseFunc is a function as a User.
type UseFunc func(x *Extractor, n syntax.Node)

// Use calls f.
func (f UseFunc) Use(x *Extractor, n syntax.Node) { f(x, n) }

// TestFunc is a function as a Tester.
type TestFunc func(x *Extractor, n syntax.Node, outcome bool, prove Proof)

// Test calls f.
func (f TestFunc) Test(x *Extractor, n syntax.Node, outcome bool, prove Proof) {
	f(x, n, outcome, prove)
}

// ExpectFunc is a function as an Expecter.
type ExpectFunc func(x *Extractor, n, child syntax.Node) graph.ExprID

// Expect calls f.
func (f ExpectFunc) Expect(x *Extractor, n, child syntax.Node) graph.ExprID { return f(x, n, child) }

// PatternFunc is a function as a Pattern.
type PatternFunc func(x *Extractor, n syntax.Node, value Lazy, bind Binder)

// Destructure calls f.
func (f PatternFunc) Destructure(x *Extractor, n syntax.Node, value Lazy, bind Binder) {
	f(x, n, value, bind)
}
