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
