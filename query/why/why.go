// Package why shows how the linker resolved the calls of a symbol or a line, or where it lost them.
package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link"
	"graph/lang"
	"graph/query"
)

// Answer lists the references of a symbol, in source order.
type Answer struct {
	Symbol     query.Symbol          `json:"symbol"`
	References query.List[Reference] `json:"references"`
	// Unfinished says that linking the file ran out of its budget.
	Unfinished bool `json:"unfinished,omitempty"`
}

// Reference is one call or other use.
type Reference struct {
	Line uint32 `json:"line"`
	Name string `json:"name,omitempty"`
	// Outcome is the relation of its edges, "external" or "unresolved".
	Outcome  string         `json:"outcome"`
	Inferred bool           `json:"inferred,omitempty"`
	Targets  []query.Symbol `json:"targets,omitempty"`
	Steps    []link.Step    `json:"steps"`
}

// Explain traces the calls within a symbol or, given a line that does not declare it, all references on that line.
func Explain(g *graph.Graph, id graph.NodeID, line uint32, limit int) *Answer {
	const mostSteps = 20
	answer, n := &Answer{Symbol: query.Describe(g, id)}, g.Node(id)
	var traces []link.Trace
	if id.File() != graph.Outside {
		var finished bool
		traces, finished = link.New(g, lang.Rules).Trace(id.File(), func(ref graph.Ref) bool {
			if line != 0 && (line != n.Line || n.Kind == graph.KindFile) {
				return ref.Line == line
			}
			return ref.Relation != graph.References && n.FirstLine <= ref.Line && ref.Line <= n.LastLine
		})
		answer.Unfinished = !finished
	}
	slices.SortStableFunc(traces, func(a, b link.Trace) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Expr, b.Expr)) // operands come first
	})
	answer.References = query.Capped(traces, limit, func(t link.Trace) Reference {
		steps := t.Steps[max(len(t.Steps)-mostSteps, 0):]
		r := Reference{Line: t.Line, Name: t.Name, Outcome: "unresolved", Steps: steps}
		if t.External {
			r.Outcome = "external"
		}
		for _, edge := range t.Edges {
			r.Targets = append(r.Targets, query.Describe(g, edge.To))
			r.Outcome, r.Inferred = t.Edges[0].Relation.String(), t.Edges[0].Confidence == graph.Inferred
		}
		return r
	})
	return answer
}

// Text shows each reference above its steps.
func (a *Answer) Text() string {
	var text strings.Builder
	text.WriteString(a.Symbol.String() + "\n")
	a.References.Write(&text, "Calls and other uses", Reference.text)
	if a.Unfinished {
		text.WriteString("Linking this file ran out of its budget of steps, so some of its edges are missing.\n")
	} else if a.References.Total == 0 {
		text.WriteString("No calls were read there.\n")
	}
	return text.String()
}

func (r Reference) text() string {
	text := fmt.Sprintf("line %d: %s", r.Line, r.Outcome)
	if len(r.Targets) == 0 && r.Name != "" {
		text += " " + query.Printable(r.Name)
	}
	for i, target := range r.Targets {
		text += strings.Repeat(",", min(i, 1)) + " " + target.Title()
	}
	if r.Inferred {
		text += " [inferred]"
	}
	for _, step := range r.Steps {
		text += "\n  " + query.Printable(step.Subject+" is "+step.Meaning)
	}
	return text
}
