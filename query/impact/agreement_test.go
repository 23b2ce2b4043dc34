package impact_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"graph/graph"
	"graph/index"
	"graph/query/impact"
	"graph/query/reach"
)

var (
	corpus = flag.String("corpus", "", "a `folder` of real code to check in place of random programs")
	sample = flag.Int("sample", 300, "about how many functions of the corpus to check")
)

// randomProgram writes modules that inherit from, call and import those before them, and a few tests.
func randomProgram(rng *rand.Rand) map[string]string {
	const modules = 6
	files := map[string]string{}
	var imports strings.Builder
	statement := func(limit int, inClass bool) string {
		m, method := rng.IntN(limit+1), "abc"[rng.IntN(3)]
		forms := []string{
			"pass", "pass", fmt.Sprintf("f%d(0)", m), fmt.Sprintf("C%d()", m), fmt.Sprintf("C%d().%c(0)", m, method),
			fmt.Sprintf("print(C%d)", m), fmt.Sprintf("print(f%d)", m), fmt.Sprintf("C%d.%c(x, 0)", m, method),
			fmt.Sprintf("x.f%d(0)", m),
		}
		if inClass {
			forms = append(forms, fmt.Sprintf("self.%c(0)", method), fmt.Sprintf("super().%c(0)", method))
		}
		return forms[rng.IntN(len(forms))]
	}
	module := func(code string) string {
		for m := range modules {
			for _, name := range []string{fmt.Sprint("C", m), fmt.Sprint("f", m)} {
				declared := strings.Contains(code, "class "+name) || strings.Contains(code, "def "+name)
				if strings.Contains(code, name) && !declared {
					fmt.Fprintf(&imports, "from m%d import %s\n", m, name)
				}
			}
		}
		defer imports.Reset()
		return imports.String() + code
	}
	for m := range modules {
		base := "object"
		if m > 0 && rng.IntN(4) > 0 {
			base = fmt.Sprint("C", rng.IntN(m))
		}
		code := fmt.Sprintf("class C%d(%s):\n    pass\n", m, base)
		for _, method := range []string{"a", "b", "c", "__init__", "__len__"} {
			if rng.IntN(2) == 0 {
				code += fmt.Sprintf("    def %s(self, x=0): %s\n", method, statement(m, true))
			}
		}
		code += fmt.Sprintf("def f%d(x): %s\n", m, statement(m, false))
		if rng.IntN(4) == 0 {
			code += statement(m, false) + "\n"
		}
		files[fmt.Sprintf("m%d.py", m)] = module(code)
	}
	files["test_all.py"] = module("def test_one(x): " + statement(modules-1, false) + "\n")
	files["conftest.py"] = module("def fixture(x): " + statement(modules-1, false) + "\n")
	return files
}

var functionName = regexp.MustCompile(`\bf\d`)

func TestAffectedAgreesWithUntested(t *testing.T) {
	if *corpus != "" {
		expectAgreement(t, *corpus, *sample)
		return
	}
	// Each program has a folder of its own, and all are in one graph, because a build costs more than the checks.
	root := t.TempDir()
	for seed := range uint64(30) {
		folder := fmt.Sprint("p", seed)
		if err := os.Mkdir(filepath.Join(root, folder), 0o777); err != nil {
			t.Fatal(err)
		}
		for name, text := range randomProgram(rand.New(rand.NewPCG(seed, 0))) {
			text = strings.ReplaceAll(text, "from m", "from "+folder+".m")
			text = functionName.ReplaceAllString(text, "${0}_"+folder)
			if err := os.WriteFile(filepath.Join(root, folder, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	expectAgreement(t, root, 0)
}

// expectAgreement checks that a function has a test to run only if it is reached, and some test if it is.
func expectAgreement(t *testing.T, root string, sample int) {
	project, err := index.ProjectAt(root, filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	// A test that only imports or overrides a function depends on it, and does not run it.
	runs := func(test impact.Reached) bool {
		return !slices.ContainsFunc(test.Chain, func(s impact.Step) bool {
			return slices.Contains([]string{"imports", "overrides", "implements"}, s.Relation)
		})
	}
	err = index.Read(t.Context(), project, index.ReadOptions{}, func(g *graph.Graph) error {
		d, counts := graph.NewDense(g.Source), map[reach.State]int{}
		states := reach.FromTests(d)
		var functions []int32
		for node := range int32(len(d.Nodes)) {
			n := d.Nodes[node]
			if d.IsProduction(node) && n.Kind.IsCallable() && !n.Flags.Has(graph.Abstract|graph.Local) {
				functions = append(functions, node)
			}
		}
		for i, node := range functions {
			if sample > 0 && i%(1+len(functions)/sample) != 0 {
				continue
			}
			report := impact.Of(g, []graph.NodeID{d.ID(node)}, impact.Options{})
			counts[states[node]]++
			if states[node] == reach.Unreached && slices.ContainsFunc(report.Tests.Items, runs) {
				t.Errorf("%s is untested, but:\n%s", d.PublicID(node), report.Head(2).TestsText())
			}
			if states[node] != reach.Unreached && report.Tests.Total+report.PossibleTests.Total == 0 {
				t.Errorf("%s is reached, but has no test", d.PublicID(node))
			}
		}
		if t.Logf("functions by state: %v", counts); sample == 0 && len(counts) < 3 {
			t.Error("the programs do not show every state")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
