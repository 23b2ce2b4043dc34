package impact

import (
	"bytes"
	"maps"
	"slices"

	"graph/graph"
	"graph/lang"
	"graph/parse/extract"
)

// version is one file at one time. The zero version is that of a missing file.
type version struct {
	text     []byte
	nodes    []graph.Node
	byName   map[string]int
	code     *extract.Code
	language string
	// opens are the modules whose members the file can name unqualified.
	opens []string
	// exports are the names that its own module offers.
	exports []string
}

func newVersion(text []byte, facts *graph.Facts) version {
	v := version{
		text: text, nodes: graph.WithoutRationale(facts.Nodes), byName: map[string]int{},
		code: extract.NewCode(text, facts), language: facts.Language,
	}
	for i := range v.nodes {
		v.byName[v.nodes[i].Qualified] = i
	}
	for _, id := range facts.Opens {
		if expr := facts.Exprs[id]; expr.Op == graph.OpModule || expr.Op == graph.OpSpace {
			v.opens = append(v.opens, facts.Names[expr.A])
		}
	}
	for _, export := range facts.Exports {
		if export.Space == 0 {
			v.exports = append(v.exports, facts.Names[export.Name])
		}
	}
	return v
}

// lines is the text from one line to another, both included.
func (v version) lines(first, last uint32) string {
	lines := bytes.SplitAfterN(v.text, []byte("\n"), int(last)+1)
	end := min(int(last), len(lines))
	return string(bytes.Join(lines[min(max(int(first), 1)-1, end):end], nil))
}

// header is the text of a node up to the end of the line with its name, annotations included.
func (v version) header(n *graph.Node) string { return v.lines(n.FirstLine, n.Line) }

// imports reports whether an import statement has a name.
func (v version) imports(name string) bool {
	names := func(i extract.ImportStatement) bool { return extract.HasWord(i.Names, name) }
	return v.code != nil && slices.ContainsFunc(v.code.Imports, names)
}

// hasWord reports whether a name is anywhere in the code, strings included.
func (v version) hasWord(name string) bool {
	for i := range v.nodes {
		if _, found := v.code.Find(i, map[string]bool{name: true}); found {
			return true
		}
	}
	return false
}

// presentVersion parses a file of the graph again, since the store does not keep where its comments are.
// It is safe for concurrent use.
func presentVersion(g *graph.Graph, file graph.FileID, text []byte) version {
	facts, err := lang.Parse(g.Files()[file].Path, text)
	if err != nil {
		facts = &graph.Facts{Nodes: g.Source.Nodes(file)}
	}
	return newVersion(text, facts)
}

// differs reports whether node i has changed since it was node j of an older version.
func (v version) differs(i int, old version, j int) bool {
	now, before := &v.nodes[i], &old.nodes[j]
	return now.Kind != before.Kind || now.Flags != before.Flags || now.Signature != before.Signature ||
		v.code.Digest(i) != old.code.Digest(j)
}

// touchedFromTop tells which of a file's nodes a change to its top level may affect, given that some symbols
// changed too. Imports and export lists usually change for the sake of those, and then affect no other.
func (e *edit) touchedFromTop() func(node int) bool {
	cameOrWent := map[string]bool{}
	for _, n := range slices.Concat(e.before.nodes, e.after.nodes) {
		_, was := e.before.byName[n.Qualified]
		if _, is := e.after.byName[n.Qualified]; was != is && n.Parent == 0 {
			cameOrWent[n.Name] = true
		}
	}
	before, after := e.before.code, e.after.code
	if before.StatementsDigest(cameOrWent) != after.StatementsDigest(cameOrWent) {
		return func(int) bool { return true }
	}
	// Where an import was replaced, and not only added or extended, its names may mean something else.
	lost, kept := wordsOf(before.Imports, nil), wordsOf(after.Imports, nil)
	if maps.DeleteFunc(lost, func(word string, _ bool) bool { return kept[word] }); len(lost) == 0 {
		return func(int) bool { return false }
	}
	rebound := wordsOf(after.Imports, before.Imports)
	return func(node int) bool {
		_, found := after.Find(node, rebound)
		return node > 0 && found
	}
}

// wordsOf gathers the words of the statements that are not among some others.
func wordsOf(statements, except []extract.ImportStatement) map[string]bool {
	words := map[string]bool{}
	for _, s := range statements {
		if !slices.ContainsFunc(except, func(other extract.ImportStatement) bool { return other.Text == s.Text }) {
			for _, word := range extract.Words(s.Text) {
				words[word] = true
			}
		}
	}
	return words
}
