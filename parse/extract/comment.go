package extract

import (
	"strings"

	"graph/parse/syntax"
)

// CommentAbove is the block comment, or run of line comments, that ends right before a node.
func (x *Extractor) CommentAbove(n syntax.Node) string {
	last := x.Tree.CommentsBefore(n.Start()) - 1
	start, end := n.Start(), uint32(0)
	for i := last; i >= 0; i-- {
		c := x.Tree.Comment(i)
		block := strings.HasPrefix(c.Text, "/*")
		if !x.adjoins(c.End, start) || !x.startsLine(c.Start) && !block || block && i != last {
			break
		}
		if start, end = c.Start, max(end, c.End); block {
			break
		}
	}
	if end == 0 {
		return ""
	}
	return x.Tree.Text[start:end]
}

// adjoins reports whether only white space, with no empty line, lies between two offsets.
func (x *Extractor) adjoins(end, start uint32) bool {
	if start < end || start-end > 200 {
		return false
	}
	gap := x.Tree.Text[end:start]
	return strings.TrimSpace(gap) == "" && strings.Count(gap, "\n") <= 1
}

func (x *Extractor) startsLine(offset uint32) bool {
	before := strings.TrimRight(x.Tree.Text[:offset], " \t")
	return before == "" || before[len(before)-1] == '\n'
}

func (x *Extractor) commentBeside(n syntax.Node) string {
	if i := x.Tree.CommentsBefore(n.End()); i < x.Tree.CommentCount() {
		if c := x.Tree.Comment(i); c.Line == n.LastLine() && strings.Trim(x.Tree.Text[n.End():c.Start], " \t,;") == "" {
			return c.Text
		}
	}
	return ""
}

// fileDoc is the opening comment, if it speaks of the file: no licence, and not the first declaration's.
func (x *Extractor) fileDoc() string {
	first := x.Root().First()
	count := x.Tree.CommentsBefore(first.Start())
	for i := 0; i < count; i++ {
		start := x.Tree.Comment(i).Start
		for i+1 < count && x.adjoins(x.Tree.Comment(i).End, x.Tree.Comment(i+1).Start) {
			i++
		}
		end := x.Tree.Comment(i).End
		text := x.Tree.Text[start:end]
		if x.adjoins(end, first.Start()) && !strings.HasPrefix(first.Kind(), "package") {
			break
		}
		lower := strings.ToLower(text)
		if doc := Summary(text); doc != "" && !strings.Contains(lower, "copyright") &&
			!strings.Contains(lower, "licen") {
			return doc
		}
	}
	return ""
}

// Summary is the first paragraph of a comment or docstring, on one line and without markup or commented-out code.
func Summary(comment string) string {
	var paragraph []byte
	inCallSequence := false // RDoc's list of the ways to call a method, which ends at an empty line
	afterCode := false
	for line := range strings.Lines(withoutBrackets(comment)) {
		if strings.HasPrefix(line, "#!") {
			continue
		}
		line = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(line), "*/"))
		line = strings.TrimSpace(strings.TrimLeft(line, "/*#!"))
		if strings.HasPrefix(line, "--") && strings.HasPrefix(comment, "--") {
			line = strings.TrimSpace(strings.TrimLeft(line, "-"))
		}
		inCallSequence = inCallSequence && line != "" || strings.HasPrefix(strings.TrimPrefix(line, ":"), "call-seq:")
		if inCallSequence || isDirective(line) {
			continue
		}
		if strings.Trim(line, "-=~*") == "" || line[0] == '@' || strings.HasPrefix(line, "<p>") ||
			len(paragraph) > 2*maxDoc {
			if len(paragraph) > 0 || strings.HasPrefix(line, "@") {
				break
			}
			continue
		}
		if isDisabledCode(line, len(paragraph) > 0) || afterCode && !newCommentLine(line).isSentence() {
			if afterCode = true; len(paragraph) > 0 {
				break
			}
			continue
		}
		paragraph, afterCode = append(append(paragraph, line...), ' '), false
	}
	return OneLine(withoutInlineTags(string(paragraph)), maxDoc)
}

// withoutBrackets strips the delimiters from the block comments of OCaml, Elm and Lua.
func withoutBrackets(comment string) string {
	for _, brackets := range [...][2]string{{"(*", "*)"}, {"{-|", "-}"}, {"{-", "-}"}, {"--[[", "]]"}} {
		if rest, opens := strings.CutPrefix(comment, brackets[0]); opens {
			inside, _, _ := strings.Cut(rest, brackets[1])
			return inside
		}
	}
	return comment
}

func isDirective(line string) bool {
	for _, prefix := range [...]string{
		"go:", "+build", "nolint", "eslint-", "@ts-", "-*-", "noqa", "shellcheck ", "luacheck:", "+goose", "+migrate",
		"type: ", "pylint:", "mypy:", "<reference",
		"tslint:", "frozen_string_literal:", "typed: ", "encoding: ", "coding: ", "rubocop:",
		":nodoc:", ":stopdoc:", ":startdoc:", ":enddoc:", ":markup:", ":method:", ":singleton-method:", ":attr_",
	} {
		if strings.HasPrefix(line, prefix) {
			return true
		}
	}
	return false
}

// withoutInlineTags turns {@code x} and {@link x} into x.
func withoutInlineTags(text string) string {
	for {
		before, rest, found := strings.Cut(text, "{@")
		tag, after, closed := strings.Cut(rest, "}")
		if !found || !closed {
			return text
		}
		_, content, _ := strings.Cut(tag, " ")
		text = before + strings.TrimPrefix(content, "#") + after
	}
}
