package secret

import (
	"strings"

	"graph/source/lazy"
)

// Redact hides the secrets in prose: tokens, random keys, and values that are labelled, as in "password: x".
func Redact(text string) string { return redact(text, false) }

// RedactSource is Redact for a line of code, where a bare word is mostly a variable.
func RedactSource(line string) string {
	opening, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return redact(redactKeyRow(line), !isCommentMark(opening))
}

func redactKeyRow(line string) string {
	if row := strings.TrimSuffix(strings.Trim(strings.TrimSuffix(line, " +"), " \t\"',;"), `\n`); isKeyRow(row) {
		return strings.Replace(line, row, Mark, 1)
	}
	return line
}

// isKeyRow knows a line from within a key, whose heading is out of sight, by the widths at which base64 is wrapped.
func isKeyRow(row string) bool {
	return (len(row) == 64 || len(row) == 70 || len(row) == 76) && skip(row, 0, isBase64) == len(row) &&
		!strings.ContainsAny(row, "_-") && strings.ContainsAny(row, digits) &&
		row != strings.ToLower(row) && row != strings.ToUpper(row)
}

func redact(text string, isSource bool) string {
	return replace(RedactTokens(text), func(text string, word span) span {
		if found := findRandom(text, word); found.end > 0 {
			return found
		}
		label, at := labelAt(text, word)
		if label == noLabel {
			return span{}
		}
		if v := readValue(text, at); label != login && v.isSecret(label, isSource) {
			return v.span
		}
		if label == strong {
			if found := findLiteral(text, word, at); found.end > 0 {
				return found
			}
		}
		if (label == login || label == strong) && !isSource {
			return findNearby(text, at)
		}
		return span{}
	})
}

// literal matches a string that code gives to a label other than by plain assignment: as the next argument,
// a setter's argument or a fallback, or after a type or a conversion.
var literal = lazy.Regexp(`^(?:['"], ?|\(|['"]?[])]? (?:\|\||\?\?|or) | \w+ = | :?= (?:\[]byte\(|[b@]))` +
	`['"]([^'" ]+)['"]`)

func findLiteral(text string, label span, at int) span {
	match := literal().FindStringSubmatchIndex(text[at:])
	if match == nil {
		return span{}
	}
	found := span{at + match[2], at + match[3]}
	value, name := text[found.start:found.end], text[label.start:label.end]
	// In a list of fields, or as the name under which a secret is kept, a string is no secret.
	isGiven := strings.HasPrefix(name, "set") || name == strings.ToUpper(name) || text[at] == ' '
	isName := value == strings.ToUpper(value) && isUpper(value[0])
	if isName || isPlaceholder(value) || !isGiven && !hasDigits(value) {
		return span{}
	}
	return found
}

// value is what follows a label.
type value struct {
	span
	// The line is before, sign, text and after. Before ends in the label, and sign in any opening quote.
	before, sign, text, after string
	assigned, quoted          bool
}

func readValue(line string, labelEnd int) value {
	start, assigned := valueAfter(line, labelEnd)
	if start == labelEnd || start == len(line) {
		return value{}
	}
	var text string
	quoted, quote := isQuote(line[start]), line[start:start+1]
	if line[start] == '\\' && start+1 < len(line) && isQuote(line[start+1]) { // a string within a string
		quoted, quote, start = true, line[start:start+2], start+1
	}
	if quoted {
		if strings.HasPrefix(line[start:], "``") {
			start++
		}
		text, _, _ = strings.Cut(line[start+1:], quote)
		if start++; strings.IndexAny(text, "), ") == 0 { // the quote closes the string that holds the label
			return value{}
		}
	} else {
		text = bareWord(line[start:])
	}
	end := start + len(text)
	return value{span{start, end}, line[:labelEnd], line[labelEnd:start], text, line[end:], assigned, quoted}
}

// bareWord is the value at the start of a text, without the punctuation or further parameters after it.
func bareWord(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }); end >= 0 {
		text = text[:end]
	}
	if end := strings.IndexAny(text, "\"'`,;<"); end >= 0 {
		text = text[:end]
	}
	if first, _, closes := strings.Cut(text, ")."); closes {
		text = first
	}
	if first, rest, found := strings.Cut(text, "&"); found && strings.Contains(rest, "=") {
		text = first
	}
	return strings.TrimRight(text, ".:)]}")
}

