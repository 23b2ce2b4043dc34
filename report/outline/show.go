package outline

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"graph/graph"
	"graph/query"
	"graph/report/markdown"
)

// longestName bounds a name or path on a page.
const longestName = 120

// Pen writes the phrases that the report and the wiki share, with links that hold from one folder.
type Pen struct {
	*Outline
	// Source and Wiki lead from that folder to the indexed tree and to the wiki.
	Source, Wiki string
}

// Name is what a node is called on a page: a file's path, or a symbol's name as other files write it.
func (o *Outline) Name(node int32) string {
	n, file := o.Nodes[node], o.FileOf(node).Path
	name := cmp.Or(n.Qualified, file, n.Name)
	switch {
	case n.Kind == graph.KindFile:
	case name == "default":
		name = strings.TrimSuffix(path.Base(file), path.Ext(file))
	case o.FileOf(node).Has(graph.FolderPackages) && path.Dir(file) != "." && !strings.Contains(name, "."):
		name = path.Base(path.Dir(file)) + "." + name
	}
	return query.Shorten(name, longestName)
}

// Code is a node's name, unlinked.
func (p Pen) Code(node int32) string { return markdown.Code(p.Name(node)) }

// Symbol is a node's name, linked to its line.
func (p Pen) Symbol(node int32) string { return p.Labelled(p.Code(node), node) }

// Labelled links a label to a node's line, or to a file.
func (p Pen) Labelled(label string, node int32) string {
	switch n := p.Nodes[node]; n.Kind {
	case graph.Package:
		return label
	case graph.KindFile:
		return markdown.Link(label, path.Join(p.Source, p.FileOf(node).Path), 0)
	default:
		return markdown.Link(label, path.Join(p.Source, p.FileOf(node).Path), n.Line)
	}
}

// Site is "cart.py:12", linked. File indexes Dense.Files.
func (p Pen) Site(file int32, line uint32) string {
	name := p.Files[file].Path
	label := path.Base(name)
	if graph.IsIndexFile(label) {
		label = path.Join(path.Base(path.Dir(name)), label)
	}
	return markdown.Link(markdown.Code(label+":"+strconv.Itoa(int(line))), path.Join(p.Source, name), line)
}

// Place is the Site of a node.
func (p Pen) Place(node int32) string { return p.Site(p.Nodes[node].File, p.Nodes[node].Line) }

// Module is a module's name, linked to its page.
func (p Pen) Module(m *Module) string { return p.Page(markdown.Text(m.Name), m.Page) }

// Page links a label to a page of the wiki.
func (p Pen) Page(label, page string) string { return markdown.Link(label, path.Join(p.Wiki, page), 0) }

// Sentence is the start of a node's documentation after a separator, or nothing.
func (p Pen) Sentence(separator string, node int32) string {
	if node < 0 || p.Nodes[node].Doc == "" {
		return ""
	}
	return separator + markdown.Prose(query.FirstSentence(p.Nodes[node].Doc))
}

// Folders lists where a module's code is.
func (p Pen) Folders(m *Module) string { return markdown.Join(m.Folders, len(m.Folders), folderName) }

func folderName(folder string) string { return markdown.Code(query.Shorten(folder, longestName) + "/") }

// Summary is one line on a module: its size and place, and its purpose, parts or main symbols.
func (p Pen) Summary(m *Module) string {
	const parts, symbols = 6, 3
	line := p.Module(m) + " (" + query.Count(cmp.Or(len(m.Files), len(m.Tests)+len(m.Others)), "file")
	if m.Scattered {
		return line + "): " + p.Folders(m)
	}
	if len(m.Folders) > 0 && m.Folders[0] != "." {
		line += ", " + folderName(m.Folders[0])
	}
	line += ")"
	subfolders := slices.DeleteFunc(slices.Clone(m.Children), func(child *Module) bool {
		return len(child.Folders) == 0 || child.Folders[0] == m.Folders[0]
	})
	switch {
	case m.Described:
		return line + p.Sentence(": ", m.Purpose)
	case len(subfolders) > symbols:
		return line + ": " + markdown.Join(subfolders, parts, func(child *Module) string { return markdown.Text(child.Name) })
	case len(m.Interface) > 0:
		return line + ": " + strings.Join(markdown.Items(m.Interface, symbols, p.Code), ", ")
	default:
		return line
	}
}

// Why says what makes a God Node one.
func (p Pen) Why(god God) string {
	why := "used by " + About(int(god.Users), "symbol") + " in " + About(int(god.Files), "file")
	if subtypes := len(p.Subtypes(god.Node)); subtypes > 1 {
		why += ", " + About(subtypes, "direct subtype")
	}
	return why
}

// Subtypes lists the production types that directly inherit or implement a type.
func (o *Outline) Subtypes(node int32) []int32 {
	if o.Nodes[node].Kind == graph.Struct && o.FileOf(node).Has(graph.ImplicitInterfaces) {
		return nil // embedding makes no subtype
	}
	var subtypes []int32
	for _, i := range o.In(node) {
		if edge := o.Edges[i]; (edge.Relation == graph.Inherits || edge.Relation == graph.Implements) && o.production[edge.From] >= 0 {
			subtypes = append(subtypes, edge.From)
		}
	}
	return slices.Compact(subtypes)
}

// About rounds a large count down to two digits, as in "1,200+ files", so that few commits change it.
func About(n int, noun string) string {
	if n < 20 {
		return query.Count(n, noun)
	}
	step := 10
	for n/step >= 100 {
		step *= 10
	}
	return humanize.Comma(int64(n-n%step)) + "+ " + english.PluralWord(n, noun, "")
}

// ShellWord quotes text, if it needs it, as one argument of a command that a reader may paste.
func ShellWord(text string) string {
	text = query.Shorten(text, 4*longestName)
	if !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_./:-", r)
	}) {
		return text
	}
	if !strings.ContainsAny(text, "\"$`\\!") {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
