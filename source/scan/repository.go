package scan

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"

	"graph/source"
	"graph/source/git"
	"graph/source/scan/ignore"
)

// repository is what git knows that bears on the choice of files. Outside any
// repository it holds the user's settings and tracks nothing.
type repository struct {
	settings
	// prefix is the top of the working tree, as rules spell it.
	prefix string
	common string
	// tracked lists git's index on first use: most rules ignore nothing.
	tracked func() []string
}

// settings are core.excludesFile, core.ignoreCase and core.precomposeUnicode.
type settings struct {
	excludesFile         string
	foldCase, precompose bool
}

// enterRepository starts git's rules afresh, as git does for a submodule. Repo may be nil.
func (w *walker) enterRepository(f *folder, repo *git.Repo, prefix string) {
	entered := &repository{prefix: prefix, settings: w.readSettings(repo), tracked: func() []string { return nil }}
	sources := []string{entered.excludesFile}
	if repo != nil {
		entered.common = repo.Common
		entered.tracked = sync.OnceValue(func() []string { return w.readIndex(repo) })
		sources = append(sources, w.relative(filepath.Join(repo.Common, "info", "exclude")))
	}
	f.repo, f.gitRules, f.trackedOnly = entered, nil, false
	for _, file := range sources {
		if file == "" {
			continue
		}
		lines, err := w.readLines(file, true)
		if err != nil {
			w.skip(file, source.Unreadable(err).Error())
		}
		f.gitRules = f.gitRules.With(entered.ignoreFile(prefix, lines))
	}
}

// isSecondCopy reports whether a nested working tree repeats code that is listed anyway.
func (w *walker) isSecondCopy(nested *git.Repo, around *repository) bool {
	linked := nested.Dir != nested.Common
	return nested.Common == around.common || linked && filepath.IsLocal(w.relative(nested.Common))
}

func (r *repository) ignoreFile(prefix string, lines []string) ignore.File {
	return ignore.File{Folder: r.spell(prefix), Lines: lines, FoldCase: r.foldCase}
}

// spell gives a path the Unicode form in which git sees it.
func (r *repository) spell(path string) string {
	if r.precompose {
		return norm.NFC.String(path)
	}
	return path
}

// tracks reports whether git tracks a file or, for a path that ends in a slash,
// a submodule there or anything inside.
func (r *repository) tracks(path string) bool {
	tracked := r.tracked()
	path = r.spell(path[len(r.prefix):])
	name, isFolder := strings.CutSuffix(path, "/")
	if _, found := slices.BinarySearch(tracked, name); found || !isFolder {
		return found
	}
	i, _ := slices.BinarySearch(tracked, path)
	return i < len(tracked) && strings.HasPrefix(tracked[i], path)
}

func (w *walker) readIndex(repo *git.Repo) []string {
	input := source.Entry{Path: path.Join(w.relative(repo.Top), indexInput)}
	if onDisk := w.relative(filepath.Join(repo.Dir, "index")); onDisk != input.Path {
		input.DiskPath = onDisk
	}
	input.Stamp, _, _ = w.disk.stamp(input.OnDisk(), true)
	output, digest, err := listTracked(w.ctx, repo.Top)
	if err != nil {
		w.skip(input.Path, "unreadable, so ignore rules apply to tracked files too: "+err.Error())
	}
	input.Stamp.Digest = digest
	w.addInput(input)
	return git.Fields(output)
}

func listTracked(ctx context.Context, top string) (output string, digest uint64, err error) {
	output, err = git.Output(ctx, top, "ls-files", "-z")
	if err != nil {
		return "", 0, err
	}
	return output, xxh3.HashString(output), nil
}

// readSettings asks git for its configuration, and notes the files that it
// comes from. Without git, the defaults hold.
func (w *walker) readSettings(repo *git.Repo) settings {
	dir := w.root
	for _, file := range userConfigFiles() {
		w.noteInput(file)
	}
	if repo != nil {
		dir = repo.Top
		w.noteInput(w.relative(filepath.Join(repo.Common, "config")))
	}
	found := settings{excludesFile: inConfigHome("ignore")}
	output, _ := git.Output(w.ctx, dir, "config", "--list", "--show-origin", "-z")
	noted := ""
	for fields := git.Fields(output); len(fields) >= 2; fields = fields[2:] {
		if file, ok := strings.CutPrefix(fields[0], "file:"); ok && filepath.IsAbs(file) && file != noted {
			noted = file
			w.noteInput(file)
		}
		switch key, value, hasValue := strings.Cut(fields[1], "\n"); key {
		case "core.excludesfile":
			found.excludesFile = expandPath(dir, value)
		case "core.ignorecase":
			found.foldCase = !hasValue || isTrue(value)
		case "core.precomposeunicode":
			found.precompose = !hasValue || isTrue(value)
		}
	}
	return found
}

func isTrue(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(value))
}

func expandPath(dir, value string) string {
	if value == "" {
		return ""
	}
	if rest, ok := strings.CutPrefix(value, "~/"); ok {
		return inHome(rest)
	}
	return source.Locate(dir, value)
}

// userConfigFiles are where the user's own git configuration is, or would be.
func userConfigFiles() []string {
	files := []string{os.Getenv("GIT_CONFIG_GLOBAL"), inHome(".gitconfig"), inConfigHome("config")}
	return slices.DeleteFunc(files, func(file string) bool { return !filepath.IsAbs(file) })
}

func inConfigHome(name string) string {
	if home := os.Getenv("XDG_CONFIG_HOME"); home != "" {
		return filepath.Join(home, "git", name)
	}
	return inHome(".config/git/" + name)
}

func inHome(name string) string {
	if home := cmp.Or(os.Getenv("HOME"), os.Getenv("USERPROFILE")); home != "" {
		return filepath.Join(home, name)
	}
	return ""
}