func (v value) isSecret(label strength, isSource bool) bool {
	const shortestKey, shortestToken, shortestPassword = 16, 7, 6
	if isPlaceholder(v.text) || strings.Count(v.text, " ") > 3 || !v.quoted && v.isExpression(isSource) ||
		isSource && v.isCode() {
		return false
	}
	isWord := !strings.ContainsAny(v.text, " :")
	switch {
	case label == weakest:
		return isWord && len(v.text) >= shortestKey && hasDigits(v.text)
	case label == weak && strings.EqualFold(v.before[max(len(v.before)-3, 0):], "pin"):
		return len(v.text) >= 4 && skip(v.text, 0, isDigit) == len(v.text)
	case label == weak:
		return isWord && len(v.text) >= shortestToken &&
			(hasDigits(v.text) || v.assigned && v.quoted || v.sign == "=" ||
				strings.HasSuffix(v.before, "Bearer") && !isPlainWord(v.text))
	case v.quoted:
		return v.assigned || hasDigits(v.text) || isWord && !strings.HasSuffix(v.sign, "`")
	case !v.assigned:
		return len(v.text) >= shortestPassword &&
			(hasDigits(v.text) || v.sign == " is " && !isPlainWord(v.text) && !isSource)
	}
	return !isPlainWord(v.text) || v.sign == "=" || endsClause(v.after)
}

// isExpression reports whether a bare value is code that fetches the secret, or a type.
func (v value) isExpression(isSource bool) bool {
	name := skip(v.text, 0, func(c byte) bool { return isAlphanumeric(c) || c == '_' || c == '.' })
	for _, mark := range [...]string{"(", "[", "{", "::", "->", "/", "~/"} {
		if strings.HasPrefix(v.text[name:], mark) && (mark != "/" || name == 0) {
			return true
		}
	}
	if strings.Contains(v.text, ".env.") {
		return true
	}
	if !isSource || isDigit(v.text[0]) || v.sign == ":-" || isVariableOfShell(v.before+v.sign, len(v.before)) {
		return false
	}
	endsLine := strings.TrimSpace(v.after) == "" || strings.HasPrefix(strings.TrimSpace(v.after), "#") ||
		v.after[0] == '&' || strings.HasPrefix(v.after, "</") || v.after[0] == '"' && v.sign == ": "
	mayBeData := endsLine && v.assigned && !strings.Contains(v.text, ".") &&
		(hasDigits(v.text) || !strings.Contains(v.sign, "= "))
	return name == len(v.text) && !mayBeData || strings.IndexByte("@:&*!", v.text[0]) >= 0 &&
		(!hasDigits(v.text) || strings.Contains(v.text, "."))
}

// findNearby finds a password a few words after its label, as in "login: admin / hunter2" or "mysql -phunter2".
func findNearby(text string, at int) span {
	const reach, shortest = 48, 6
	sentence, _, _ := strings.Cut(text[at:min(at+reach, len(text))], ". ")
	for i := range len(sentence) {
		for _, sign := range [...]string{" is ", ": ", " / ", ":", " -p"} {
			if !strings.HasPrefix(sentence[i:], sign) {
				continue
			}
			start := at + i + len(sign)
			word := bareWord(text[start:])
			if len(word) >= shortest && hasDigits(word) && !isDigit(word[0]) &&
				!strings.ContainsAny(word, "./:(=") && !isPlaceholder(word) {
				return span{start, start + len(word)}
			}
		}
	}
	return span{}
}

// endsClause reports whether the word before this text stands alone, and so is no start of a description.
func endsClause(rest string) bool {
	words := strings.SplitN(rest, " ", 3)
	if len(words) == 1 || words[0] != "" {
		return true
	}
	switch words[1] {
	case "", "and", "on", "at", "in", "for", "-", "/", "|", "#", "*/", "*)", "-->":
		return true
	}
	return words[1][0] == '(' || strings.HasSuffix(words[1], ":")
}

// hasDigits is false for a URL, and for a word such as "8-bit".
func hasDigits(value string) bool {
	return strings.ContainsAny(value, digits) && !strings.Contains(value, "://") &&
		!strings.HasPrefix(strings.TrimLeft(value, digits), "-")
}

// isPlainWord reports whether a value is spelled as a word of a sentence is.
func isPlainWord(value string) bool {
	return skip(value, 1, func(c byte) bool { return isLower(c) || c == '-' }) == len(value) ||
		skip(value, 0, func(c byte) bool { return isUpper(c) || c == '_' }) == len(value)
}

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// isPlaceholder reports whether a value only shows where a secret goes, or gives its type.
func isPlaceholder(value string) bool {
	if strings.Trim(value, "*.… ") == "" || strings.IndexByte("<[{%", value[0]) >= 0 ||
		value[0] == '$' && !strings.ContainsAny(value, digits) {
		return true
	}
	return isPlaceholderWord(strings.ToLower(strings.TrimRight(value, "?"))) ||
		strings.Contains(value, Mark) || strings.Contains(value, "${") || strings.Contains(value, "#{")
}
