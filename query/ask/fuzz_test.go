package ask

import (
	"testing"
	"unicode/utf8"

	"graph/graph"
)

// FuzzQuestion checks that any question is refused, or answered in valid text within its budget.
func FuzzQuestion(f *testing.F) {
	for _, question := range questions {
		f.Add(question)
	}
	for _, question := range []string{`where is "an order" sent`, "path from `Order.total` to send_order()",
		"step01.py:7", "what breaks if I change step02.py"} {
		f.Add(question)
	}
	withGraph(f, modules, func(g *graph.Graph, root string) {
		f.Fuzz(func(t *testing.T, question string) {
			const budget = 400
			answer, err := Question(g, question, Options{Root: root, Budget: budget})
			if err != nil {
				return
			}
			if text := answer.Text(); len(text) > budget*BytesPerToken || !utf8.ValidString(text) {
				t.Errorf("%q gives %d bytes:\n%s", question, len(text), text)
			}
		})
	})
}
