//go:build unix

package store

import (
	"os"
	"testing"

	"github.com/dgraph-io/badger/v4"
	"github.com/gofrs/flock"
)

// Between fork and exec, a child process holds every lock that its parent had, even one since closed.
func TestAWriterNeedsNoLockOnItsFolder(t *testing.T) {
	w := &writer{dir: t.TempDir()}
	lock := flock.New(w.dir, flock.SetFlag(os.O_RDONLY))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer lock.Close()
	if err := w.write([]*badger.Entry{badger.NewEntry([]byte("key"), []byte("value"))}, 5); err != nil {
		t.Fatal(err)
	}
	if err := w.close(); err != nil {
		t.Fatal(err)
	}
}
