package query

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"graph/graph"
)

// Symbol is how every answer shows a node.
type Symbol struct {
	Node graph.NodeID `json:"-"`
	// ID can be given back to any command.
	ID string `json:"id"`
	// Name is qualified within the file, as in "Cart.add".
	Name      string `json:"name"`
	Kind      string `json:"kind"`
	File      string `json:"file,omitempty"`
	Line      uint32 `json:"line,omitempty"`
	EndLine   uint32 `json:"end_line,omitempty"`
	Signature string `json:"signature,omitempty"`
	Doc       string `json:"doc,omitempty"`
	Test      bool   `json:"test,omitempty"`
}

// Describe shows a node of the graph.
func Describe(g *graph.Graph, id graph.NodeID) Symbol {
	symbol := DescribeNode(g.File(id).Path, g.Node(id))
	symbol.Node, symbol.Test = id, g.IsTest(id)
	return symbol
}

// DescribeAll shows the first limit of some nodes, or all if limit is 0.
func DescribeAll(g *graph.Graph, ids []graph.NodeID, limit int) List[Symbol] {
	return Capped(ids, limit, func(id graph.NodeID) Symbol { return Describe(g, id) })
}

// DescribeNode shows a node that need not be in any graph.
func DescribeNode(path string, n *graph.Node) Symbol {
	name := cmp.Or(n.Qualified, n.Name)
	if n.Kind.IsProse() {
		name = n.Name
	}
	return Symbol{
		ID: graph.PublicID(path, n), Name: name, Kind: n.Kind.String(),
		File: path, Line: n.Line, EndLine: n.LastLine, Signature: n.Signature, Doc: n.Doc,
	}
}

// Place is "shop/cart.py:12", which commands accept as a symbol too.
func (s Symbol) Place() string {
	if s.File == "" || s.isFile() {
		return Printable(s.ID)
	}
	return place(s.File, s.Line)
}

// String is the one-line form: "shop/cart.py:12 method Cart.add".
func (s Symbol) String() string {
	if s.File == "" || s.isFile() {
		return s.Place()
	}
	return s.Place() + " " + s.Kind + " " + Printable(s.Name)
}

// Summary is the one-line form and the first sentence of the documentation.
func (s Symbol) Summary() string {
	if s.Doc == "" {
		return s.String()
	}
	return s.String() + " - " + Printable(FirstSentence(s.Doc))
}

// Title names the symbol in a sentence: "Cart.add (shop/cart.py:12)".
func (s Symbol) Title() string {
	if s.File == "" || s.isFile() {
		return s.Place()
	}
	return fmt.Sprintf("%s (%s)", Printable(s.Name), s.Place())
}

// Actor names the symbol beside a site in its own file, where the path would be noise.
func (s Symbol) Actor() string {
	if s.isFile() {
		return "(top level)"
	}
	return Printable(s.Name)
}

func (s Symbol) isFile() bool { return s.Kind == graph.KindFile.String() }

// FirstSentence shortens documentation to what fits on a line.
func FirstSentence(doc string) string {
	const longest = 140
	for i := 1; i+2 < len(doc); i++ {
		if doc[i] == '.' && doc[i+1] == ' ' && !unicode.IsLower(rune(doc[i+2])) && !strings.HasSuffix(doc[:i], ".g") {
			return Shorten(doc[:i+1], longest)
		}
	}
	return Shorten(doc, longest)
}

// Shorten cuts text to a number of bytes, and marks the cut.
func Shorten(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "") + "..."
}

// Printable quotes text that could break a line or drive a terminal.
func Printable(text string) string {
	if strings.ContainsFunc(text, isControl) {
		return strconv.Quote(text)
	}
	return text
}

func isControl(r rune) bool { return r != '\t' && unicode.IsControl(r) }

func place(path string, line uint32) string {
	return Printable(path) + ":" + strconv.Itoa(int(line))
}

// Compare orders nodes as lists show them: production code first, then by path and line.
func Compare(g *graph.Graph, a, b graph.NodeID) int {
	if order := cmp.Or(testRank(g, a)-testRank(g, b), cmp.Compare(g.File(a).Path, g.File(b).Path)); order != 0 {
		return order
	}
	x, y := g.Node(a), g.Node(b)
	return cmp.Or(cmp.Compare(x.Line, y.Line), cmp.Compare(x.Qualified, y.Qualified), cmp.Compare(x.Name, y.Name))
}

// testRank is 0 for production code, 2 for tests and 1 for the rest.
func testRank(g *graph.Graph, id graph.NodeID) int {
	switch {
	case g.IsTest(id):
		return 2
	case g.File(id).Production():
		return 0
	default:
		return 1
	}
}

// LineCount is the number of lines that a node spans.
func LineCount(n *graph.Node) int { return int(max(n.LastLine, n.FirstLine)-n.FirstLine) + 1 }
