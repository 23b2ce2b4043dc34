package secret

import (
	"path"
	"strings"
)

// RedactDocument hides the secrets in the text of a PDF, Word or Excel file, and keeps its lines.
// There a row of a table is a paragraph, with bars between its cells.
func RedactDocument(filePath, text string) string {
	isSheet := strings.EqualFold(path.Ext(filePath), ".xlsx") // where a row of one cell does not end the table
	lines, header := strings.Split(text, "\n"), ""
	redacted := make([]string, len(lines))
	for i, line := range lines {
		if line == "" {
			continue
		}
		redacted[i] = RedactLine(filePath, lines, i)
		switch isRow := strings.Contains(line, "| "); {
		case line[0] == '#' || !isRow && !isSheet:
			header = ""
		case header != "":
			redacted[i] = redactCells(header, redacted[i])
		case isRow:
			header = line
		}
	}
	return strings.Join(redacted, "\n")
}
