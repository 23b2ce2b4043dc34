package content

import (
	"bytes"
	"fmt"
	"path"
	"strings"
)

// faultOf gives the reason to leave out a file with this text, or "".
func faultOf(filePath string, text []byte) string {
	switch {
	case IsBinary(text):
		return "binary, or UTF-16 without a byte order mark"
	case isMinified(filePath, text):
		return "minified"
	case len(text) > MaxLineLength && hasOverlongLine(text):
		return fmt.Sprintf("has a line over %d MiB", MaxLineLength>>20)
	}
	return ""
}

// IsBinary wants more than git's single NUL, which some source has in a string.
func IsBinary(text []byte) bool {
	head := text[:min(len(text), 8000)]
	if bytes.IndexByte(head, 0) < 0 {
		return false
	}
	controls := 0
	for _, c := range head {
		if c < '\t' || '\r' < c && c < ' ' {
			controls++
		}
	}
	return controls*40 > len(head)
}

// isMinified reports whether a script or style sheet says so in its name, or is
// mostly long lines of code. A long string, such as an inlined image, is not code.
func isMinified(filePath string, text []byte) bool {
	extension := path.Ext(filePath)
	switch strings.ToLower(extension) {
	case ".js", ".mjs", ".cjs", ".css":
	default:
		return false
	}
	if strings.HasSuffix(strings.TrimSuffix(filePath, extension), ".min") {
		return true
	}
	const longLine, bytesPerBracket = 500, 100
	packed := 0
	for line := range bytes.Lines(text) {
		if len(line) > longLine && (bytes.Count(line, []byte("("))+bytes.Count(line,
			[]byte("{")))*bytesPerBracket > len(line) {
			packed += len(line)
		}
	}
	return packed*2 > len(text)
}

func hasOverlongLine(text []byte) bool {
	for line := range bytes.Lines(text) {
		if len(line) > MaxLineLength {
			return true
		}
	}
	return false
}
