package outline

import "testing"

func TestAFrontFileIsOneOnlyInItsOwnLanguage(t *testing.T) {
	for name, want := range map[string]bool{"mod.rs": true, "index.ts": true, "doc.go": true, "mod.c": false, "index.h": false, "lib.py": false} {
		if got := isFrontFile(name); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
