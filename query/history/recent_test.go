package history

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"graph/source/git"
)

func TestRecentListsCommitsFromTheRootAndFollowsHead(t *testing.T) {
	top, cache := t.TempDir(), t.TempDir()
	root := filepath.Join(top, "app")
	run := func(args ...string) {
		t.Helper()
		identity := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}
		if _, err := git.Output(t.Context(), top, append(identity, args...)...); err != nil {
			t.Fatal(err)
		}
	}
	commit := func(subject string, files ...string) {
		t.Helper()
		for _, file := range files {
			if err := os.WriteFile(filepath.Join(top, file), []byte(subject), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		run("add", ".")
		run("commit", "-m", subject)
	}
	check := func(want ...Commit) {
		t.Helper()
		for range 2 { // the second time from the cache
			if got := Recent(t.Context(), root, cache); !reflect.DeepEqual(got, want) {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	}
	if err := os.Mkdir(root, 0o700); err != nil {
		t.Fatal(err)
	}
	run("init")
	check()
	commit("Start", "app/a.py", "app/b c.py", "outside.py")
	start := Commit{"Start", []string{"a.py", "b c.py"}}
	check(start)
	commit("Elsewhere", "outside.py")
	commit("Mend", "app/a.py")
	check(Commit{"Mend", []string{"a.py"}}, start)
}
