package routes_test

import (
	"fmt"
	"strings"
	"testing"

	"graph/lang"
)

// Definitions that each use the one before many times must not multiply.
func TestRepetitionIsBounded(t *testing.T) {
	var js, ruby strings.Builder
	js.WriteString("const app = require('express')()\nconst p0 = ''\n")
	ruby.WriteString("Rails.application.routes.draw do\nconcern(:c0) { get 'a' }\n")
	for i := 1; i <= 11; i++ {
		fmt.Fprintf(&js, "const p%d = `%s`\n", i, strings.Repeat(fmt.Sprintf("${p%d}", i-1), 20))
		fmt.Fprintf(&ruby, "concern(:c%d) { concerns %s }\n", i, strings.TrimSuffix(strings.Repeat(fmt.Sprintf(":c%d,", i-1), 20), ","))
	}
	for name, text := range map[string]string{"a.js": js.String() + "app.get(p11, f)", "config/routes.rb": ruby.String() + "concerns :c11\nend"} {
		facts, err := lang.Parse(name, []byte(text))
		if err != nil || len(facts.Routing.Endpoints) == 0 {
			t.Errorf("%s gave no route: %v", name, err)
		}
	}
}
