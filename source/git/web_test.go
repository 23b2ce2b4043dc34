package git_test

import (
	"os"
	"path/filepath"
	"testing"

	"graph/source/git"
)

func TestWebFolder(t *testing.T) {
	root := t.TempDir()
	inner := filepath.Join(root, "my app")
	if err := os.Mkdir(inner, 0o777); err != nil {
		t.Fatal(err)
	}
	if _, err := git.Output(t.Context(), root, "init"); err != nil {
		t.Fatal(err)
	}
	for remote, want := range map[string]string{
		"git@github.com:acme/shop.git":                  "https://github.com/acme/shop/blob/HEAD/my%20app/",
		"https://me:p@ss@github.com/acme/shop/":         "https://github.com/acme/shop/blob/HEAD/my%20app/",
		"ssh://git@gitlab.acme.org:2222/a/b/shop.git":   "https://gitlab.acme.org/a/b/shop/-/blob/HEAD/my%20app/",
		"https://token@bitbucket.org/acme/shop.git":     "https://bitbucket.org/acme/shop/src/HEAD/my%20app/",
		"https://github.com/acme/shop.git?token=secret": "",
		"https://me:se/cret@github.com/acme/shop":       "",
		"https://example.com/acme/shop":                 "",
		"/home/me/github.com/acme/shop":                 "",
	} {
		if _, err := git.Output(t.Context(), root, "config", "remote.origin.url", remote); err != nil {
			t.Fatal(err)
		}
		if got := git.WebFolder(t.Context(), inner); got != want {
			t.Errorf("%s: got %q, want %q", remote, got, want)
		}
	}
}
