package lang

import (
	"io/fs"
	"testing"

	"graph/graph/link/keys"
)

func TestEveryFileOfCrossingRulesIsValid(t *testing.T) {
	files, _ := fs.Glob(crossingFiles, "*/crossings/*.yaml")
	if len(files) == 0 {
		t.Fatal("no rules are embedded")
	}
	for _, file := range files {
		text, _ := crossingFiles.ReadFile(file)
		if err := new(keys.Rules).Add(string(text)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}
