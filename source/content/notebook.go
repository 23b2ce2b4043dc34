package content

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"
)

func isNotebook(filePath string) bool { return strings.EqualFold(path.Ext(filePath), ".ipynb") }

// withoutOutputs empties what running a notebook has added to it, and its pasted images. Each line keeps its number.
func withoutOutputs(text []byte) []byte {
	for _, key := range [...]string{`"outputs"`, `"attachments"`, `"widgets"`} {
		var kept []byte
		for {
			at := bytes.Index(text, []byte(key))
			if at < 0 {
				break
			}
			// Inside a string these quotes would be escaped, so a colon makes it a key.
			value, isKey := bytes.CutPrefix(bytes.TrimLeft(text[at+len(key):], " \t\n"), []byte(":"))
			value = bytes.TrimLeft(value, " \t\n")
			kept, text = append(kept, text[:len(text)-len(value)]...), value
			var whole json.RawMessage
			if isKey && json.NewDecoder(bytes.NewReader(value)).Decode(&whole) == nil &&
				(whole[0] == '[' || whole[0] == '{') {
				lineEnds := bytes.Repeat([]byte("\n"), bytes.Count(whole, []byte("\n")))
				kept, text = append(append(append(kept, whole[0]), lineEnds...), whole[len(whole)-1]),
					value[len(whole):]
			}
		}
		text = append(kept, text...)
	}
	return withoutInlineData(text)
}

// withoutInlineData empties long data URLs, as which Colab pastes images into the text of a cell.
func withoutInlineData(text []byte) (kept []byte) {
	const long, base64 = 1000, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
	for part := range bytes.SplitAfterSeq(text, []byte(";base64,")) {
		if rest := bytes.TrimLeft(part, base64); len(part)-len(rest) > long {
			part = rest
		}
		kept = append(kept, part...)
	}
	return kept
}
