package secret

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"graph/source/lazy"
)

var (
	isSettingsFile = wordLists.Set("settings files")
	isProseFile    = wordLists.Set("prose files")
	// setting matches a key and its value, on a line of their own.
	setting = lazy.Regexp(`^[\s-]*(?:ENV |ARG )?["']?([\w./-]+)["']?\s*[:= ]\s*["']?(.*?)["']?,?\s*(?: #.*)?$`)
)

// RedactLine gives one of a file's lines with its secrets hidden. Outside code a bare word is no variable, and the
// label of a secret may stand on an earlier line.
func RedactLine(filePath string, lines []string, i int) string {
	const reach = 500 // looking further up would make a long file slow to show
	name, line, above := strings.ToLower(path.Base(filePath)), lines[i], lines[max(i-reach, 0):i]
	kind := cmp.Or(path.Ext(name), name)
	if !isSettingsFile(kind) && !isProseFile(kind) {
		return redactCode(filePath, lines, i)
	}
	if isSettingsFile(kind) {
		line = redactSetting(above, line)
	}
	word := strings.TrimSpace(line)
	if strings.HasPrefix(word, "|") {
		line = redactRow(above, line)
	} else if hasDigits(word) && !strings.ContainsAny(word, ` :=<"`) && isHeading(lastOf(above, isFilled)) {
		return strings.Replace(line, word, Mark, 1)
	}
	return Redact(redactKeyRow(line))
}

// redactSetting hides the value of a key that speaks of secrets, and the data of a Kubernetes Secret.
func redactSetting(above []string, line string) string {
	at := setting().FindStringSubmatchIndex(line)
	if at == nil {
		return line
	}
	key, value := line[at[2]:at[3]], line[at[4]:at[5]]
	if !mayBeSecret(value) || strings.Contains(value, " ") && !strings.HasSuffix(key, "passphrase") {
		return line
	}
	if key == "value" || key == "default" {
		key = strings.Trim(lastOf(above, isFilled), " \t\r\"',:")
	}
	if isSecretKey(key) || isInSecretData(above) {
		return line[:at[4]] + Mark + line[at[5]:]
	}
	return line
}

// mayBeSecret is false for a version, an address, and what looks like a word of a translation.
func mayBeSecret(value string) bool {
	const shortest = 4
	if len(value) < shortest || isPlaceholder(value) || strings.Contains(value, "://") {
		return false
	}
	isVersion := strings.Contains(value, ".") && strings.Trim(value, digits+".^~") == ""
	isCaption := isUpper(value[0]) && isLower(value[1]) && isPlainWord(value)
	return !isVersion && !isCaption && utf8.RuneCountInString(value) == len(value)
}

func isSecretKey(key string) bool {
	last := span{strings.LastIndexAny(key, "._- ") + 1, len(key)}
	if last.start == last.end || strings.EqualFold(key, "key") {
		return false
	}
	label, _ := labelAt(key, last)
	return label > login || Mentioned(key)
}

func isInSecretData(above []string) bool {
	top := strings.TrimSpace(lastOf(above, func(line string) bool { return line != "" && isLower(line[0]) }))
	return (top == "data:" || top == "stringData:") &&
		strings.TrimSpace(lastOf(above, func(line string) bool { return strings.HasPrefix(line, "kind:") })) ==
			"kind: Secret"
}

// redactRow hides a table's cells in the columns of secrets.
func redactRow(above []string, line string) string {
	header := ""
	for i := len(above) - 1; i >= 0 && strings.HasPrefix(strings.TrimSpace(above[i]), "|"); i-- {
		header = above[i]
	}
	return redactCells(header, line)
}

func redactCells(header, line string) string {
	titles, cells := strings.Split(header, "|"), strings.Split(line, "|")
	for i := range min(len(titles), len(cells)) {
		if cell := strings.Trim(cells[i], " -:`"); isHeading(titles[i]) && !isPlaceholder(cell) {
			cells[i] = strings.Replace(cells[i], cell, Mark, 1)
		}
	}
	return strings.Join(cells, "|")
}

// isHeading reports whether a text is a few words that announce a secret.
func isHeading(text string) bool { return len(strings.Fields(text)) <= 3 && Mentioned(text) }

func isFilled(line string) bool { return strings.TrimSpace(line) != "" }

// lastOf is the last line that passes a test, or "".
func lastOf(lines []string, test func(string) bool) string {
	for _, line := range slices.Backward(lines) {
		if test(line) {
			return line
		}
	}
	return ""
}
