package clones

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// NeededEdit is a file that a commit had to change, because of what it did to a name in another.
type NeededEdit struct{ File, Name, Why string }

// These read text alone, so that the choice of edits owes nothing to graph.
var (
	declaration = regexp.MustCompile(`^\s*(?:(?:export|default|async|pub(?:\(\w+\))?|public|protected|` +
		`internal|static|final|abstract|sealed)\s+)*` +
		`(?:def (?:self\.)?|func (?:\([^)]*\) )?|function |fn |class |interface |struct |` +
		`(?:public|protected|internal|static) [\w<>\[\],.? ]+ )(\w{4,})(.*)`)
	notCode = regexp.MustCompile(`"[^"]*"|'[^']*'|//.*|#.*|^\s*/?\*.*`)
	nested  = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>`)
)

// NeededEdit finds, if it can, a file in which a commit stops naming what it removes from the whole tree,
// or changes the number of arguments in a call of a function whose required parameters it changes.
func (p Pattern) NeededEdit(c Commit) NeededEdit {
	const mostFiles = 15
	files := slices.Concat(c.Sources, c.Tests)
	clone, err := p.Find(c.Repo)
	if err != nil || len(files) < 2 || len(files) > mostFiles {
		return NeededEdit{}
	}
	patch, _ := Git(clone, slices.Concat([]string{"diff", "-U0", "--no-prefix", c.Parent, c.Hash, "--"}, files)...)
	removed, added := changedLines(patch)
	for _, home := range c.Sources {
		now := declarations(added[home])
		old := declarations(removed[home])
		for _, name := range slices.Sorted(maps.Keys(old)) {
			word := regexp.MustCompile(`\b` + name + `\b`)
			lacksWord := func(line string) bool { return !word.MatchString(line) }
			for _, file := range files {
				uses := slices.DeleteFunc(slices.Clone(removed[file]), lacksWord)
				if _, declares := declarations(uses)[name]; file == home || len(uses) == 0 || declares {
					continue
				}
				if params, kept := now[name]; kept {
					if recounts(name, old[name], params, uses, added[file]) {
						return NeededEdit{file, name, "arguments"}
					}
				} else if !isNamed(clone, c.Hash, name) {
					return NeededEdit{file, name, "removed"}
				}
			}
		}
	}
	return NeededEdit{}
}

func isNamed(clone, commit, name string) bool {
	files, _ := Git(clone, "grep", "-lw", name, commit)
	return slices.ContainsFunc(strings.Fields(files), codePath.MatchString)
}

// changedLines has the code of a patch by file, with no strings or comments.
func changedLines(patch string) (removed, added map[string][]string) {
	removed, added = map[string][]string{}, map[string][]string{}
	file := ""
	for line := range strings.SplitSeq(patch, "\n") {
		if name, isHeader := strings.CutPrefix(line, "+++ "); isHeader {
			file = name
		} else if code, is := strings.CutPrefix(line, "+"); is {
			added[file] = append(added[file], notCode.ReplaceAllString(code, "_"))
		} else if code, is := strings.CutPrefix(line, "-"); is && !strings.HasPrefix(code, "-- ") {
			removed[file] = append(removed[file], notCode.ReplaceAllString(code, "_"))
		}
	}
	return removed, added
}

// declarations gives what follows each name that some lines declare.
func declarations(lines []string) map[string]string {
	found := map[string]string{}
	for _, line := range lines {
		if match := declaration.FindStringSubmatch(line); match != nil {
			found[match[1]] = match[2]
		}
	}
	return found
}

// recounts reports whether the number of required parameters changes, and that of a call's arguments with it.
func recounts(name, oldParams, newParams string, oldCalls, newCalls []string) bool {
	was, is := items(oldParams), items(newParams)
	isOptional := func(p string) bool { return strings.ContainsAny(p, "=?") || strings.Contains(p, "...") }
	if was == nil || is == nil || len(was) == len(is) || slices.ContainsFunc(slices.Concat(was, is), isOptional) {
		return false
	}
	count := func(line string) int {
		_, rest, _ := strings.Cut(line, name)
		return len(items(rest))
	}
	return slices.ContainsFunc(oldCalls, func(old string) bool {
		return count(old) > 0 && slices.ContainsFunc(newCalls, func(now string) bool {
			return count(now) > 0 && count(now)-count(old) == len(is)-len(was)
		})
	})
}

// items splits the list in parentheses with which a text starts, after one empty item. It is nil if there is none.
func items(text string) []string {
	inner, opens := strings.CutPrefix(text, "(")
	for nested.MatchString(inner) {
		inner = nested.ReplaceAllString(inner, "")
	}
	inner, _, closes := strings.Cut(inner, ")")
	if !opens || !closes {
		return nil
	}
	return append([]string{""}, strings.FieldsFunc(inner, func(r rune) bool { return r == ',' })...)
}
