package secret

import (
	"strings"
	"unicode"
)

// A label is a word such as "password". Its strength says how sure it is that a secret follows.
type strength int

const (
	noLabel strength = iota
	// A login is a user's name and then a password.
	login
	// Most keys are those of maps, and most tokens those of parsers.
	weakest
	weak
	strong
)

// labelAt judges a word by how it ends, since a label may be the last part of a name such as dbPassword.
func labelAt(text string, word span) (_ strength, end int) {
	if !isAlphanumeric(text[word.start]) {
		for _, name := range [...]string{"密码", "密碼", "密钥", "パスワード", "비밀번호", "пароль", "Пароль"} {
			if strings.HasPrefix(text[word.start:], name) {
				return strong, word.start + len(name)
			}
		}
		return noLabel, 0
	}
	var buffer [len("credentials")]byte
	last := lastPart(text[word.start:word.end], buffer[:])
	label := weak
	switch string(last) {
	case "pwd", "passphrase", "passcode", "passwort", "requirepass":
		return strong, word.end
	case "credentials", "creds", "login", "mysql":
		return login, word.end
	case "u", "user":
		if strings.HasSuffix(text[:word.start], "-") {
			return login, word.end
		}
		return noLabel, 0
	case "auth", "basic", "bearer", "sig":
		return weak, word.end
	case "key", "base":
		label = weakest
	case "token", "pass", "pw", "pin", "salt", "identified":
	default:
		// These count even where no capital sets them off, as in PGPASSWORD.
		if hasSuffix(last, "password") || hasSuffix(last, "passwd") || hasSuffix(last, "secret") {
			return strong, word.end
		}
		if !hasSuffix(last, "apikey") {
			return noLabel, 0
		}
	}
	name := strings.Map(lettersInLowerCase, text[max(word.end-len("secret_key_base"), 0):word.end])
	for _, sure := range sureLabels() {
		if strings.HasSuffix(name, sure) {
			return strong, word.end
		}
	}
	switch {
	case string(last) == "base":
		return noLabel, 0
	case isVariableOfShell(text, word.end):
		return strong, word.end
	}
	return label, word.end
}

// lastPart copies the end of a word, from its last inner capital, into the end of a buffer in lower case.
func lastPart(word string, buffer []byte) []byte {
	at := len(buffer)
	for i := len(word) - 1; i >= 0 && at > 0; i-- {
		at--
		if buffer[at] = word[i] | 0x20; i > 0 && isUpper(word[i]) && isLower(word[i-1]) {
			break
		}
	}
	return buffer[at:]
}

func hasSuffix(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}

func lettersInLowerCase(r rune) rune {
	if !unicode.IsLetter(r) {
		return -1
	}
	return unicode.ToLower(r)
}

// isVariableOfShell reports whether the name that ends at an offset is set as in NAME=value.
func isVariableOfShell(text string, end int) bool {
	return isUpper(text[end-1]) && strings.HasPrefix(text[end:], "=")
}

// valueAfter passes over what stands between a label and its value. Assigned says that this has a colon or equals sign.
func valueAfter(text string, at int) (start int, assigned bool) {
	isGap := func(c byte) bool { return c == ' ' || c == '\t' || c == '*' || c == '|' }
	closes := func(c byte) bool { return isQuote(c) || c == '\\' || c == ']' || c == '_' }
	closed := skip(text, skip(text, at, closes), isGap)
	if strings.HasPrefix(text[closed:], "::") || strings.HasPrefix(text[closed:], "==") {
		return at, false
	}
	for _, sign := range [...]string{":=", ":-", "=>", "=", ":", "：", "value="} {
		if strings.HasPrefix(text[closed:], sign) {
			start = skip(text, closed+len(sign), isGap)
			typeEnd := skip(text, skip(text, start, isAlphanumeric), func(c byte) bool { return c == '?' })
			if sign == ":" && strings.HasPrefix(text[typeEnd:], " = ") {
				start = typeEnd + len(" = ")
			}
			return start, true
		}
	}
	if strings.HasPrefix(text[at:], ">") && strings.Contains(text[at:], "</") { // <password>x</password>
		return at + 1, true
	}
	start = skip(text, at, isGap)
	for _, verb := range [...]string{"is: ", "is ", "was ", "to ", "- ", "BY "} {
		if strings.HasPrefix(text[start:], verb) {
			return start + len(verb), strings.Contains(verb, ":")
		}
	}
	return start, false
}
