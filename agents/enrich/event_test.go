package enrich

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestNamesSoughtInAShell(t *testing.T) {
	for line, want := range map[string]string{
		`rg -n total src`: "total",
		`grep -rn -A 3 --include '*.py' "def total\|class Cart" . | head`: "total Cart",
		`cd shop && git grep -we total -e 'Cart\.add\(' 2>/dev/null`:      "total Cart.add",
		`rg -tpy -C3 '\b(total|price)\b'`:                                 "total price",
		`rg "func \(.*\) Total\(" -g '*.go'`:                              "Total",
		`false || /usr/bin/grep -r shop::total`:                           "shop::total",
		`rg "could not total"`:                                            "",
		`rg 'tot.*al'`:                                                    "",
		`go test 2>&1 | grep total`:                                       "",
		`echo "a; grep total"`:                                            "",
		"cat <<E\ngrep total\nE":                                          "",
		`graph grep total`:                                                "",
		`rg "total`:                                                       "",
		`git; cd; rg -e`:                                                  "",
	} {
		input, _ := json.Marshal(map[string]string{"command": line})
		if got := strings.Join(Event{Tool: "Bash", Input: input}.Search().Names(), " "); got != want {
			t.Errorf("%s seeks %q, want %q", line, got, want)
		}
	}
}

func TestSearchesElsewhereAreNotOurs(t *testing.T) {
	root := t.TempDir()
	for line, want := range map[string]bool{
		"rg total": true, "cd shop; rg total ../docs": true, "rg total ..": false, "rg total ~/lib": false,
		"rg total $GOROOT": false,
	} {
		if got := inShell(line, root).IsWithin(root, filepath.Clean); got != want {
			t.Errorf("%s: within is %v", line, got)
		}
	}
}
