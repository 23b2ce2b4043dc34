// Package ask answers a question in plain words. A structural question gets
// the exact answer of package query. Any other gets the best matches of
// package search, joined by their call paths and fitted to a budget.
package ask

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

const (
	// DefaultBudget is in tokens.
	DefaultBudget = 2000
	// MinBudget holds little more than the line that says that the answer was cut.
	MinBudget = 20
	// MaxQuestion is the longest question, in bytes. It leaves room for a stack trace.
	MaxQuestion = 8000
	// BytesPerToken is low for English, since paths and identifiers split into many tokens.
	BytesPerToken = 3
)

// Options shape an answer. The zero value of each is its default.
type Options struct {
	// Root is the tree from which source is read. Without it, no source is shown.
	Root string
	// Budget bounds the answer's text, in tokens.
	Budget int
	// Depth is how many calls away from a match the answer may go.
	Depth int
	// DFS follows one chain of calls as far as it goes, in place of several short ones.
	DFS bool
	// Context names the relations to follow, in our words or in graphify's.
	Context []string
	// In keeps the matches within these files or folders, given from the root.
	In []string
}

// UsageError says that a question or an option cannot be used.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// ExitCode is the status of a command that ends with this error.
func (UsageError) ExitCode() int { return 2 }

// session is the work on one question.
type session struct {
	g         *graph.Graph
	options   Options
	scope     search.Options
	relations []graph.Relation
	ranking   *search.Ranking
	answer    *Answer
}

// Question answers a question. A question that nothing fits is no error: the answer says so.
func Question(g *graph.Graph, question string, options Options) (*Answer, error) {
	s, err := newSession(g, question, options)
	if err != nil {
		return nil, err
	}
	if !s.answerRoutes(question) && !s.answerExactly(question) {
		s.answerBySearch(question)
	}
	s.answer.clip(s.room())
	return s.answer, nil
}

// Check refuses a question that is empty, too long or not text. It needs no graph.
func Check(question string) error {
	switch {
	case len(question) > MaxQuestion:
		return UsageError(fmt.Sprintf("the question has %d bytes and the limit is %d; ask in a sentence or two", len(question), MaxQuestion))
	case !utf8.ValidString(question) || strings.ContainsFunc(question, isBinary):
		return UsageError("the question is not text; ask in words, or name a symbol or a file")
	case strings.TrimSpace(question) == "":
		return UsageError("the question is empty; ask in words, or name a symbol or a file")
	}
	return nil
}

func isBinary(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) && r != '\x1b' }

func newSession(g *graph.Graph, question string, options Options) (*session, error) {
	options.Budget = min(cmp.Or(options.Budget, DefaultBudget), 1<<24)
	if err := Check(question); err != nil {
		return nil, err
	}
	if options.Budget < MinBudget {
		return nil, UsageError(fmt.Sprintf("the budget must be at least %d tokens", MinBudget))
	}
	if options.Depth < 0 {
		return nil, UsageError("the depth cannot be negative")
	}
	s := &session{g: g, options: options, answer: &Answer{Kind: Search, Matches: []query.Symbol{}}}
	for _, in := range options.In {
		if len(query.FilesUnder(g, in)) == 0 {
			return nil, UsageError(fmt.Sprintf("no indexed file is in %q", in))
		}
		s.scope.In = append(s.scope.In, query.CleanPath(in))
	}
	for _, context := range options.Context {
		relations, err := relationsOf(context)
		if err != nil {
			return nil, err
		}
		s.relations = append(s.relations, relations...)
	}
	return s, nil
}

func relationsOf(context string) ([]graph.Relation, error) {
	switch context {
	case "call", "calls":
		return []graph.Relation{graph.Calls, graph.Instantiates}, nil
	case "import", "export":
		return []graph.Relation{graph.Imports}, nil
	case "field", "parameter_type", "return_type", "generic_arg", "attribute":
		return []graph.Relation{graph.References}, nil
	}
	if relation, ok := graph.ParseRelation(context); ok {
		return []graph.Relation{relation}, nil
	}
	return nil, UsageError(fmt.Sprintf("unknown context %q; use call, import, references, inherits, implements or another relation", context))
}

// room is the budget in bytes.
func (s *session) room() int { return s.options.Budget * BytesPerToken }

func (s *session) notef(format string, args ...any) {
	s.answer.Notes = append(s.answer.Notes, fmt.Sprintf(format, args...))
}
