// Package document reads prose: its sections, and what it says of other files and of code.
package document

import (
	"path"
	"strings"

	"graph/graph"
)

// Format is one kind of document.
type Format struct {
	Name string
	read func(o *outline)
}

// The formats that hold text which a reader does not see.
const markdownName, htmlName = "Markdown", "HTML"

// FormatOf returns nil if the file is no document.
// PDF and Office files are read as the Markdown that content.Read makes of them.
func FormatOf(filePath string) *Format {
	folder, name := path.Split(strings.ToLower(filePath))
	var format *Format
	switch path.Ext(name) {
	case ".md", ".markdown", ".mdx", ".qmd":
		format = &Format{markdownName, readMarkdown}
	case ".rst":
		format = &Format{"reStructuredText", readRST}
	case ".pdf":
		format = &Format{"PDF", readMarkdown}
	case ".docx":
		format = &Format{"Word", readMarkdown}
	case ".xlsx":
		format = &Format{"Excel", readMarkdown}
	case ".html", ".htm":
		format = &Format{htmlName, readHTML}
	case ".txt":
		format = &Format{"Text", readRST}
	default:
		return nil
	}
	if isData(folder, name) {
		return nil
	}
	return format
}

// isData recognises what only looks like a document: the input of tests, lists for tools, and Office's lock files.
func isData(folder, name string) bool {
	extension := path.Ext(name)
	for part := range strings.SplitSeq(folder, "/") {
		switch part {
		case "testdata", "fixtures", "__fixtures__", "__snapshots__":
			return true
		case "test", "tests", "__tests__", "requirements":
			if extension == ".txt" || part != "requirements" && strings.HasPrefix(extension, ".htm") {
				return true
			}
		}
	}
	switch name {
	case "cmakelists.txt", "robots.txt", "constraints.txt", "conanfile.txt", "modules.txt":
		return true
	}
	return strings.HasPrefix(name, "~$") || extension == ".txt" && strings.Contains(name, "requirements")
}

// Extract reads the facts of a document.
func (f *Format) Extract(filePath string, text []byte) (*graph.Facts, error) {
	o := newOutline(filePath, text, f.Name)
	f.read(o)
	return o.facts(), nil
}
