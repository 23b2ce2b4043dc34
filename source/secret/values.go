package secret

import "strings"

// Redact hides the secrets in prose: tokens, random keys, and values that are labelled, as in "password: x".
func Redact(text string) string { return redact(text, false) }

// RedactSource is Redact for a line of code or configuration, where a bare word is mostly a variable.
func RedactSource(line string) string { return redact(line, true) }

func redact(text string, isSource bool) string {
	return replace(RedactTokens(text), func(text string, word span) span {
		if found := findRandom(text, word); found.end > 0 {
			return found
		}
		return findLabelled(text, word, isSource)
	})
}

// A label says how sure it is that the value after it is a secret.
type label int

const (
	noLabel label = iota
	// weakLabel has other meanings too, as "token" and "key" do.
	weakLabel
	strongLabel
)

// labelAt judges a word by how it ends, since a label may be the last part of a name such as dbPassword.
func labelAt(text string, word span) (_ label, end int) {
	if !isAlphanumeric(text[word.start]) {
		for _, name := range [...]string{"密码", "密碼", "密钥", "パスワード", "비밀번호", "пароль", "Пароль"} {
			if strings.HasPrefix(text[word.start:], name) {
				return strongLabel, word.start + len(name)
			}
		}
		return noLabel, 0
	}
	endsIn := func(names ...string) bool {
		for _, name := range names {
			start := word.end - len(name)
			if start >= 0 && text[word.end-1]|0x20 == name[len(name)-1] && strings.EqualFold(text[start:word.end], name) &&
				(start <= word.start || isUpper(text[start])) {
				return true
			}
		}
		return false
	}
	switch {
	case endsIn("password", "passwd", "passwort", "pwd", "passphrase", "passcode", "secret"):
		return strongLabel, word.end
	case !endsIn("key", "token", "pass", "pw", "pin", "auth", "bearer", "basic", "credentials", "sig", "signature", "base"):
		return noLabel, 0
	case endsIn("apikey", "api_key", "api-key", "api key", "secret_key", "secretkey", "secret key", "access_key", "accesskey",
		"accountkey", "private_key", "privatekey", "_key_base", "_pass"),
		endsIn("token") && isUpper(text[word.end-1]) && strings.HasPrefix(text[word.end:], "="):
		return strongLabel, word.end
	case endsIn("base"):
		return noLabel, 0
	}
	return weakLabel, word.end
}

// findLabelled finds the value after a word such as "password".
func findLabelled(text string, word span, isSource bool) span {
	label, at := labelAt(text, word)
	if label == noLabel {
		return span{}
	}
	start, assigned := valueAfter(text, at)
	if start == at || start == len(text) {
		return span{}
	}
	quoted := strings.IndexByte(quotes, text[start]) >= 0
	var value string
	if quoted {
		value, _, _ = strings.Cut(text[start+1:], text[start:start+1])
		start++
	} else {
		end := skip(text, start, func(c byte) bool { return c > ' ' && c < 0x80 && strings.IndexByte(quotes+",;<", c) < 0 })
		value, _, _ = strings.Cut(strings.TrimRight(text[start:end], ".:)]}"), "&amp")
	}
	end := start + len(value)
	var isSecret bool
	switch rest := text[end:]; {
	case isPlaceholder(value), !quoted && isExpression(value), strings.Count(value, " ") > 3:
	case !quoted && isSource && strings.TrimSpace(rest) != "" && isName(value) && len(value) < 16:
	case label == weakLabel:
		isPIN := strings.EqualFold(text[at-min(at, 3):at], "pin") && len(value) >= 4 && skip(value, 0, isDigit) == len(value)
		isSecret = isPIN || looksMadeUp(value) && !strings.ContainsAny(value, " :") && len(value) >= shortestWeak(text[:at])
	case quoted:
		isSecret = assigned || looksMadeUp(value) || text[start-1] != '`' && !strings.Contains(value, " ")
	case !assigned:
		isSecret = looksMadeUp(value) && len(value) >= 6
	case isSource && strings.Contains(text[at:start], "= ") && isName(value):
		isSecret = looksMadeUp(value)
	default:
		isSecret = strings.ContainsAny(value, digits+"!@#$%^&*") || text[start-1] == '=' || endsClause(rest)
	}
	if !isSecret {
		return span{}
	}
	return span{start, end}
}

