package index

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"graph/source"
	"graph/store/output"
)

// Writers take these locks, in this order. They die with their process.
const (
	outputsLock = "outputs.lock"
	storeLock   = "store.lock"
	backupLock  = "backup.lock"
)

// lock waits for a lock until ctx ends. Unlock may be called more than once.
func (p Project) lock(ctx context.Context, name string) (unlock func(), err error) {
	path := filepath.Join(p.Cache(), name)
	if err := output.RefuseLinks(p.Cache(), path); err != nil {
		return nil, err
	}
	lock := flock.New(path, flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	if !locked && err == nil {
		_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", p.Out, source.Cause(err))
	}
	return func() { _ = lock.Unlock() }, nil
}
