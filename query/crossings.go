package query

import (
	"fmt"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/crossings"
)

// Crossing is a use of an endpoint, and one of the things that provide it.
type Crossing struct {
	Kind string `json:"kind"`
	Key  string `json:"key"`
	From Symbol `json:"from"`
	// Site is the file and line of the use.
	Site string `json:"site"`
	// To is absent if the use is unresolved.
	To *Symbol `json:"to,omitempty"`
}

// CrossingOptions choose crossings.
type CrossingOptions struct {
	Kind string
	// Words must each be in the key, or in the path of the file that uses it.
	Words      []string
	Unresolved bool
	Limit      int
}

// CrossingList is the crossings of a project, by file and line.
type CrossingList struct {
	Crossings List[Crossing] `json:"crossings"`
	// Unresolved counts the chosen uses that lead nowhere, unless it is those that are listed.
	Unresolved int `json:"unresolved,omitempty"`
}

// Crossings lists the uses of endpoints that were joined to a provider, or those that were not.
func Crossings(g *graph.Graph, options CrossingOptions) *CrossingList {
	chosen := Filter(crossings.Uses(g.Source), func(use crossings.Use) bool {
		text := strings.ToLower(use.Key + " " + use.File.Path)
		return (options.Kind == "" || use.Kind == options.Kind) &&
			!slices.ContainsFunc(options.Words, func(word string) bool {
				return !strings.Contains(text, strings.ToLower(word))
			})
	})
	list := &CrossingList{}
	listed := Filter(chosen, func(use crossings.Use) bool { return (use.To == 0) == options.Unresolved })
	if !options.Unresolved {
		list.Unresolved = len(chosen) - len(listed)
	}
	list.Crossings = Capped(listed, options.Limit, func(use crossings.Use) Crossing {
		c := Crossing{Kind: use.Kind, Key: use.Key, From: Describe(g, use.From), Site: place(use.File.Path, use.Line)}
		if use.To != 0 {
			c.To = new(Describe(g, use.To))
		}
		return c
	})
	return list
}

// handlerOf takes a topic, which is no node, for a handler of it: the code that publishes it triggers each one.
func handlerOf(g *graph.Graph, topic string) (match Match, found bool) {
	var handlers []graph.NodeID
	for _, use := range crossings.Uses(g.Source) {
		if use.Kind == crossings.Event && use.Key == topic && use.To != 0 && !slices.Contains(handlers, use.To) {
			handlers = append(handlers, use.To)
		}
	}
	if len(handlers) == 0 {
		return Match{}, false
	}
	ids := Capped(handlers, DefaultLimit, func(id graph.NodeID) string { return Printable(g.PublicID(id)) })
	return Match{handlers[0], fmt.Sprintf("%q is an event, handled by %s", topic, strings.Join(ids.Items, ", "))}, true
}

// Text has a row for each crossing.
func (l *CrossingList) Text() string {
	var text strings.Builder
	if l.Crossings.Total == 0 {
		text.WriteString("No crossing fits.\n")
	}
	l.Crossings.Write(&text, "Crossings", func(c Crossing) string {
		row := fmt.Sprintf("%s %s: %s %s", c.Site, Printable(c.From.Name), c.Kind, Printable(c.Key))
		if c.To != nil {
			row += " -> " + c.To.Title()
		}
		return row
	})
	if l.Unresolved > 0 {
		fmt.Fprintf(&text, "%s could not be joined (--unresolved lists them).\n", Count(l.Unresolved, "use"))
	}
	return text.String()
}
