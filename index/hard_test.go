package index_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"graph/index"
	"graph/source"
)

var (
	shrink = flag.Int("shrink", 500, "divide the size of each hard input by this; 1 is full size")
	keep   = flag.String("keep", "", "only write the hard inputs, into this folder")
)

func shrunk(size int) int { return max(size / *shrink, min(size, 40)) }

// TestHardInput checks that a file of an extreme shape ends without a panic, and that the
// file beside it is linked as ever. With -shrink 1, work that grows faster than
// the input shows as a test that does not end.
func TestHardInput(t *testing.T) {
	for _, shape := range shapes {
		var files []txtar.File
		n, copies := shrunk(shape.size), 1
		if shape.many {
			copies = n
		}
		for _, d := range dialects {
			text := named(d.file, "", shape.text(d, n))
			for i := range copies {
				files = append(files, txtar.File{Name: fmt.Sprintf("%s/T%d.%s", d.extension, i+1, d.extension), Data: []byte(withNumber(text, i))})
			}
		}
		t.Run(shape.name, func(t *testing.T) { checkHardInput(t, shape.name, files) })
	}
	t.Run("particular", func(t *testing.T) { checkHardInput(t, "particular", particularShapes(t)) })
}

// particularShapes expands testdata/hard/shapes.txtar, whose header says how.
func particularShapes(t *testing.T) []txtar.File {
	archive, err := txtar.ParseFile("../testdata/hard/shapes.txtar")
	must(t, err)
	repeat := regexp.MustCompile(`(?s)«(\d+) (.*?)»`)
	for i, file := range archive.Files {
		archive.Files[i].Data = []byte(repeat.ReplaceAllStringFunc(string(file.Data), func(match string) string {
			times, text, _ := strings.Cut(strings.Trim(match, "«»"), " ")
			size, _ := strconv.Atoi(times)
			return numbered(shrunk(size), text)
		}))
	}
	return archive.Files
}

func checkHardInput(t *testing.T, name string, files []txtar.File) {
	t.Parallel()
	if *keep != "" {
		must(t, txtar.Write(&txtar.Archive{Files: files}, filepath.Join(*keep, name)))
		return
	}
	sound := txtar.File{Name: "sound.py", Data: []byte("def caller(): callee()\ndef callee(): pass\n")}
	header := "The rest is right.\nedge sound.py:caller calls sound.py:callee"
	archive := &txtar.Archive{Comment: []byte(header), Files: append(files, sound)}
	project := buildCase(t, archive)
	for _, failure := range checkCase(t, archive, project) {
		t.Error(failure)
	}
	status, err := index.Inspect(t.Context(), project, index.ReadOptions{}, false)
	must(t, err)
	for _, skip := range append(status.Skipped, status.Unlinked...) {
		// The small versions of the common shapes are within every limit.
		if strings.Contains(skip.Reason, "internal error") || name != "particular" && *shrink >= 500 {
			t.Errorf("%s: %s", skip.Path, skip.Reason)
		}
	}
	if endless := "js-doubling/a.js"; name == "particular" && !slices.ContainsFunc(status.Unlinked, func(s source.Skip) bool { return s.Path == endless }) {
		t.Errorf("%s is not among the files that are not linked to the end: %v", endless, status.Unlinked)
	}
}
