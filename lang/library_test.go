package lang

import (
	"path/filepath"
	"testing"
)

// A fault in a library.txt would stop the first build that links its language.
func TestEveryLibraryFileDecodes(t *testing.T) {
	decoded := 0
	for _, l := range All {
		if l.Rules != nil && l.Rules.Library.Declarations != nil && l.Rules.Library.Declarations() != nil {
			decoded++
		}
	}
	if files, _ := filepath.Glob("*/library.txt"); len(files) == 0 || decoded < len(files) {
		t.Errorf("%d languages have declarations, for the files %v", decoded, files)
	}
}
