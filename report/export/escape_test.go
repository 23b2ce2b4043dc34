package export

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"
)

func TestJSONStringsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a"\\]{0,4}`).Draw(t, "start") + rapid.String().Draw(t, "rest")
		var back string
		if err := json.Unmarshal(append(appendEscaped([]byte{'"'}, text), '"'), &back); err != nil || back != text {
			t.Fatalf("%q reads back as %q, %v", text, back, err)
		}
	})
}

func TestTextStaysText(t *testing.T) {
	for _, c := range [][2]string{
		{string(appendNormal(nil, ".Caf\u00e9\"()")), `.cafe\"()`},
		{cypherString("a'}) DELETE n //\n\\u0027"), `'a\'}) DELETE n //\n\\\` + `u00750027'`},
		{dotString("a\"\\N\n&lt;\\"), `"a\"\\N &amp;lt;\\"`},
		{neo4jText("=1+1"), "'=1+1"},
		{neo4jText("@SUM(A1)"), "'@SUM(A1)"},
		{neo4jText("-2+cmd|' /C calc'!A0"), "'-2+cmd|' /C calc'!A0"},
		{neo4jText("@angular/core"), "@angular/core"},
		{neo4jText("+page.svelte:load"), "+page.svelte:load"},
		{neo4jText("==()"), "==()"},
		{neo4jText("a\nb"), `"a\nb"`},
		{string(appendXML(nil, `<a b="&">`)), "&lt;a b=&#34;&amp;&#34;&gt;"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
