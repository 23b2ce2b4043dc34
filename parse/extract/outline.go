package extract

import (
	"graph/graph"
	"graph/parse/syntax"
	"graph/parse/token"
)

// Outline gathers the facts of a file that has declarations and references but no scopes, and so needs no syntax tree.
type Outline struct {
	*Builder
	Text string
	// Nodes starts with the file's own.
	Nodes []graph.Node
	// Comments are those that a lexer has found.
	Comments []token.Token
	lines    syntax.Lines
	refs     references
	ordinals graph.Ordinals
}

// NewOutline starts the outline of a file.
func NewOutline(filePath string, text []byte) *Outline {
	o := &Outline{
		Builder: NewBuilder(), Text: string(text), Nodes: []graph.Node{graph.FileNode(filePath)},
		ordinals: graph.Ordinals{},
	}
	o.refs.reset()
	o.lines = syntax.LinesOf(o.Text)
	o.Nodes[0].End, o.Nodes[0].LastLine = uint32(len(text)), LineCount(o.Text)
	return o
}

// Line is the line that holds an offset.
func (o *Outline) Line(offset uint32) uint32 { return o.lines.At(offset) }

// Offset is where a line starts, or the end of the text if there is no such line.
func (o *Outline) Offset(line int) uint32 {
	if line > len(o.lines) {
		return uint32(len(o.Text))
	}
	return o.lines[line-1]
}

// Add records a node, which has at least its kind, name, parent and offsets, and returns its index.
func (o *Outline) Add(n graph.Node) uint32 {
	n.Name, n.Signature, n.Doc = OneLine(n.Name, maxName), OneLine(n.Signature, maxSignature), Summary(n.Doc)
	if n.Qualified == "" {
		n.Qualified = n.Name
	}
	if n.Parent != 0 {
		n.Qualified = o.Nodes[n.Parent].Qualified + "." + n.Qualified
	}
	n.Qualified = o.ordinals.Unique(n.Qualified)
	n.FirstLine = o.Line(n.Start)
	n.Line = max(n.Line, n.FirstLine)
	o.Nodes = append(o.Nodes, n)
	index := uint32(len(o.Nodes) - 1)
	o.EndAt(index, n.End)
	return index
}

// EndAt moves the end of a node.
func (o *Outline) EndAt(node, end uint32) {
	n := &o.Nodes[node]
	n.End = max(end, n.Start)
	n.LastLine = max(o.Line(max(n.End, 1)-1), n.Line)
}

// Declared refers to a node that has been added.
func (o *Outline) Declared(node uint32) graph.ExprID { return o.add(graph.OpDeclared, node, 0) }

// Refer records that a node uses something at an offset.
func (o *Outline) Refer(from uint32, relation graph.Relation, expr graph.ExprID, at uint32) {
	o.refs.add(graph.Ref{From: from, Expr: expr, Line: o.Line(at), Relation: relation})
}

// Import records that a node imports a module at an offset.
func (o *Outline) Import(from uint32, spec string, at uint32) {
	if spec != "" {
		o.Refer(from, graph.Imports, o.Atom(graph.OpModule, spec), at)
	}
}

// Finish returns the facts.
func (o *Outline) Finish(language string, traits graph.Traits) *graph.Facts {
	Seal(o.Nodes, o.Text)
	facts := o.Facts(o.Nodes, make([]graph.Decl, len(o.Nodes)))
	facts.Refs, facts.Language, facts.Traits = o.refs.sorted(), language, traits
	for _, comment := range o.Comments {
		facts.Comments = append(facts.Comments, graph.Span{Start: comment.Start, End: comment.End()})
	}
	return facts
}
