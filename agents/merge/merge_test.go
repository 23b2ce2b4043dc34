package merge

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
)

var (
	server = Slot{Member, []string{"mcpServers", "graph"}}
	hook   = Slot{Item, []string{"hooks", "SessionStart", "graph orient"}}
	table  = Slot{TOML, []string{"mcp_servers", "graph"}}
	prose  = Slot{Format: Markdown}
)

func pieceFor(slot Slot) string {
	switch slot.Format {
	case TOML:
		return "[mcp_servers.graph]\ncommand = \"graph\"\n"
	case Markdown:
		return "## Graph\n\nAsk first.\n"
	default:
		return `{"command":"graph orient","args":["a"]}`
	}
}

// roundTrip adds pieces, reads them back, and removes them in reverse order.
func roundTrip(t *testing.T, original string, slots ...Slot) {
	t.Helper()
	text, undos := original, make([]Undo, len(slots))
	var err error
	for i, slot := range slots {
		if text, undos[i], err = slot.Put(text, pieceFor(slot)); err != nil {
			t.Fatalf("put into %q: %v", original, err)
		}
	}
	if json.Valid([]byte(original)) && !json.Valid([]byte(text)) {
		t.Fatalf("strict JSON %q became %q", original, text)
	}
	merged := text
	for i := len(slots) - 1; i >= 0; i-- {
		if got, found, err := slots[i].Get(text); err != nil || !found ||
			got != slots[i].Canonical(pieceFor(slots[i])) {
			t.Fatalf("get from %q = %q, %v, %v", text, got, found, err)
		}
		if text, err = slots[i].Remove(text, undos[i]); err != nil {
			t.Fatal(err)
		}
	}
	if text != original {
		t.Fatalf("%q became %q, then %q", original, merged, text)
	}
}

func TestTextComesBack(t *testing.T) {
	for _, text := range []string{"", "\n", "# a", "# a\n", "# a\n\n\n", "# a\r\n# b", bom +
		"# a\r\n", bom, "# a\r\n# b\n"} {
		roundTrip(t, text, prose)
		roundTrip(t, text, table)
	}
	roundTrip(t, "# caf\xe9\n", prose)
	roundTrip(t, "[mcp_servers.other]\ncommand = 'x' # mine", table)
}

func TestRandomJSONComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 3000 {
		strict := random.IntN(2) == 0
		gap := func() string {
			if strict {
				return pick("", " ", "\n", "\n\t", "\r\n    ")
			}
			return pick("", " ", "\n  ", " // a, } \n", "/* // */", "\r\n// b\r\n")
		}
		list := func(open, closing string, entries ...string) string {
			var kept []string
			for _, e := range entries {
				if random.IntN(3) > 0 {
					kept = append(kept, gap()+e+gap())
				}
			}
			body := strings.Join(kept, ",")
			if !strict && body != "" {
				body += pick("", ",")
			}
			return open + body + gap() + closing
		}
		text := pick("", bom) + gap() + list("{", "}",
			`"mcpServers":`+list("{", "}", `"a":{"url":"http://x"}`, `"b":"//"`),
			`"hooks":`+list("{", "}", `"SessionStart":`+list("[", "]", `{"command":"x"}`, "1"), `"Stop":[]`),
			`"z":null`) + gap()
		roundTrip(t, text, server, hook)
	}
	for _, text := range []string{"", " \n", "{} // end"} {
		roundTrip(t, text, server, hook)
	}
}

func TestPutFollowsTheLayout(t *testing.T) {
	got, _, _ := server.Put("{\n\t\"a\": 1 // one\n}\n", `{"x":1}`)
	want := "{\n\t\"a\": 1, // one\n\t\"mcpServers\": {\n\t\t\"graph\": {\n\t\t\t\"x\": 1\n\t\t}\n\t}\n}\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRemoveKeepsWhatCameLater(t *testing.T) {
	for _, c := range []struct {
		slot       Slot
		text, want string
	}{
		{server, `{"mcpServers":{"graph":{},"b":1}}`, `{"mcpServers":{"b":1}}`},
		{server, `{"mcpServers":{"graph":{}},"b":1}`, `{"b":1}`},
		{server, "{\"mcpServers\":{ // c\n\"graph\":{},\"b\":1}}", "{\"mcpServers\":{ // c\n\"b\":1}}"},
		{prose, "a\n<!-- graph:start -->\nx\n<!-- graph:end -->\nb\n", "a\nb\n"},
	} {
		if got, err := c.slot.Remove(c.text, Undo{Made: 2}); err != nil || got != c.want {
			t.Errorf("%q gave %q, %v; want %q", c.text, got, err, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		slot       Slot
		text, want string
	}{
		{server, "{\n\"a\": }", "line 2"},
		{server, `{"mcpServers":[]}`, "/mcpServers is not an object"},
		{hook, `{"hooks":{"SessionStart":{}}}`, "not an array"},
		{prose, "\xff\xfea\x00", "UTF-16"},
		{prose, "<!-- graph:start -->\n", "graph:end"},
		{table, "a = 1\nb = \n", "line 2"},
		{table, "[mcp_servers.\"graph\"]\ncommand = 'x'\n", "its own"},
		{table, "mcp_servers = { a = { command = 'x' } }\n", "cannot take"},
	} {
		_, _, err := c.slot.Get(c.text)
		if err == nil {
			_, _, err = c.slot.Put(c.text, pieceFor(c.slot))
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: error %v, want %q", c.text, err, c.want)
		}
	}
}
