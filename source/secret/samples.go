package secret

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"graph/source/lazy"
)

var (
	isSampleWord = wordLists.Set("samples")
	// assignment matches the start of a line that sets a variable, or would if it were no comment.
	assignment = lazy.Regexp(`^[ \t]*(#[ \t]*)?(?:export )?([A-Z][A-Z0-9_]*|[A-Za-z]+_[\w.]*)[ \t]*=([^=].*)?$`)
)

// IsEnvSample reports whether a file shows which environment variables to set, as .env.example does.
func IsEnvSample(filePath string) bool {
	name := strings.ToLower(path.Base(filePath))
	if !strings.Contains(name, "env") {
		return false
	}
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '.' || r == '-' || r == '_' })
	isOtherFormat := path.Ext(name) != "" && !strings.HasPrefix(name, ".env") && path.Ext(name) != ".env" &&
		!isSampleWord(path.Ext(name)[1:])
	return slices.Contains(parts, "env") && slices.ContainsFunc(parts, isSampleWord) && !isOtherFormat
}

// NamesOnly leaves "NAME=" of each line of such a file, and nothing of the others: real keys do get pasted into them.
func NamesOnly(text []byte) (names []byte) {
	var quote []byte // which an earlier line has left open
	for line := range bytes.Lines(text) {
		parts := assignment().FindSubmatch(bytes.TrimSuffix(line, []byte("\n")))
		if quote != nil {
			if bytes.Contains(line, quote) {
				quote = nil
			}
		} else if parts != nil && !mayEndBase64(parts[2], parts[3]) {
			names = append(append(append(names, parts[1]...), parts[2]...), '=')
			value := bytes.TrimSpace(parts[3])
			if parts[1] == nil && bytes.IndexAny(value, "\"'`") == 0 && bytes.Count(value, value[:1]) == 1 {
				quote = value[:1]
			}
		}
		names = append(names, '\n')
	}
	return names
}

// mayEndBase64 reports whether an assignment of nothing may rather be encoded bytes and their padding.
func mayEndBase64(name, value []byte) bool {
	const longestWord = 15
	return len(value) == 0 && len(name) > longestWord && !bytes.Contains(name, []byte("_"))
}
