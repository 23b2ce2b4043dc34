package sql

import (
	"slices"
	"strings"

	"graph/parse/token"
)

// accessesIfQuery is Accesses for a string of a program, which is more likely English: "Select a user from the list".
func accessesIfQuery(text string) []*Access {
	if tokens := scanQuery(text); isQuery(tokens) {
		return readQuery(text, tokens)
	}
	return nil
}

// leadsToTable are the keywords of which a query needs one.
var leadsToTable = []string{"from", "join", "into", "update", "truncate", "table"}

// mayBeSQL is the quick test that each string of a program gets.
func mayBeSQL(text string) bool {
	for at := 0; at < len(text); at++ {
		length := token.WordLength(text[at:])
		word := text[at : at+length]
		if at > 0 && text[at-1] == '\\' && length > 0 {
			word = word[1:]
		}
		if at += length; len(word) >= 4 && at < len(text) && text[at] <= ' ' && listed(leadsToTable, word) {
			return true
		}
	}
	return false
}

// isQuery believes keywords in capitals. In other text it wants a query's opening and, the more that
// looks like a sentence, the more of a query's punctuation.
func isQuery(s *token.Stream) bool {
	has := func(texts ...string) bool {
		return slices.ContainsFunc(s.Tokens, func(t token.Token) bool { return listed(texts, t.Text) })
	}
	first := slices.IndexFunc(s.Tokens, func(t token.Token) bool { return t.Kind == token.Word })
	keyword := slices.IndexFunc(s.Tokens, func(t token.Token) bool { return listed(leadsToTable, t.Text) })
	if keyword < 0 || has(prose()...) {
		return false
	}
	opening, hasSubquery := s.Tokens[first].Text, false
	for i := range s.Tokens {
		hasSubquery = hasSubquery || s.IsAt(i, "(") && s.IsAt(i+1, "select")
	}
	opens, compares := listed(opensQuery(), opening), has("=", "<", ">", "*")
	switch word := s.Tokens[keyword].Text; {
	case s.IsAt(first, "update"):
		return has("set") && (compares || word == "UPDATE") || word == "UPDATE" && len(s.Tokens) == first+2
	case hasSubquery:
		return true
	case word == strings.ToUpper(word):
		return opens || compares || has("where", "select", "values") && !hasSentence(s)
	case !opens || hasSentence(s):
		return false
	case opening != strings.ToLower(opening) && opening != strings.ToUpper(opening):
		return compares && has("where", "*", "on")
	case s.IsAt(first, "select"):
		return compares || keyword == first+2 || has(",", "(", "where", "distinct")
	case s.IsAt(first, "delete"):
		return keyword == first+1 || compares
	case s.IsAt(first, "insert", "replace", "merge"):
		return has("(", "values", "select", "set")
	}
	return compares && has("where", "on") || s.IsAt(first, "truncate") && s.IsAt(first+1, "table")
}

// hasSentence looks for more names in a row than SQL has, where it takes a name and its alias.
func hasSentence(s *token.Stream) bool {
	const longestRun = 3 // AT TIME ZONE
	run := 0
	for i, t := range s.Tokens {
		if run++; t.Kind != token.Word || s.IsAt(i, inQuery()...) || s.IsAt(i, afterTable()...) {
			run = 0
		} else if run > longestRun+1 {
			return true
		}
	}
	return false
}
