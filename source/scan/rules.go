package scan

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"graph/source"
	"graph/source/git"
	"graph/source/scan/ignore"
)

const (
	gitIgnoreFile = ".gitignore"
	ownIgnoreFile = ".graphifyignore"
)

// descendToRoot gathers the rules that hold in the root, from the top of its repository down.
func (w *walker) descendToRoot() (folder, error) {
	repo := git.Find(w.root)
	for dir := w.root; dir != filepath.Dir(dir) && (repo == nil || dir != repo.Top); dir = filepath.Dir(dir) {
		w.noteInput(w.relative(filepath.Join(dir, ".git", "HEAD")))
	}
	if repo != nil && repo.Top != w.root {
		w.above = filepath.ToSlash(strings.TrimLeft(w.root[len(repo.Top):], `/\`)) + "/"
	}
	var f folder
	w.enterRepository(&f, repo, "")
	passed := ""
	for name := range strings.SplitSeq(w.above, "/") {
		if name == "" {
			break
		}
		if err := w.loadRules(&f, passed, nil); err != nil {
			return f, err
		}
		f.trackedOnly = f.trackedOnly || f.gitRules.Match(f.repo.spell(passed+name), true) == ignore.Ignored
		passed += name + "/"
	}
	if f.trackedOnly && !f.repo.tracks(w.above) {
		// The user asked for a folder that the repository around it wants no part of.
		f, w.above = folder{}, ""
		w.enterRepository(&f, nil, "")
	}
	excludes := make([]string, len(w.options.Exclude))
	for i, rule := range w.options.Exclude {
		if rule = norm.NFC.String(filepath.ToSlash(rule)); strings.HasPrefix(rule, "./") {
			rule = rule[1:]
		}
		excludes[i] = rule
	}
	w.excludes = w.excludes.With(ignore.File{Folder: norm.NFC.String(w.above), Lines: excludes})
	return f, nil
}

// loadRules adds the ignore files of the folder that rules know as prefix.
// Its entries are needed unless it lies above the root.
func (w *walker) loadRules(f *folder, prefix string, entries []fs.DirEntry) error {
	load := func(name string) ([]string, error) {
		path := f.path + name
		if len(prefix) < len(w.above) {
			path = strings.Repeat("../", strings.Count(w.above[len(prefix):], "/")) + name
		} else if find(entries, name) == nil {
			return nil, nil
		}
		return w.readLines(path, name == ownIgnoreFile)
	}
	lines, err := load(gitIgnoreFile)
	if err != nil {
		return err
	}
	if lines != nil {
		f.gitRules = f.gitRules.With(f.repo.ignoreFile(prefix, lines))
	}
	if lines, err = load(ownIgnoreFile); lines == nil {
		return err
	}
	for i, line := range lines {
		// Unlike git's, our rules may be followed by a comment.
		line, _, _ = strings.Cut(strings.ReplaceAll(line, "\t", " "), " #")
		lines[i] = norm.NFC.String(line)
	}
	f.ownRules = f.ownRules.With(ignore.File{Folder: norm.NFC.String(prefix), Lines: lines, FoldCase: f.repo.foldCase})
	return nil
}

// readLines reads an ignore file, if there is one. Failing to is an error:
// going on without its rules would index what the user meant to keep out.
func (w *walker) readLines(path string, followLink bool) ([]string, error) {
	w.noteInput(path)
	if _, regular, _ := w.disk.stamp(path, followLink); !regular {
		return nil, nil
	}
	raw, err := os.ReadFile(source.Locate(w.root, path))
	if err == nil {
		raw, err = source.Decode(raw)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the rules in %s: %w", path, source.Cause(err))
	}
	return strings.Split(string(raw), "\n"), nil
}

// relative spells an absolute path from the root, where that can be done.
func (w *walker) relative(path string) string {
	if relative, err := filepath.Rel(w.root, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
