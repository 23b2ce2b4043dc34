package secret

import "strings"

// Redact hides the secrets in prose: tokens, random keys, and values that are labelled, as in "password: x".
func Redact(text string) string { return redact(text, false) }

// RedactSource is Redact for a line of code or configuration, where a bare word is mostly a variable.
func RedactSource(line string) string {
	if row := strings.TrimSuffix(strings.Trim(strings.TrimSuffix(line, " +"), " \t\"',;"), `\n`); isKeyRow(row) {
		return strings.Replace(line, row, Mark, 1)
	}
	return redact(line, true)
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
		if (label == login || label == strong) && !isSource {
			return findNearby(text, at)
		}
		return span{}
	})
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
	quoted := isQuote(line[start])
	if quoted {
		text, _, _ = strings.Cut(line[start+1:], line[start:start+1])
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
	if isPlaceholder(v.text) || strings.Count(v.text, " ") > 3 || !v.quoted && v.isExpression(isSource) {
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
	if !isSource || isDigit(v.text[0]) || isVariableOfShell(v.before+v.sign, len(v.before)) {
		return false
	}
	endsLine := strings.TrimSpace(v.after) == "" || strings.HasPrefix(strings.TrimSpace(v.after), "#") ||
		v.after[0] == '&'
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
	case "", "and", "on", "at", "in", "for", "-", "/", "|", "#":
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