const quotes = "\"'`"

// shortestWeak is the least length of a secret after a weak label. Most short keys are those of maps.
func shortestWeak(label string) int {
	if label[len(label)-1]|0x20 == 'y' {
		return 16
	}
	return 7
}

// valueAfter passes over what stands between a label and its value. Assigned says that this holds a colon or equals sign.
func valueAfter(text string, at int) (start int, assigned bool) {
	isGap := func(c byte) bool { return c == ' ' || c == '\t' || c == '*' || c == '|' }
	start = skip(text, at, isGap)
	closed := skip(text, skip(text, at, func(c byte) bool { return strings.IndexByte(quotes+"]", c) >= 0 }), isGap)
	if strings.HasPrefix(text[closed:], "::") || strings.HasPrefix(text[closed:], "==") {
		return at, false
	}
	for _, sign := range [...]string{":=", "=>", "=", ":", "："} {
		if strings.HasPrefix(text[closed:], sign) {
			return skip(text, closed+len(sign), isGap), true
		}
	}
	if strings.HasPrefix(text[at:], ">") && strings.Contains(text[at:], "</") { // <password>x</password>
		return at + 1, true
	}
	for _, verb := range [...]string{"is: ", "is ", "was ", "to ", "- "} {
		if strings.HasPrefix(text[start:], verb) {
			return start + len(verb), strings.Contains(verb, ":")
		}
	}
	return start, false
}

// endsClause reports whether the word before this text stands alone, and so is no start of a description.
func endsClause(rest string) bool {
	words := strings.SplitN(rest, " ", 3)
	if len(words) == 1 || words[0] != "" {
		return true
	}
	switch words[1] {
	case "", "and", "on", "at", "-", "/", "|", "#":
		return true
	}
	return words[1][0] == '(' || strings.HasSuffix(words[1], ":")
}

// looksMadeUp reports whether a value has digits, as no word does but for one such as "8-bit".
func looksMadeUp(value string) bool {
	return strings.ContainsAny(value, digits) && !strings.Contains(value, "://") &&
		!strings.HasPrefix(strings.TrimLeft(value, digits), "-")
}

func isName(value string) bool {
	return !isDigit(value[0]) && skip(value, 0, func(c byte) bool { return isAlphanumeric(c) || c == '_' }) == len(value)
}

// isExpression reports whether a bare value is code that fetches the secret.
func isExpression(value string) bool {
	return strings.ContainsAny(value, "([{") || strings.Contains(value, "::") || strings.Contains(value, "->") ||
		strings.IndexByte("@:&/~", value[0]) >= 0 || strings.ContainsAny(value, "._") && !strings.ContainsAny(value, digits+"!@#")
}

// isPlaceholder reports whether a value only shows where a secret goes, or gives its type.
func isPlaceholder(value string) bool {
	if len(strings.Trim(value, "*.… ")) == 0 || strings.IndexByte("<[{%", value[0]) >= 0 || strings.Contains(value, Mark) {
		return true
	}
	if name, isVariable := strings.CutPrefix(value, "$"); isVariable && !strings.ContainsAny(name, digits) {
		return true
	}
	switch strings.ToLower(strings.TrimRight(value, "?")) {
	case "", "string", "str", "bytes", "text", "bool", "boolean", "int", "any", "none", "null", "nil", "undefined", "true", "false",
		"required", "optional", "password", "passwd", "pass", "pwd", "secret", "token", "key", "the", "a", "an", "yes", "no",
		"base64", "sha256", "sha-256", "sha512", "sha-512", "argon2", "pbkdf2", "oauth2":
		return true
	}
	return strings.Contains(value, "${") || strings.Contains(value, "#{")
}
