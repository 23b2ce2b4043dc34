package ask

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"graph/graph"
	"graph/index"
)

const modules = 12

// writeModules saves modules so alike that their symbols tie in every ranking.
func writeModules(t testing.TB, root string, from, to int) {
	t.Helper()
	for i := from; i < to; i++ {
		text := fmt.Sprintf(`from step%02d import send_order as forward

class Order:
    def total(self, discount, currency):
        """Sum the prices of an order, für jeden Käufer."""
        return send_order(self)

def send_order(order):
    """Send an order to the warehouse."""
%s    return forward(order)
`, (i+1)%modules, strings.Repeat("    order.total(1, 2)\n", 30))
		if err := os.WriteFile(filepath.Join(root, fmt.Sprintf("step%02d.py", i)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// withGraph indexes the modules in batches, the last ones first, and lends the graph.
func withGraph(t testing.TB, batch int, use func(g *graph.Graph, root string)) {
	t.Helper()
	project, err := index.ProjectAt(t.TempDir(), "")
	for end := modules; end > 0 && err == nil; end -= batch {
		writeModules(t, project.Root, end-batch, end)
		_, err = index.Update(t.Context(), project, index.Options{NoViz: true})
	}
	if err == nil {
		err = index.Read(t.Context(), project, index.ReadOptions{}, func(g *graph.Graph) error {
			use(g, project.Root)
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
}

var questions = []string{
	"sum the prices of an order", "how does Order.total end up in the warehouse", "send_order", "step03.py",
	"who calls total", "what breaks if I change send_order", "what is this project", "für Käufer", "zebra crossing",
	"how does step00.send_order reach step09.send_order", "where is send_order used to sum prices", "???",
	"Order.total step04.send_order", "Totals are wrong\nFile \"/srv/step03.py\", line 20, in send_order\n\x00caf\xe9",
}

func TestAnswersKeepWithinTheBudget(t *testing.T) {
	withGraph(t, modules, func(g *graph.Graph, root string) {
		rapid.Check(t, func(t *rapid.T) {
			options := Options{
				Root: root, Budget: rapid.IntRange(MinBudget, 900).Draw(t, "budget"),
				Depth: rapid.IntRange(0, 4).Draw(t, "depth"), DFS: rapid.Bool().Draw(t, "dfs"),
			}
			answer, err := Question(g, rapid.SampledFrom(questions).Draw(t, "question"), options)
			if err != nil {
				t.Fatal(err)
			}
			if text := answer.Text(); text == "" || len(text) > options.Budget*BytesPerToken ||
				!utf8.ValidString(text) {
				t.Fatalf("an answer of %d bytes:\n%s", len(text), text)
			}
		})
	})
}

func TestAnswersDoNotDependOnTheOrderOfIndexing(t *testing.T) {
	answers := map[string]string{}
	for _, batch := range []int{modules, 2} {
		withGraph(t, batch, func(g *graph.Graph, root string) {
			for _, question := range questions {
				answer, err := Question(g, question, Options{Root: root})
				if err != nil {
					t.Fatal(err)
				}
				// Communities are kept steady across updates, so they do depend on it.
				if first, ok := answers[question]; ok && first != answer.Text() && answer.Kind != Overview &&
					answer.Kind != Name {
					t.Errorf("%q after one build:\n%s\nafter updates:\n%s", question, first, answer.Text())
				}
				answers[question] = answer.Text()
			}
		})
	}
}
