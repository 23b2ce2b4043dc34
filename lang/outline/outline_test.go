package outline

import (
	"errors"
	"math/rand/v2"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"graph/graph"
	"graph/parse/syntax"
)

func TestTablesAreSound(t *testing.T) {
	for _, l := range Languages {
		table := loadTable(&l.Language)
		for _, lexer := range table.Lexers {
			if _, err := lexer.spans("a", time.Now().Add(time.Hour)); err != nil {
				t.Errorf("%s: %v", l.Name, err)
			}
		}
		for _, rule := range table.Declarations {
			if _, known := graph.ParseKind(rule.Kind); !known && rule.Kind != "" {
				t.Errorf("%s: unknown kind %s", l.Name, rule.Kind)
			}
			if !(words{"", "braces", "statement", "line", "layout", "brackets", "scope", "rest"}).has(rule.End) {
				t.Errorf("%s: unknown end %s", l.Name, rule.End)
			}
		}
		for name := range table.Flags {
			if flagNames[name] == 0 {
				t.Errorf("%s: unknown flag %s", l.Name, name)
			}
		}
	}
}

func TestALexerStopsAtItsDeadline(t *testing.T) {
	if _, err := loadTable(&Languages[0].Language).scan(".cls", "class A {}", time.Time{}); !errors.Is(err, syntax.ErrTimeLimit) {
		t.Errorf("got %v", err)
	}
}

func TestDeclarationsSpanTheirBodies(t *testing.T) {
	for name, text := range map[string]string{
		"a.apex": "class A {\n@Future\nvoid f() { if (a) { } }\n\n}",
		"a.erl":  "\nf(1) -> a;\nf(_) -> X#r.b.\ng() -> b.",
		"a.f90":  "\nsubroutine f\nend\nsubroutine g\nend",
		"a.hs":   "\nf :: Int\nf = 1\ng = 2",
		"a.jl":   "\nf(x) = begin x[end]\nend\ng(x) = 1",
		"a.pas":  "\nprocedure f; begin try a; finally b; end;\nend;\nprocedure g; begin end;",
		"a.pl":   "\nsub f { '}';\n}\nsub g { }",
		"a.ps1":  "\nfunction f { \"$('}')\"\n}\nfunction g { }",
		"a.r":    "\nf <- function(x) x +\n1\ng <- function() 1",
		"a.sol":  "\nfunction f() { '}';\n}\nfunction g() { }",
		"a.sv":   "\ntask f; begin end\nendtask\ntask g; endtask",
		"a.zig":  "\nfn f() struct { a: u8 } {\n}\nfn g() void { }",
	} {
		var spans [][2]uint32
		for _, n := range factsOf(t, name, text).Nodes {
			if n.Name == "f" {
				spans = append(spans, [2]uint32{n.FirstLine, n.LastLine})
			}
		}
		if !reflect.DeepEqual(spans, [][2]uint32{{2, 3}}) {
			t.Errorf("%s: f spans %v", name, spans)
		}
	}
}

func TestEndlessNestingIsRead(t *testing.T) {
	for _, l := range Languages {
		for _, piece := range []string{"f(", "fn f() {", "function f(x) begin ", "a.", "'", "sub a {", "procedure a; "} {
			name := "a" + l.Extensions[0]
			if facts := factsOf(t, name, strings.Repeat(piece, 150)); facts.Nodes[0].Kind != graph.KindFile {
				t.Errorf("%s: %s gives no file", name, piece)
			}
		}
	}
}

func TestAnyRunOfATablesWordsIsRead(t *testing.T) {
	for _, l := range Languages {
		vocabulary := []string{"a", "B", "a", "'s'", `"s.zig"`, "1", "\n", "\n", "(", ")", "()", "{", "}", ",", ";"}
		table := loadTable(&l.Language)
		patterns := slices.Concat(table.Locals, table.Aliases, table.Exports, table.Bases, table.Calls)
		for _, rule := range table.Declarations {
			patterns = append(patterns, rule.Match, rule.Until)
		}
		for _, rule := range table.Imports {
			patterns = append(patterns, rule.Match)
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 200 {
			var text []string
			for range 6 { // patterns, with other words in some of their places
				for _, e := range patterns[random.IntN(len(patterns))] {
					choices := e.choices
					if choices == nil || random.IntN(8) == 0 {
						choices = vocabulary
					}
					text = append(text, choices[random.IntN(len(choices))])
				}
			}
			source := strings.Join(text, " ")
			for i, n := range factsOf(t, "a"+l.Extensions[0], source).Nodes {
				if n.Start > n.End || int(n.End) > len(source) || i > 0 && int(n.Parent) >= i {
					t.Fatalf("%s: misplaced node %+v in\n%s", l.Name, n, source)
				}
			}
		}
	}
}

func factsOf(t *testing.T, name, text string) *graph.Facts {
	t.Helper()
	for _, l := range Languages {
		if words(l.Extensions).has(path.Ext(name)) {
			facts, err := l.Reader.Extract(name, []byte(text))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			return facts
		}
	}
	t.Fatalf("no language reads %s", name)
	return nil
}
