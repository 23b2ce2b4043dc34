package lang

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/content"
)

var (
	sources = flag.String("sources", "", "read the files of this `folder` in place of the usual ones")
	breaks  = flag.Int("breaks", 40, "how many statements to break in each language")
	seed    = flag.Uint64("seed", 1, "what chooses the statements to break")
	misses  = flag.Bool("misses", false, "list each syntax error, and each break that does harm")
)

func TestCurrentSyntaxIsRead(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/current.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		if facts, err := Parse(file.Name, file.Data); err != nil || facts.ErrorLine > 0 {
			t.Errorf("%s has a syntax error (%v):\n%s", file.Name, err, file.Data)
		}
	}
}

// TestSyntaxErrors prints the share of files that have one. It only measures, so it needs -sources.
func TestSyntaxErrors(t *testing.T) {
	if *sources == "" {
		t.Skip("no -sources")
	}
	byLanguage := sourceFiles(t, *sources)
	for _, name := range slices.Sorted(maps.Keys(byLanguage)) {
		files, failed := byLanguage[name], 0
		for _, file := range files {
			if facts, err := Parse(file.Name, file.Data); err != nil {
				failed++
				miss("%s: %v", file.Name, err)
			} else if line := facts.ErrorLine; line > 0 {
				failed++
				miss("%s:%d: %.160s", file.Name, line, bytes.TrimSpace(bytes.Split(file.Data, []byte("\n"))[line-1]))
			}
		}
		fmt.Printf("| %s | %d files | %d with an error | %.2f%% |\n", name, len(files), failed, percent(failed, len(files)))
	}
}

// Breaking a statement must cost no symbol or reference outside it, and must add none.
func TestASyntaxErrorCostsOnlyItsStatement(t *testing.T) {
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	templates := filepath.Join(strings.TrimSpace(string(root)), "src/text/template")
	checkSurvival(t, sourceFiles(t, cmp.Or(*sources, templates)), 99)
	if *sources == "" {
		// The cases cover every language, but their files are so small that each loss is a large share.
		checkSurvival(t, sourceFiles(t, ""), 95)
	}
}

func checkSurvival(t *testing.T, byLanguage map[string][]txtar.File, leastKept float64) {
	t.Helper()
	var all survival
	for _, name := range slices.Sorted(maps.Keys(byLanguage)) {
		var s survival
		files, random := byLanguage[name], rand.New(rand.NewPCG(*seed, 0))
		for tries := 0; s.breaks < *breaks && tries < 5**breaks; tries++ {
			s.breakOne(files[random.IntN(len(files))], random)
		}
		fmt.Printf("| %s | %v |\n", name, s)
		all = survival{
			all.breaks + s.breaks, all.harmless + s.harmless, all.others + s.others, all.kept + s.kept,
			all.invented + s.invented,
		}
	}
	if percent(all.kept, all.others) < leastKept || percent(all.harmless, all.breaks) < 85 {
		t.Errorf("%v; -misses lists the breaks", all)
	}
}

// survival counts what became of the symbols and references outside the statements that were broken.
type survival struct{ breaks, harmless, others, kept, invented int }

func (s survival) String() string {
	return fmt.Sprintf("%d breaks | %.1f%% harmless | %.2f%% of %d kept | %d invented",
		s.breaks, percent(s.harmless, s.breaks), percent(s.kept, s.others), s.others, s.invented)
}

// breakOne does nothing to a file that has an error already, nor if the broken text is still sound.
func (s *survival) breakOne(file txtar.File, random *rand.Rand) {
	intact, err := Parse(file.Name, file.Data)
	statements := statementsOf(file)
	if err != nil || intact.ErrorLine > 0 || len(statements) == 0 {
		return
	}
	statement := statements[random.IntN(len(statements))]
	head, _, _ := strings.Cut(statement.Text(), "\n")
	start, mangled := int(statement.Start()), mangle(head, random)
	broken, err := Parse(file.Name, slices.Concat(file.Data[:start], []byte(mangled), file.Data[start+len(head):]))
	if err != nil {
		broken = &graph.Facts{}
	} else if broken.ErrorLine == 0 {
		return
	}
	// What the statement declares is lost with it, so the file without it is as right as the intact one.
	text := bytes.Clone(file.Data)
	extract.Blank(text[start:statement.End()])
	without, _ := Parse(file.Name, text)
	want, allowed, got := itemsOf(intact), itemsOf(without), itemsOf(broken)
	inside := func(line uint32) bool { return statement.Line() <= line && line <= statement.LastLine() }
	var harm []string
	for key, item := range want {
		if _, kept := got[key]; inside(item.line) || allowed[key].line == 0 {
			continue
		} else if s.others++; kept {
			s.kept++
		} else {
			harm = append(harm, "lost "+key)
		}
	}
	for key, item := range got {
		if want[key].line == 0 && allowed[key].line == 0 && (item.isSymbol || !inside(item.line)) {
			s.invented++
			harm = append(harm, "invented "+key)
		}
	}
	if s.breaks++; len(harm) == 0 {
		s.harmless++
		return
	}
	miss("%s:%d: %q as %q: %d, such as %.100s", file.Name, statement.Line(), head, mangled, len(harm), slices.Min(harm))
}

