package output

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"graph/source/git"
)

const ignoreFile = ".gitignore"

// ignoreList is the block of gitignore rules that hides the generated files of one folder. It names each
// file, so that people's files beside them get committed.
type ignoreList struct {
	dir string
	// file holds the rules, each of which begins with prefix.
	file, prefix string
	// before and after are the file's other lines.
	before, after string
	names         []string
}

// readIgnoreList uses the folder's .gitignore, which then ignores itself and so is never in the way of a pull.
// If that file is someone else's, it uses the repository's info/exclude.
func readIgnoreList(dir string) *ignoreList {
	l := &ignoreList{dir: dir, file: filepath.Join(dir, ignoreFile), prefix: "/"}
	if l.read(); l.before+l.after == "" {
		return l
	}
	if repo := git.Find(dir); repo != nil {
		folder, _ := filepath.Rel(repo.Top, git.RealPath(dir))
		l = &ignoreList{dir: dir, file: filepath.Join(repo.Common, "info", "exclude")}
		l.prefix = "/" + regexp.MustCompile(`[[*?\\]`).ReplaceAllString(filepath.ToSlash(folder), `\$0`) + "/"
		l.read()
	}
	return l
}

func (l *ignoreList) markers() (start, end string) {
	return "# graph lists what it generates in " + l.prefix + "\n", "# end of graph's list\n"
}

func (l *ignoreList) read() {
	text, _ := os.ReadFile(l.file)
	start, end := l.markers()
	var block string
	l.before, block, _ = strings.Cut(string(text), start)
	block, l.after, _ = strings.Cut(block, end)
	for line := range strings.Lines(block) {
		l.names = append(l.names, strings.TrimPrefix(strings.TrimSpace(line), l.prefix))
	}
}

// save replaces the names, which are patterns too.
func (l *ignoreList) save(names ...string) error {
	if l.prefix == "/" {
		if l.before+l.after != "" {
			return nil // a person's file, in no repository
		}
		names = append(names, ignoreFile)
	}
	l.names = slices.Compact(slices.Sorted(slices.Values(names)))
	if l.before != "" && !strings.HasSuffix(l.before, "\n") {
		l.before += "\n"
	}
	start, end := l.markers()
	text := l.before + start
	if len(l.names) > 0 {
		text += l.prefix + strings.Join(l.names, "\n"+l.prefix) + "\n"
	}
	_ = os.MkdirAll(filepath.Dir(l.file), 0o777)
	return WriteFile(l.file, Text(text+end+l.after))
}

// ignore hides one more generated file of an output folder from git.
func ignore(dir, name string) error {
	l := readIgnoreList(dir)
	return l.save(append(l.names, name)...)
}
