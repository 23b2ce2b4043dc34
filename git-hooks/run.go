package githooks

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The hooks' state, in the working tree's git folder.
const (
	// requestFile holds the name of the hook that last asked for an update, until one starts.
	requestFile = "graph-request"
	lockFile    = "graph-lock"
	// failureFile holds the error of the last run, if it had one.
	failureFile = "graph-failure"
)

const poll = 20 * time.Millisecond

// Run is the background work of a hook. It leaves at once if another Run is at
// work, because that one goes on until no request is left.
func Run(ctx context.Context, dir string) error {
	detach()
	repo, err := open(ctx, dir)
	if err != nil {
		return err
	}
	lock := flock.New(repo.state(lockFile))
	// Looking again after unlocking catches a request whose own Run found the lock held.
	for exists(repo.state(requestFile)) && ctx.Err() == nil {
		// A short wait outlasts Wait and Status, which only test the lock.
		waiting, cancel := context.WithTimeout(ctx, 5*poll)
		locked, err := lock.TryLockContext(waiting, poll)
		cancel()
		if !locked {
			if errors.Is(err, context.DeadlineExceeded) {
				return nil
			}
			return repo.record(err)
		}
		if err := errors.Join(repo.serve(ctx), lock.Unlock()); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// serve takes the request, and updates every graph unless git is in the middle of something.
func (r *repository) serve(ctx context.Context) error {
	r.awaitGit(ctx)
	if err := os.Remove(r.state(requestFile)); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil || r.Operation() != "" {
		return err
	}
	r.repair()
	var failures []error
	for _, project := range r.projects() {
		failures = append(failures, update(ctx, project))
	}
	return r.record(errors.Join(failures...))
}

// record keeps the outcome of a run for Status.
func (r *repository) record(failure error) error {
	if failure == nil {
		return os.RemoveAll(r.state(failureFile))
	}
	return os.WriteFile(r.state(failureFile), []byte(failure.Error()), 0o666)
}

// awaitGit waits for an operation to end. Git runs an operation's last hook
// before it removes the state files, so it gets a while after the latest request.
func (r *repository) awaitGit(ctx context.Context) {
	for r.Operation() != "" {
		grace := time.Second
		hook, _ := os.ReadFile(r.state(requestFile))
		if bytes.HasPrefix(hook, []byte("post-merge")) || bytes.HasPrefix(hook, []byte("post-rewrite")) {
			grace = time.Minute // These end the operation, once the other tools' lines have run.
		}
		if age, asked := r.requestAge(); !asked || age > grace || ctx.Err() != nil {
			return
		}
		time.Sleep(poll)
	}
}

func (r *repository) requestAge() (age time.Duration, asked bool) {
	info, err := os.Stat(r.state(requestFile))
	if err != nil {
		return 0, false
	}
	return time.Since(info.ModTime()).Abs(), true
}

func (r *repository) state(name string) string { return filepath.Join(r.Dir, name) }

// update runs this program on a project. It is a process of its own, so
// that a crash or a hang is noticed and recorded.
func update(ctx context.Context, project Project) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	seconds, _ := strconv.Atoi(os.Getenv("GRAPHIFY_REBUILD_TIMEOUT"))
	limit := time.Duration(cmp.Or(max(seconds, 0), 600)) * time.Second
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, "hook", "refresh", "--out", project.Out)
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = project.Root, &stderr, time.Second
	switch err := cmd.Run(); {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("stopped after %v, the limit that GRAPHIFY_REBUILD_TIMEOUT sets", limit)
	case stderr.Len() == 0:
		return err
	}
	return fmt.Errorf("%.1000s", strings.TrimPrefix(strings.TrimSpace(stderr.String()), "graph: "))
}
