package enrich

import (
	"path"
	"slices"
	"strings"
)

// inShell finds the first search of files in a command line. A grep that filters a pipe is none.
func inShell(line, dir string) Search {
	for _, words := range pipelineHeads(line) {
		if words[0] == "git" && len(words) > 1 {
			words = words[1:]
		}
		switch path.Base(words[0]) {
		case "cd":
			dir = from(dir, append(words, "~")[1])
		case "grep", "egrep", "fgrep", "rg":
			return fromArguments(words[1:], dir)
		}
	}
	return Search{}
}

// fromArguments reads the command line of grep or ripgrep.
func fromArguments(args []string, dir string) Search {
	search := Search{Dir: dir}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		isShort := strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--")
		// The first letter that takes a value takes the rest of the word, or else the next word.
		valued := strings.IndexAny(arg, "eABCMTdfgjmt")
		switch {
		case !strings.HasPrefix(arg, "-"):
			search.Paths = append(search.Paths, arg)
		case i+1 == len(args):
		case arg == "--regexp" || isShort && valued == len(arg)-1 && arg[valued] == 'e':
			i++
			search.Patterns = append(search.Patterns, args[i])
		case isShort && valued == len(arg)-1 || slices.Contains([]string{
			"--glob", "--iglob", "--type", "--type-not", "--include", "--exclude", "--exclude-dir", "--sort",
			"--context", "--after-context", "--before-context", "--max-count", "--max-columns", "--max-depth",
		}, arg):
			i++
		}
	}
	if search.Patterns == nil && search.Paths != nil {
		search.Patterns, search.Paths = search.Paths[:1], search.Paths[1:]
	}
	return search
}

// pipelineHeads splits a command line into words, without their quotes, and keeps the first command of each pipeline.
// It stops at a here-document, whose lines are no commands.
func pipelineHeads(line string) (commands [][]string) {
	var words []string
	var word strings.Builder
	var quote byte
	piped := false
	line, _, _ = strings.Cut(line, "<<")
	line += "\n"
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == quote:
			quote = 0
		case c == '\\' && i+1 < len(line) && (quote == 0 || quote == '"' && line[i+1] == '"'):
			if i++; line[i] != '\n' {
				word.WriteByte(line[i])
			}
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote != 0 || !strings.ContainsRune(" \t\n;&|()", rune(c)):
			word.WriteByte(c)
		default:
			if word.Len() > 0 {
				words = append(words, word.String())
				word.Reset()
			}
			if c == ' ' || c == '\t' || words == nil {
				continue
			}
			if !piped {
				commands = append(commands, words)
			}
			words, piped = nil, c == '|' && line[i+1] != '|'
		}
	}
	return commands
}
