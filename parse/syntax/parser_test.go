package syntax

import (
	"errors"
	"testing"

	"github.com/smacker/go-tree-sitter/swift"
)

func TestAParseThatLoopsIsStoppedAndLeavesNoTrace(t *testing.T) {
	grammar := NewGrammar(swift.GetLanguage(), Filler{})
	var tree Tree
	if err := grammar.Parse([]byte("{c(){(){}\n"), &tree); !errors.Is(err, ErrTimeLimit) {
		t.Fatalf("got %v, want the time limit", err)
	}
	if err := grammar.Parse([]byte("func f() {}\n"), &tree); err != nil || tree.Node(1).Get("name").Text() != "f" {
		t.Errorf("the next file gives %v, %v", tree.Node(0), err)
	}
}
