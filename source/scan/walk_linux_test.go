package scan

import (
	"os"
	"syscall"
	"testing"

	"graph/source"
	"graph/source/content"
)

func TestLinksAndPipes(t *testing.T) {
	tr := newTree(t, "a.go")
	tr.check(os.Symlink("a.go", tr.path("alias.go")))
	tr.check(os.Symlink("loop.go", tr.path("loop.go")))
	tr.check(os.Symlink(".", tr.path("self")))
	tr.check(os.Symlink(tr.home, tr.path("outside")))
	tr.check(syscall.Mkfifo(tr.path("pipe.go"), 0o644))
	tr.check(syscall.Mkfifo(tr.path(".gitignore"), 0o644))
	listing := tr.walk()
	tr.wantFiles(listing, "a.go")
	const link = "symbolic link"
	tr.wantSkipped(listing, skip{"alias.go", link}, skip{"loop.go", link}, skip{"outside", link}, skip{"pipe.go", source.ErrIrregular.Error()}, skip{"self", link})
	for _, name := range []string{"alias.go", "pipe.go"} {
		if _, err := content.Read(tr.Root, source.Entry{Path: name}); err == nil {
			t.Errorf("read %s", name)
		}
	}
}

func TestOddNames(t *testing.T) {
	tr := newTree(t, "two\nlines.go", "latin\xe9/a.go", "cafe\u0301/b.go", "e\u0301.go", "é.go")
	listing := tr.walk()
	tr.wantFiles(listing, "café/b.go", "é.go")
	const odd = "name has a control character or is not UTF-8"
	tr.wantSkipped(listing, skip{`"latin\xe9/"`, odd}, skip{`"two\nlines.go"`, odd}, skip{"é.go", "a second file has this name in another Unicode form"})
	_, err := content.Read(tr.Root, listing.Files[0])
	tr.check(err)
}

func TestUnreadable(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root reads everything")
	}
	tr := newTree(t, "a.go", "closed/b.go", "ruled/c.go", "ruled/.gitignore")
	for _, name := range []string{"a.go", "closed", "ruled/.gitignore"} {
		tr.check(os.Chmod(tr.path(name), 0))
	}
	listing := tr.settled()
	tr.wantSkipped(listing, skip{"closed/", "unreadable: permission denied"},
		skip{"ruled/", "unreadable: cannot read the rules in ruled/.gitignore: permission denied"})
	if _, err := content.Read(tr.Root, listing.Files[0]); err == nil || err.Error() != "unreadable: permission denied" {
		t.Errorf("got %v", err)
	}
	tr.check(os.Chmod(tr.path("closed"), 0o755))
	tr.wantFiles(tr.refresh(listing), "a.go", "closed/b.go")
}
