// Package watch runs an update whenever a project's files have changed and come to rest.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"graph/source"
	"graph/source/git"
	"graph/source/scan"
)

// DefaultDebounce suits an editor's "save all" and a formatter that follows it.
const DefaultDebounce = 300 * time.Millisecond

// Options say what to watch and what to do.
type Options struct {
	// Scan gives the choice of files, which may change while watching.
	Scan func() (scan.Options, error)
	// Update is called at the start and after each change, one call at a time.
	Update func() error
	// Warn is told of errors that do not stop the watch.
	Warn func(error)
	// Debounce is the quiet that must follow a change.
	Debounce time.Duration
	// Poll is the time after which to look even without an event, as network
	// file systems send none. Zero means five seconds.
	Poll time.Duration
}

// Run watches until ctx ends, the root is gone, or the first update fails.
//
// Events only say when to look. What changed is found by comparing listings, so
// renames, atomic saves and lost events need no handling of their own.
func Run(ctx context.Context, options Options) error {
	if options.Poll == 0 {
		options.Poll = 5 * time.Second
	}
	w := &watcher{Options: options}
	if notify, err := fsnotify.NewWatcher(); err != nil {
		w.warnOfPolling(err)
	} else {
		defer notify.Close()
		w.notify, w.events, w.lost = notify, notify.Events, notify.Errors
	}
	if err := w.list(ctx); err != nil {
		return err
	}
	if err := w.update(); err != nil && ctx.Err() == nil {
		return err
	}
	warned := ""
	for w.await(ctx) {
		err := w.catchUp(ctx)
		if _, missing := os.Stat(w.root); errors.Is(missing, fs.ErrNotExist) {
			return fmt.Errorf("%s is gone", w.root)
		}
		if err == nil {
			warned = ""
		} else if ctx.Err() == nil && err.Error() != warned {
			warned = err.Error()
			w.Warn(err)
		}
	}
	return nil
}

type watcher struct {
	Options
	notify *fsnotify.Watcher
	events <-chan fsnotify.Event
	lost   <-chan error

	root    string
	repo    *git.Repo
	listing *source.Listing
	// updated holds the files as of the last update that succeeded.
	updated []source.Entry
	// missed is set when a folder has had files before it was watched.
	missed  bool
	polling bool
}

// await returns when it is time to look, or false when ctx ends.
func (w *watcher) await(ctx context.Context) bool {
	timer := time.NewTimer(w.Poll)
	defer timer.Stop()
	var deadline time.Time
	for changed := w.missed; ; changed = true {
		if changed {
			// A log file that changes all the time must not delay updates forever.
			if deadline.IsZero() {
				deadline = time.Now().Add(10 * w.Debounce)
			}
			timer.Reset(min(w.Debounce, time.Until(deadline)))
		}
		select {
		case <-ctx.Done():
			return false
		case <-timer.C:
			return true
		case <-w.events:
		case <-w.lost:
		}
	}
}

// catchUp keeps out of a rebase or merge, which a rewritten output could stop.
func (w *watcher) catchUp(ctx context.Context) error {
	if err := w.list(ctx); err != nil {
		return err
	}
	if slices.Equal(w.listing.Files, w.updated) || w.repo != nil && w.repo.Operation() != "" {
		return nil
	}
	return w.update()
}

func (w *watcher) update() error {
	err := w.Update()
	if err == nil {
		w.updated = w.listing.Files
	}
	return err
}

func (w *watcher) list(ctx context.Context) error {
	w.missed = false
	w.keepDescriptorsFree()
	options, err := w.Scan()
	if err != nil {
		return err
	}
	listing, changed, err := scan.Refresh(ctx, w.listing, options)
	if err != nil {
		return err
	}
	w.root, w.repo, w.listing = options.Root, git.Find(options.Root), listing
	if changed && w.notify != nil {
		w.follow(scan.Folders(listing, w.root))
		w.keepDescriptorsFree()
	}
	return nil
}

// follow watches these folders and no others. Even known ones are added again,
// since a path may have come to name another folder.
func (w *watcher) follow(folders []string) {
	if w.repo != nil {
		folders = append(folders, w.repo.Dir)
	}
	slices.Sort(folders)
	known := slices.Sorted(slices.Values(w.notify.WatchList()))
	for _, folder := range known {
		if _, wanted := slices.BinarySearch(folders, folder); !wanted {
			_ = w.notify.Remove(folder)
		}
	}
	for _, folder := range folders {
		switch err := w.notify.Add(folder); {
		case err == nil:
			_, watched := slices.BinarySearch(known, folder)
			w.missed = w.missed || !watched
		case outOfDescriptors(err):
			w.pollOnly(err)
			return
		case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission):
			w.warnOfPolling(err)
		}
	}
}

// spareDescriptors is how many files an update may need to have open at once.
const spareDescriptors = 128

// keepDescriptorsFree gives up events before they starve updates: macOS and the BSDs take a descriptor for each file.
func (w *watcher) keepDescriptorsFree() {
	for i := 0; i < spareDescriptors && w.notify != nil; i++ {
		if file, err := os.Open(os.DevNull); err == nil {
			defer file.Close()
		} else if outOfDescriptors(err) {
			w.pollOnly(err)
		}
	}
}

func outOfDescriptors(err error) bool {
	return errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)
}

func (w *watcher) pollOnly(cause error) {
	_ = w.notify.Close()
	w.notify, w.events, w.lost = nil, nil, nil
	w.warnOfPolling(source.Cause(cause))
}

func (w *watcher) warnOfPolling(cause error) {
	if !w.polling {
		w.polling = true
		w.Warn(fmt.Errorf("the system will not watch every folder (%w), so some changes take up to %v to be seen",
			cause, w.Poll))
	}
}
