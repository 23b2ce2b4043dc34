package community

import (
	"fmt"
	"testing"

	"graph/graph"
)

func TestAncillaryFiles(t *testing.T) {
	const own, other = 1, 3
	want := map[graph.File]bool{
		{Path: "conf/locale/de/formats.py", CopyrightHolder: own}:    true,
		{Path: "conf/locale/load.py", CopyrightHolder: own}:          false,
		{Path: "shop/migrations/0001_cart.py", CopyrightHolder: own}: true,
		{Path: "db/migrations/state.py", CopyrightHolder: own}:       false,
		{Path: "ui/Button.stories.tsx", CopyrightHolder: own}:        true,
		{Path: "tpl/template/exec.go", CopyrightHolder: other}:       true,
		{Path: "tpl/no_notice.go"}:                                   false,
	}
	for i := range 10 {
		want[graph.File{Path: fmt.Sprintf("shop/part%d.py", i), CopyrightHolder: own}] = false
	}
	d := &graph.Dense{}
	for file := range want {
		d.Files = append(d.Files, graph.DenseFile{File: &file})
	}
	for i, got := range ancillaryFiles(d) {
		if file := *d.Files[i].File; got != want[file] {
			t.Errorf("%s: got %v", file.Path, got)
		}
	}
}

func TestCopyAmongFilesOfOtherLanguages(t *testing.T) {
	d := &graph.Dense{}
	add := func(count int, language string, holder uint32) {
		for range count {
			file := &graph.File{Path: fmt.Sprint("part", len(d.Files)), Language: language, CopyrightHolder: holder}
			d.Files = append(d.Files, graph.DenseFile{File: file})
		}
	}
	add(1, "main", 3)
	add(9, "main", 1)
	add(6, "templates", 0)
	for i, got := range ancillaryFiles(d) {
		if got != (i == 0) {
			t.Errorf("file %d: got %v", i, got)
		}
	}
}
