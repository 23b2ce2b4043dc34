package lazy

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestAListEndsAtTheNext(t *testing.T) {
	words := Words("# about a\n[a]\nx y\n# no words\n: [ z\n\n# about b\n[b]\nw\n")
	if got, want := words.List("a")(), []string{"x", "y", ":", "[", "z"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if inB := words.Set("b"); !inB("w") || inB("x") || inB("") {
		t.Error("b is not just w")
	}
}

// A mistyped name would give an empty list.
func TestEveryListThatCodeNamesHasWords(t *testing.T) {
	use, uses := regexp.MustCompile(`\bwordLists\.(?:List|Set)\("([^"]+)"\)`), 0
	err := filepath.WalkDir("../..", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".go" {
			return err
		}
		code, err := os.ReadFile(file)
		for _, match := range use.FindAllSubmatch(code, -1) {
			uses++
			lists, _ := os.ReadFile(filepath.Join(filepath.Dir(file), "words.txt"))
			if len(Words(lists).List(string(match[1]))()) == 0 {
				t.Errorf("%s: words.txt has no list %q", file, match[1])
			}
		}
		return err
	})
	if err != nil || uses == 0 {
		t.Errorf("found %d uses: %v", uses, err)
	}
}
