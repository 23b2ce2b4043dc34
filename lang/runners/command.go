package runners

import (
	"strings"
	"unicode"
)

// Command runs some tests.
type Command struct {
	Runner string `json:"runner"`
	// Folder is where Args are run, from the project's root.
	Folder string   `json:"folder"`
	Args   []string `json:"args"`
	// Line does the same in a POSIX shell, and leaves the shell in the folder where it was.
	Line string `json:"line"`
}

func (c Command) String() string { return c.Line }

// From gives the command a Line for a shell that is in some folder of the project.
func (c Command) From(folder string) Command {
	words := make([]string, len(c.Args))
	for i, arg := range c.Args {
		words[i] = quote(arg)
	}
	if c.Line = strings.Join(words, " "); folder != c.Folder {
		c.Line = "(cd " + quote(explicit(relative(folder, c.Folder))) + " && " + c.Line + ")"
	}
	return c
}

// quote uses only single quotes, since an interactive shell expands "!" within double ones.
func quote(word string) string {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:=,", r)
	}
	if word != "" && !strings.ContainsFunc(word, isSpecial) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// isShowable reports whether a name can stand in one line of a terminal and look as it is.
func isShowable(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) })
}
