package index_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"graph/index"
	"graph/lang"
)

var corpus = flag.String("corpus", "", "edit a copy of this `folder` in place of the generated project")

// editor makes random edits of every kind to a project.
type editor struct {
	t *testing.T
	index.Project
	rng *rand.Rand
	// templates are what each original path may be written as; texts is what is on disk.
	templates, texts map[string]string
}

func newEditor(t *testing.T, seed uint64) *editor {
	e := &editor{t: t, Project: newProject(t, nil), rng: rand.New(rand.NewPCG(seed, 0)), templates: loadTemplates(t), texts: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(e.templates)) {
		e.write(name, e.render(name))
	}
	return e
}

func loadTemplates(t *testing.T) map[string]string {
	archive, err := txtar.ParseFile(filepath.Join("..", "testdata", "edits", "project.txtar"))
	must(t, err)
	tree, err := txtar.FS(archive)
	must(t, err)
	if *corpus != "" {
		tree = os.DirFS(*corpus)
	}
	templates := map[string]string{}
	must(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && (*corpus == "" || lang.Reads(name)) {
			var data []byte
			data, err = fs.ReadFile(tree, name)
			templates[name] = string(data)
		}
		return err
	}))
	return templates
}

var (
	choice       = regexp.MustCompile(`<<.*?>>`)
	optionalLine = regexp.MustCompile(`(?m)^\?.*\n`)
	identifier   = regexp.MustCompile(`[A-Za-z_]\w{2,}`)
)

func (e *editor) render(name string) string {
	if *corpus != "" {
		return e.templates[name]
	}
	text := optionalLine.ReplaceAllStringFunc(e.templates[name], func(line string) string { return pick(e, []string{"", line[1:], line[1:], line[1:]}) })
	return choice.ReplaceAllStringFunc(text, func(choices string) string { return pick(e, strings.Split(choices[2:len(choices)-2], "|")) })
}

func pick[T any](e *editor, items []T) T { return items[e.rng.IntN(len(items))] }

func (e *editor) write(name, text string) {
	e.texts[name] = text
	writeFile(e.t, e.Project, name, text)
}

func (e *editor) remove(name string) {
	delete(e.texts, name)
	must(e.t, os.Remove(filepath.Join(e.Root, name)))
}

// edit makes one edit, and says which.
func (e *editor) edit() string {
	names := slices.Sorted(maps.Keys(e.texts))
	name, other := pick(e, names), pick(e, names)
	text, elsewhere := e.texts[name], path.Join(path.Dir(other), path.Base(name))
	switch roll := e.rng.IntN(20); {
	case roll < 1 && len(names) > 10:
		e.remove(name)
		return "delete " + name
	case roll < 2:
		e.remove(name)
		e.write(elsewhere, text)
		return "move " + name + " to " + elsewhere
	case roll < 3:
		e.write(elsewhere, text)
		return "copy " + name + " to " + elsewhere
	case roll < 4:
		return e.toggleIgnored(pick(e, []string{name, path.Dir(name) + "/"}))
	case roll < 7 || *corpus != "" && roll < 13:
		return e.swapWord(name)
	case roll < 9 || *corpus != "" && roll < 17:
		lines := strings.SplitAfter(text, "\n")
		first := e.rng.IntN(len(lines))
		end := min(len(lines), first+1+e.rng.IntN(1+len(lines)/8))
		e.write(name, strings.Join(slices.Delete(lines, first, end), ""))
		return fmt.Sprintf("cut lines %d to %d of %s", first+1, end, name)
	default:
		return e.rewrite(roll == 19)
	}
}

func (e *editor) toggleIgnored(rule string) string {
	text := "/" + rule + "\n"
	if e.texts[".gitignore"] != "" {
		text = ""
	}
	e.write(".gitignore", text)
	return fmt.Sprintf("ignore %q", text)
}

// swapWord renames one word of a file, mostly an early one in its line, as declared names are, to another.
func (e *editor) swapWord(name string) string {
	text := e.texts[name]
	all := append(identifier.FindAllString(text, -1), "renamed")
	line := append(identifier.FindAllString(pick(e, strings.Split(text, "\n")), 3), pick(e, all))
	from, to := pick(e, line), pick(e, all)
	e.write(name, regexp.MustCompile(`\b`+from+`\b`).ReplaceAllString(text, to))
	return fmt.Sprintf("rename %s to %s in %s", from, to, name)
}

// rewrite writes a file anew from its template, or like a switch of branches resets half of them.
func (e *editor) rewrite(many bool) string {
	originals := slices.Sorted(maps.Keys(e.templates))
	if !many {
		name := pick(e, originals)
		e.write(name, e.render(name))
		return "rewrite " + name
	}
	for _, name := range slices.Sorted(maps.Keys(e.texts)) {
		if _, original := e.templates[name]; !original {
			e.remove(name)
		}
	}
	for _, name := range originals {
		if e.rng.IntN(2) == 0 {
			e.write(name, e.render(name))
		}
	}
	return "switch branches"
}
