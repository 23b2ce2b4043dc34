package library

import (
	"strings"
	"testing"
)

func TestADeclarationIsFoundOnlyByItsQualifiedName(t *testing.T) {
	prelude, err := Decode("type list<T>\n    get(): T\nmodule a.b, c\ntype Bag,\n    Box: list # two\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"a.b.Bag": true, "c.Box": true, "Bag": false, "a.Bag": false} {
		if got := prelude.Find(name).Method("get", 0) != nil; got != want {
			t.Errorf("%s has get: %v", name, got)
		}
	}
}

func TestAFaultyDeclarationIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"func f(T": "func f(T", "func f": "func f", "class A": "class A", "    get(): T": "get()",
		"type A: Missing": "Missing", "func f(): Lsit<T>": "Lsit",
	} {
		if _, err := Decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