var (
	tokens    = regexp.MustCompile(`[$\pL\d_]+|\S`)
	container = regexp.MustCompile(`block$|body|statements|statement_list|declaration_list|compound_statement|^then$`)
)

// mangle cuts a line short, drops one of its tokens, or adds one.
func mangle(line string, random *rand.Rand) string {
	all := tokens.FindAllStringIndex(line, -1)
	token := all[random.IntN(len(all))]
	switch random.IntN(3) {
	case 0:
		return line[:token[1]]
	case 1:
		return line[:token[0]] + " " + line[token[1]:]
	}
	junk := strings.Fields(`( ) { } [ " , . = => ?? novel`)
	return line[:token[0]] + junk[random.IntN(len(junk))] + " " + line[token[0]:]
}

// statementsOf lists the statements and members that have their lines to themselves.
func statementsOf(file txtar.File) (statements []syntax.Node) {
	tree := new(syntax.Tree)
	if readerOf(file).Syntax().Parse(file.Data, tree) != nil {
		return nil
	}
	for i := 1; i < tree.Len(); i++ {
		n := tree.Node(i)
		before := strings.TrimRight(tree.Text[:n.Start()], " \t")
		after := strings.TrimLeft(tree.Text[n.End():], " \t;")
		if (n.Parent().Index() == 0 || container.MatchString(n.Parent().Kind())) && !container.MatchString(n.Kind()) &&
			(before == "" || before[len(before)-1] == '\n') && strings.HasPrefix(after, "\n") &&
			tokens.MatchString(n.Text()[:min(1, len(n.Text()))]) {
			statements = append(statements, n)
		}
	}
	return statements
}

type item struct {
	line     uint32
	isSymbol bool
}

// itemsOf describes each symbol with its owner, and each reference with its owner and the name that it ends in.
// Linking makes the edges from those.
func itemsOf(facts *graph.Facts) map[string]item {
	items := map[string]item{}
	if facts == nil {
		return items
	}
	name := func(node uint32) string { return strings.Split(facts.Nodes[node].Qualified, "#")[0] }
	for i, n := range facts.Nodes {
		if i > 0 && n.Kind != graph.Rationale {
			items[fmt.Sprint(n.Kind, " ", name(uint32(i)))] = item{n.Line, true}
		}
	}
	for _, ref := range facts.Refs {
		target := ""
		for id := uint32(ref.Expr); id != 0; {
			expr := facts.Exprs[id]
			switch a, b := expr.Op.Operands(); {
			case b == graph.NameOperand:
				target, id = facts.Names[expr.B], 0
			case a == graph.NameOperand:
				target, id = facts.Names[expr.A], 0
			case a == graph.NodeOperand:
				target, id = name(expr.A), 0
			case a == graph.ExprOperand:
				id = expr.A
			default:
				id = 0
			}
		}
		key := fmt.Sprint(name(ref.From), " ", ref.Relation, " ", target)
		if _, seen := items[key]; !seen && target != "" {
			items[key] = item{line: ref.Line}
		}
	}
	return items
}

func readerOf(file txtar.File) (reader *extract.Language) {
	if l, _ := registry().Of(file.Name, file.Data); l != nil {
		reader, _ = l.Reader.(*extract.Language)
	}
	return reader
}

// sourceFiles gives, by language, the files that have a grammar: those of a folder, or else of the cases.
func sourceFiles(t *testing.T, folder string) map[string][]txtar.File {
	t.Helper()
	byLanguage := map[string][]txtar.File{}
	add := func(file txtar.File) {
		if l, _ := registry().Of(file.Name, file.Data); readerOf(file) != nil {
			byLanguage[l.Name] = append(byLanguage[l.Name], file)
		}
	}
	if folder == "" {
		for _, file := range caseFiles(t) {
			add(file)
		}
		return byLanguage
	}
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || registry().ByPath(name) == nil {
			return err
		}
		data, err := os.ReadFile(name)
		if text, _, refused := content.Text(name, data); refused == nil {
			add(txtar.File{Name: name, Data: text})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return byLanguage
}

func miss(format string, values ...any) {
	if *misses {
		fmt.Printf(format+"\n", values...)
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
