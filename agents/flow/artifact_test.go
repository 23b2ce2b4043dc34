package flow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"graph/agents/catalog"
)

func TestInvisibleCharactersChangeNoVerdict(t *testing.T) {
	const report = "<>---<>\n<>status:_passed<>_\n---\n<>##_Test_results<>\nAll 12 pass.\n"
	step := &catalog.Step{Pass: []string{"passed"}, Sections: []string{"Test results"}}
	it := &Item{root: t.TempDir()}
	for _, space := range []string{" ", "\t", "\u00a0", "\u202f", "\u2003", "\u3000"} {
		for _, hidden := range []string{"", "\u200b", "\u200d", "\u200e",
			"\u2060", "\u00ad", "\ufeff", "\ufe0f", "\x7f"} {
			text := strings.NewReplacer("_", space, "<>", hidden).Replace(report)
			if err := os.WriteFile(filepath.Join(it.root, "test.md"), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
			if state, reason := it.evaluate(step, "test.md"); state != Passed {
				t.Errorf("%+q is %s: %s", text, state, reason)
			}
		}
	}
}
