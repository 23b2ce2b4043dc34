package impact_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/query/impact"
)

// allocatedFor is the work of tracing a change to a whole line of subclasses, in bytes allocated.
func allocatedFor(t *testing.T, subclasses int) uint64 {
	t.Helper()
	var code, tests strings.Builder
	code.WriteString("class T0:\n    def m(self): pass\n")
	tests.WriteString("from line import *\ndef test_last(): f1()\nclass Base0: pass\n")
	for i := 1; i <= subclasses; i++ {
		fmt.Fprintf(&code, "class T%d(T%d):\n    def m(self): super().m()\n    def k(self): self.m()\n", i, i-1)
		fmt.Fprintf(&code, "def f%d(): T%[1]d().m()\n", i)
		fmt.Fprintf(&tests, "class Base%d(Base%d): subject = T0()\n", i, i-1)
	}
	project, err := index.ProjectAt(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"line.py": code.String(), "test_line.py": tests.String()} {
		if err := os.WriteFile(filepath.Join(project.Root, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var before, after runtime.MemStats
	err = index.Read(t.Context(), project, index.ReadOptions{}, func(g *graph.Graph) error {
		runtime.ReadMemStats(&before)
		report := impact.Of(g, query.Candidates(g, "line.py"), impact.Options{})
		runtime.ReadMemStats(&after)
		if !strings.Contains(report.TestsText(), "test_last") {
			t.Errorf("the test is not reached:\n%s", report.Text())
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return after.TotalAlloc - before.TotalAlloc
}

func TestWorkGrowsWithALineOfSubclassesAndNoFaster(t *testing.T) {
	if short, long := allocatedFor(t, 400), allocatedFor(t, 1600); long > 6*short {
		t.Errorf("four times the subclasses take %d times the work", long/short)
	}
}
