package routes

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEveryDataFileDecodesStrictly(t *testing.T) {
	files, _ := filepath.Glob("../../lang/*/routes.yaml")
	if len(files) == 0 {
		t.Fatal("no data files")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err == nil {
			err = new(family).decode(string(text))
		}
		if err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestMistakesInDataAreErrors(t *testing.T) {
	for _, text := range []string{
		"hint: [app]", "syntax: [{is: cal}]", "frameworks: [{calls: [{does: mounts}]}]",
		"frameworks: [{calls: [{path: {at: first}}]}]",
	} {
		if new(family).decode(text) == nil {
			t.Errorf("%s is accepted", text)
		}
	}
}
