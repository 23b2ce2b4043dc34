package survey

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/query/reach"
	"graph/query/word"
)

// DeadCode is the production symbols that nothing uses, largest first.
type DeadCode struct {
	Private query.List[query.Symbol] `json:"private"`
	// Exported symbols may have users outside the project.
	Exported query.List[query.Symbol] `json:"exported"`
	// Doubtful counts the symbols left out because, though no edge leads to them, something may use them.
	Doubtful int `json:"doubtful"`
}

// Unused finds the symbols under a path that have no edge leading to them and
// whose name is written nowhere else in the tree.
func Unused(g *graph.Graph, path string, limit int) (*DeadCode, error) {
	files, err := filesIn(g, path)
	if err != nil {
		return nil, err
	}
	c := takeCensus(g, files)
	open := newOpenTypes(g, c.bases)
	unlinked := c.unlinked()
	candidates := query.Filter(unlinked, func(s symbol) bool { return !runsImplicitly(s) && !open.isHook(s) })
	dead := withoutHandedOver(g, withoutMentioned(g, candidates))
	private, exported := splitDead(dead)
	describe := func(s symbol) query.Symbol { return query.Describe(g, s.id()) }
	return &DeadCode{query.Capped(private, limit, describe), query.Capped(exported, limit, describe),
		len(unlinked) - len(dead)}, nil
}

// unlinked lists, file by file, the symbols that no edge leads to and that could be deleted.
func (c *census) unlinked() (symbols []symbol) {
	for _, file := range c.files {
		for i := 1; i < len(file.nodes); i++ {
			if s := file.symbol(uint32(i)); !s.has(used) && isDeletable(s.Node) {
				symbols = append(symbols, s)
			}
		}
	}
	return symbols
}

// isDeletable leaves out tests, fields, which serialisers read, what is needed as it stands, and what has no name.
func isDeletable(n *graph.Node) bool {
	named := query.Spelling(n) != "" && n.Name != graph.DefaultExport &&
		!strings.ContainsFunc(n.Name, func(r rune) bool { return !word.InIdentifier(r) && r != '#' })
	kind := n.Kind.IsType() && !n.Kind.IsInfrastructure() || n.Kind.IsCallable() ||
		n.Kind.IsData() && n.Kind != graph.Field
	return named && kind && !n.Flags.Has(graph.Local|graph.Entry|graph.Needed|graph.Test|graph.TestSupport)
}

// runsImplicitly reports whether a framework or the language may use a symbol without naming it.
func runsImplicitly(s symbol) bool {
	parent, exported := s.parent(), s.Flags.Has(graph.Exported)
	switch {
	case s.has(overriding | holdsMain), s.Flags.Has(graph.Decorated | graph.Callback), parent.Flags.Has(graph.Callback),
		reach.CalledByLibrary(s.file.File, s.Node):
		return true
	case strings.HasPrefix(s.Name, "__") && strings.HasSuffix(s.Name, "__"):
		return true
	// The only reason to export a method of a private type is an interface that it does not name.
	case s.Kind == graph.Method && exported && s.file.Has(graph.ImplicitInterfaces) && !token.IsExported(s.Qualified):
		return true
	// An interface of a script may merge with a library's of the same name.
	case s.Kind == graph.Interface && !exported && s.file.Has(graph.MergedInterfaces):
		return true
	}
	// Enumerations are iterated, the members of an object go wherever
	// the object is passed, and nested classes configure their owner.
	return parent.Kind == graph.Enum || parent.Kind.IsData() || parent.Kind.IsType() && !s.Kind.IsCallable() && exported
}

// splitDead sorts by size, and drops the members of what is dead as a whole.
func splitDead(dead []symbol) (private, exported []symbol) {
	isDead := map[symbol]bool{}
	for _, s := range dead {
		isDead[s] = true
	}
	slices.SortStableFunc(dead, func(a, b symbol) int { return query.LineCount(b.Node) - query.LineCount(a.Node) })
	for _, s := range dead {
		switch {
		case isDead[s.parent()]:
		case s.Flags.Has(graph.Exported):
			exported = append(exported, s)
		default:
			private = append(private, s)
		}
	}
	return private, exported
}

// Text lists the symbols with their sizes, and says what the lists rest on.
func (c *DeadCode) Text() string {
	var text strings.Builder
	row := func(s query.Symbol) string {
		return fmt.Sprintf("%s [%s]", s, query.Count(int(s.EndLine-s.Line)+1, "line"))
	}
	c.Private.Write(&text, "Unused and private, largest first", row)
	c.Exported.Write(&text, "Unused here but public, so other projects or a library may call them", row)
	if c.Private.Total+c.Exported.Total == 0 {
		text.WriteString("No unused symbol found.\n")
	}
	if c.Doubtful > 0 {
		fmt.Fprintf(&text, "Left out: %s with no resolved use, but decorated, overriding, "+
			"possibly a library's hook, or named elsewhere in the project.\n", query.Count(c.Doubtful, "symbol"))
	}
	return text.String()
}
