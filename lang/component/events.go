package component

import (
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/lang/ecma"
	"graph/parse/extract"
)

// eventPrefix starts the names under which a component exports the code that sends each of its events.
const eventPrefix = "@"

// event is a name that a template sends or, with the tag of a component, handles.
type event struct {
	name    string
	tag     use
	handler use
}

// eventKey is the same for item-added and itemAdded.
func eventKey(name string) string { return eventPrefix + extract.PascalCase(name, "-") }

// rules are those of JavaScript, where a component has its events as members.
var rules = func() *eval.Rules {
	rules := *ecma.JavaScript.Rules
	member := rules.Members.Lookup
	rules.Members.Lookup = func(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
		if of.Is(eval.Symbol) && of.Index == 0 && strings.HasPrefix(r.Name, eventPrefix) {
			return s.OwnExport(of.Unit, r.Name).InferredIf(true)
		}
		return member(s, of, r)
	}
	return &rules
}()

func isEmitter(name string) bool { return extract.OneOf(name, "emit", "emits", "$emit", "dispatch") }

// linkEvents offers the events that the component sends, and leads from those of its children to their handlers.
func (m *template) linkEvents(x *extract.Extractor) {
	for i := range x.Tree.Len() {
		call := x.Tree.Node(i)
		if !call.Is("call_expression") {
			continue
		}
		// The object is the component or its context. Any other has events of its own.
		callee := call.Get("function")
		object, name := callee.Get("object").Text(), callee.Get("property").Or(callee).Text()
		if first := call.Get("arguments/0"); first.Is("string") && isEmitter(name) &&
			extract.OneOf(object, "", "this", "context", "ctx") {
			x.Export("", eventKey(extract.NameText(first)), x.Declared(x.OwnerAt(call)))
		}
	}
	for _, name := range m.sent {
		x.Export("", eventKey(name), x.Declared(x.File()))
	}
	for _, e := range m.handled {
		if child, handler := m.meaning(x, e.tag), m.meaning(x, e.handler); child != 0 && handler != 0 {
			pair := x.Binary(graph.OpPair, x.Member(child, eventKey(e.name)), handler)
			x.ReferFrom(x.File(), graph.Triggers, pair, m.lines.At(uint32(e.handler.at)))
		}
	}
}

// noteHandlers takes the uses in the value of an attribute for the handlers of an event, if its key binds one.
func (m *template) noteHandlers(tag use, key string, uses []use) {
	for _, prefix := range [...]string{"@", "v-on:", "on:"} {
		name, binds := strings.CutPrefix(key, prefix)
		if !binds {
			continue
		}
		name = name[:strings.IndexAny(name+".", ".|")] // without its modifiers
		for _, u := range uses {
			if u.called || len(uses) == 1 && !u.assigned {
				m.handled = append(m.handled, event{name: name, tag: tag, handler: u})
			}
		}
	}
}
