package document

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"graph/graph"
	"graph/parse/extract"
)

var markdownParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithHeadingAttribute(),
	)
})

func readMarkdown(o *outline) {
	header, _ := frontMatter(o.text)
	o.readNote(header)
	source := limitMarks(visibleMarkdown(o.text))
	_ = ast.Walk(markdownParser().Parse(text.NewReader(source)),
		func(n ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering || n.Type() != ast.TypeBlock || n.Lines().Len() == 0 {
				return ast.WalkContinue, nil
			}
			o.markdownBlock(n, source)
			return ast.WalkSkipChildren, nil
		})
}

// frontMatter splits a document after the YAML between its opening rules. Header is nil if there is none.
func frontMatter(source []byte) (header, body []byte) {
	start, at := 0, 0
	for line := range bytes.Lines(source) {
		switch isRule := string(bytes.TrimRight(line, " \t\n")) == "---"; {
		case at == 0 && !isRule:
			return nil, source
		case at == 0:
			start = len(line)
		case isRule:
			return source[start:at], source[at+len(line):]
		}
		at += len(line)
	}
	return nil, source
}

// visibleMarkdown blanks the front matter, and whatever graph wrote: that says nothing of the project.
func visibleMarkdown(source []byte) []byte {
	source = slices.Clone(source)
	_, body := frontMatter(source)
	extract.Blank(source[:len(source)-len(body)])
	if bytes.Contains(source[max(len(source)-longestMention, 0):], []byte("\n"+graph.WikiSignature)) {
		extract.Blank(source)
	}
	if start := bytes.Index(source, []byte(graph.InstalledStart+"\n")); start >= 0 {
		if length := bytes.Index(source[start:], []byte(graph.InstalledEnd)); length > 0 {
			extract.Blank(source[start : start+length+len(graph.InstalledEnd)])
		}
	}
	return source
}

// limitMarks blanks the marks past a bound in each paragraph, since matching them up takes quadratic time.
func limitMarks(source []byte) []byte {
	const mostMarks = 4000
	marks := 0
	for i, c := range source {
		switch c {
		case '\n':
			if i > 0 && source[i-1] == '\n' || i+2 < len(source) && source[i+2] == ' ' {
				marks = 0
			}
		case '[', '*', '_', '>', '<', '`':
			if marks++; marks > mostMarks {
				source[i] = ' '
			}
		}
	}
	return source
}

func (o *outline) markdownBlock(block ast.Node, source []byte) {
	lines := block.Lines()
	start := lines.At(0).Start
	switch block := block.(type) {
	case *ast.Heading:
		if o.language != graph.NoteLanguage {
			id, _ := block.AttributeString("id")
			anchor, _ := id.([]byte)
			o.heading(block.Level, plainText(block, source), string(anchor), o.lineStart(start))
		}
	case *ast.Paragraph, *ast.TextBlock:
		if o.nodes[o.current()].Doc == "" && !isMDXCode(source[start:]) {
			o.paragraph(plainText(block, source))
		}
	case *ast.HTMLBlock:
		o.readTags(source[start:lines.At(lines.Len()-1).Stop], start)
		return
	default:
		return // Code is not structure.
	}
	unspanned := slices.Clone(source[start:lines.At(lines.Len()-1).Stop])
	at := start
	_ = ast.Walk(block, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Text:
			if at = n.Segment.Stop; n.Parent().Kind() == ast.KindCodeSpan && n.Segment.Start >= start &&
				at-start <= len(unspanned) {
				extract.Blank(unspanned[n.Segment.Start-start : at-start])
			}
		case *ast.Link:
			o.link(string(util.UnescapePunctuations(n.Destination)), firstOffset(n, at))
		case *ast.CodeSpan:
			o.code(plainText(n, source), firstOffset(n, at))
		}
		return ast.WalkContinue, nil
	})
	for line := range bytes.Lines(unspanned) {
		o.prose(string(line), start)
		start += len(line)
	}
}

func isMDXCode(text []byte) bool {
	return bytes.HasPrefix(text, []byte("import ")) || bytes.HasPrefix(text, []byte("export "))
}

func firstOffset(n ast.Node, otherwise int) int {
	for ; n != nil; n = n.FirstChild() {
		if t, isText := n.(*ast.Text); isText {
			return t.Segment.Start
		}
	}
	return otherwise
}

// plainText is what a reader sees of a node, less its images.
func plainText(node ast.Node, source []byte) string {
	var plain strings.Builder
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, isText := n.(*ast.Text); isText && entering {
			value := t.Value(source)
			if !t.IsRaw() {
				value = util.ResolveEntityNames(util.UnescapePunctuations(value))
			}
			if plain.Write(value); t.SoftLineBreak() || t.HardLineBreak() {
				plain.WriteByte(' ')
			}
		}
		if n.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return plain.String()
}
