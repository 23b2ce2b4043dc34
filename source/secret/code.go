package secret

import (
	"strings"

	"graph/source/lazy"
)

var (
	isRule = wordLists.Set("validation rules")
	// bareCode matches the start of a bare value: a small number, SQL's ?, $this->member or user?.member.
	bareCode = lazy.Regexp(`^(?:\d\d?$|\?$|\$[a-z_]\w*\??->[A-Za-z_]|[A-Za-z_.]+\?\.[A-Za-z_.?]+$)`)
	// translation matches a dotted key and its text. A text with digits may be more than a caption.
	translation = lazy.Regexp(`^(\s*['"][\w-]+\.[\w.-]+['"]: )(['"](\D+)['"],?\s*)$`)
	chainHead   = lazy.Regexp(`^\s*\w+: [A-Za-z]+\s*$`)
	chainLink   = lazy.Regexp(`^\s+\.\w+\(`)
)

// redactCode is RedactSource with what the path and the next line tell.
func redactCode(filePath string, lines []string, i int) string {
	line := lines[i]
	if i+1 < len(lines) && chainLink().MatchString(lines[i+1]) && chainHead().MatchString(line) {
		return RedactTokens(line) // the word is no datum, since a method is called on it
	}
	if strings.Contains("/"+filePath, "/locales/") {
		parts := translation().FindStringSubmatch(line)
		if parts != nil && (!mayBeSecret(parts[3]) || strings.Contains(parts[3], " ")) {
			return RedactTokens(parts[1]) + RedactSource(parts[2]) // so that the key is no label
		}
	}
	return RedactSource(line)
}

// isCode reports whether what follows a label in a line of code only looks like a literal secret.
func (v value) isCode() bool {
	if !v.quoted {
		isNextAttribute := v.sign == `" :` && strings.HasSuffix(v.text, "=") // name="password" :error="…"
		return isNextAttribute || bareCode().MatchString(v.text)
	}
	quote := v.sign[len(v.sign)-1:]
	isJoined := v.text[0] == '+' && strings.Count(v.before+v.sign, quote)%2 == 0 // "Bearer "+token
	isArgument := len(v.text) == 2 && v.text[0] == '$' && isDigit(v.text[1])
	isOtherCaption := v.sign == quote+" : "+quote && strings.Contains(v.before, " ? "+quote) &&
		strings.HasSuffix(v.before, " password") && strings.HasSuffix(v.text, " password")
	rule, _, _ := strings.Cut(v.text, "|")
	return isJoined || isArgument || isOtherCaption || isRule(rule)
}
