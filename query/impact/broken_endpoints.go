package impact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"graph/graph"
	"graph/graph/crossings"
	"graph/query"
)

// client is a use of an endpoint, by what stays the same when lines move.
type client struct {
	node              graph.NodeID
	kind, key, detail string
}

func clientOf(c graph.Crossing[graph.NodeID]) client { return client{c.Node, c.Kind, c.Key, c.Detail} }

// servedClients lists those with a provider.
func servedClients(g *graph.Graph) map[client]bool {
	served := map[client]bool{}
	for _, use := range crossings.Uses(g.Source) {
		if use.Provider != 0 {
			served[clientOf(use.Crossing)] = true
		}
	}
	return served
}

func keyWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// losesWordOf reports whether a word of a key is rarer after the diff. If none is, its provider
// may only have moved to where no rule reads it.
func (c *comparison) losesWordOf(use graph.Crossing[graph.NodeID]) bool {
	if c.lostWords == nil {
		c.lostWords = map[string]int{}
		count := func(path string, text []byte, by int) {
			if text != nil {
				for _, word := range keyWords(path + " " + string(text)) {
					c.lostWords[word] += by
				}
			}
		}
		for _, e := range c.edits {
			count(e.Path, e.before.text, 1)
			count(e.Path, e.after.text, -1)
		}
	}
	key := graph.ReplaceHoles(graph.KeyName(use.Key), " ")
	if use.Kind == crossings.HTTP {
		key += " " + use.Detail
	}
	return slices.ContainsFunc(keyWords(key), func(word string) bool { return c.lostWords[word] > 0 })
}

// mayHaveLostEndpoints spares most diffs the joining of the earlier graph's crossings.
func (c *comparison) mayHaveLostEndpoints() bool {
	for _, e := range c.edits {
		if e.facts != nil && (e.facts.ChangesSchema() || len(e.facts.Routing.Endpoints)+len(e.facts.Routing.Wires) > 0) ||
			e.id != 0 && c.g.Files()[e.id].ChangesSchema {
			return true
		}
	}
	return slices.ContainsFunc(crossings.Uses(c.g.Source), func(use crossings.Use) bool {
		return use.Provider == 0 && (c.losesWordOf(use.Crossing) || c.editOf[use.FileID] != nil && use.Kind == event)
	})
}

const event = "event"

// checkEndpoints finds the clients that had a provider, are still written, and have none.
func (c *comparison) checkEndpoints() {
	served, past := servedClients(c.g), crossings.Uses(c.past.Whole.Source)
	for _, old := range past {
		if old.Provider == 0 || served[clientOf(old.Crossing)] || !c.exists(old.Node) {
			continue
		}
		b := Break{Rule: Endpoint, Cause: c.past.Whole.PublicID(old.Provider)}
		b.Reason = "uses the " + strings.Replace(old.Kind, crossings.HTTP, "route", 1) + " " + old.Label() + ", which is gone"
		if old.Kind == crossings.Table || old.Kind == crossings.Column {
			c.checkTable(old, b)
			continue
		}
		for _, use := range c.g.Links(old.FileID).Crossings {
			if !use.Provides && clientOf(use) == clientOf(old.Crossing) && (!use.Quiet || old.Kind == crossings.Setting) {
				b.unsure = !c.isSurelyGone(old, use)
				c.report(use.Node, use.Line, b)
			}
		}
		c.checkRenamedEvent(old, past)
	}
}

func (c *comparison) isSurelyGone(old crossings.Use, use graph.Crossing[graph.NodeID]) bool {
	switch {
	case old.File.Traits&graph.Generated != 0, use.Quiet, c.g.IsTest(use.Node) && c.isEdited(use.Node):
		return false // a test may now expect the failure
	case old.Kind == event: // nobody need listen, unless a listener has moved to another name
		return c.exists(old.Provider) && c.losesWordOf(use) && c.hasNewKey(old.Provider, true) != nil
	case old.Relation == graph.Injects || crossings.KindNamed(old.Kind).Relation == graph.Injects:
		return false
	case old.Kind == crossings.Setting:
		text := c.versionOf(old.FileID).lines(use.Line, use.Line)
		if c.editOf[old.Provider.File()] == nil || hasFallback().MatchString(text) || c.g.IsTest(use.Node) {
			return false
		}
	}
	if c.losesWordOf(use) {
		return true
	}
	// Or else the handler itself must be gone.
	handlers := query.Filter(c.past.Whole.OutHere(old.Provider), func(e graph.Edge) bool { return e.Relation == graph.HandledBy })
	return len(handlers) > 0 && !c.exists(handlers[0].To) && len(c.g.Named(c.past.Whole.Node(handlers[0].To).Name)) == 0
}

// hasFallback matches a line that reads a setting which need not be there.
var hasFallback = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`["'],|\$\{[^}]*:|\|\||\?\?|[=!]=|\b(if|unless|or|default|Default|unwrap_or\w*|orElse\w*)\b`)
})

// hasNewKey finds an event that a node provides or uses, and did not before.
func (c *comparison) hasNewKey(node graph.NodeID, provides bool) *graph.Crossing[graph.NodeID] {
	for _, now := range c.g.Links(node.File()).Crossings {
		same := func(old graph.Crossing[graph.NodeID]) bool { return clientOf(old) == clientOf(now) }
		if now.Node == node && now.Kind == event && now.Provides == provides && !graph.HasHole(now.Key) &&
			!slices.ContainsFunc(c.past.Stored.Links(node.File()).Crossings, same) {
			return &now
		}
	}
	return nil
}

// checkRenamedEvent reports a listener that still waits for the old name of what its only publisher sends.
func (c *comparison) checkRenamedEvent(old crossings.Use, past []crossings.Use) {
	if old.Kind != event || !c.exists(old.Provider) || c.isEdited(old.Provider) || !c.losesWordOf(old.Crossing) {
		return
	}
	renamed, now := c.hasNewKey(old.Node, false), crossings.Uses(c.g.Source)
	isHeard := func(use crossings.Use) bool {
		return use.Provider == old.Provider || use.Provider != 0 && clientOf(use.Crossing) == clientOf(*renamed)
	}
	if renamed != nil && !slices.ContainsFunc(now, isHeard) {
		c.report(old.Provider, c.g.Node(old.Provider).Line, Break{
			Rule: Endpoint, Cause: c.g.PublicID(old.Node),
			Reason: "waits for the event " + old.Label() + ", which is now sent as " + graph.KeyName(renamed.Key),
		})
	}
}

// checkTable reports code that names a table or column which the schema no longer has.
func (c *comparison) checkTable(old crossings.Use, b Break) {
	n, name := c.g.Node(old.Node), c.past.Whole.Node(old.Provider).Name
	if c.exists(old.Provider) || old.File.ChangesSchema || strings.Contains(strings.ToLower(old.File.Path), "migrat") ||
		old.Node.File() != old.FileID {
		return
	}
	v := c.versionOf(old.FileID)
	line, named := v.code.Find(v.byName[n.Qualified], map[string]bool{name: true})
	if b.unsure = c.isEdited(old.Node); b.unsure && !named {
		return
	}
	if !named {
		line = n.Line + max(old.Line, c.past.Whole.Node(old.Node).Line) - c.past.Whole.Node(old.Node).Line
	}
	// Only a migration drops for sure. A model that stood for a table may just have moved.
	b.unsure = b.unsure || !c.past.Whole.File(old.Provider).ChangesSchema
	c.report(old.Node, line, b)
}
