package output

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// plainMode is that of a new file, before the umask.
const plainMode = 0o666

// Text makes the fill function of a file whose content is at hand.
func Text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

// WriteFile replaces any one file by rename, unless it already has these bytes. Its folder must exist.
func WriteFile(path string, fill func(io.Writer) error) error {
	return replaceAt(path, &replacement{mode: plainMode}, fill)
}

// WriteKept is WriteFile for what no build can make again, such as a user's settings or a note.
// It makes the folders, and the text is on the disk before the rename. Mode is that of a new file.
func WriteKept(path, text string, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return describe(path, err)
	}
	return replaceAt(path, &replacement{mode: mode, sync: true}, Text(text))
}

func replaceAt(path string, r *replacement, fill func(io.Writer) error) error {
	root, err := os.OpenRoot(filepath.Dir(path))
	if err == nil {
		defer root.Close()
		r.ctx = context.Background()
		_, err = r.replace(root, filepath.Base(path), ".graph-", fill)
	}
	return describe(path, err)
}

// RefuseLinks fails if anything on the way from base, exclusive, to path is a symbolic link.
func RefuseLinks(base, path string) error {
	for ; len(path) > len(base); path = filepath.Dir(path) {
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a symbolic link, and nothing is written through one", path)
		}
	}
	return nil
}

// Cause strips the operation and the path from an error of the file system.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// replace fills a file whose name begins with pending, and renames it. It does neither if nothing would change.
func (r *replacement) replace(root *os.Root, name, pending string, fill func(io.Writer) error) (changed bool, err error) {
	pending += rand.Text()
	r.old = openRegular(root, name)
	r.create = func() (*os.File, error) { return r.createLikeOld(root, pending) }
	if err = r.fill(fill); r.new == nil {
		return false, err
	}
	if err == nil {
		err = root.Rename(pending, name)
	}
	if err != nil {
		_ = root.Remove(pending)
	}
	return true, err
}

// createLikeOld keeps the old file's permissions from the start, since it may hold secrets.
func (r *replacement) createLikeOld(root *os.Root, name string) (*os.File, error) {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if r.old == nil {
		return root.OpenFile(name, flags, r.mode)
	}
	info, err := r.old.Stat()
	if err != nil {
		return nil, err
	}
	file, err := root.OpenFile(name, flags, info.Mode().Perm())
	if err == nil {
		_ = file.Chmod(info.Mode().Perm()) // gives back what the umask took, where the file system has modes
	}
	return file, err
}

// openRegular returns nil for anything but a readable, plain file. A link is then replaced, not followed.
func openRegular(root *os.Root, name string) *os.File {
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, _ := root.Open(name)
	return file
}

// replacement compares what is written with the old file, and starts a new one at the first difference.
type replacement struct {
	ctx      context.Context
	mode     fs.FileMode
	sync     bool
	create   func() (*os.File, error)
	old, new *os.File
	same     int64
	compared []byte
}

func (r *replacement) fill(fill func(io.Writer) error) error {
	if r.old != nil {
		defer r.old.Close()
	}
	buffered := bufio.NewWriterSize(r, 32<<10)
	err := fill(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil && r.new == nil && (r.old == nil || len(r.next(1)) > 0) {
		err = r.diverge()
	}
	if err == nil && r.new != nil && r.sync {
		err = r.new.Sync()
	}
	if r.new != nil {
		if closing := r.new.Close(); err == nil {
			err = closing
		}
	}
	return err
}

func (r *replacement) Write(data []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if r.new == nil {
		if r.old != nil && bytes.Equal(r.next(len(data)), data) {
			r.same += int64(len(data))
			return len(data), nil
		}
		if err := r.diverge(); err != nil {
			return 0, err
		}
	}
	return r.new.Write(data)
}

// next reads up to n more bytes of the old file.
func (r *replacement) next(n int) []byte {
	if cap(r.compared) < n {
		r.compared = make([]byte, n)
	}
	n, _ = io.ReadFull(r.old, r.compared[:n])
	return r.compared[:n]
}

func (r *replacement) diverge() (err error) {
	if r.new, err = r.create(); err != nil || r.same == 0 {
		return err
	}
	if _, err = r.old.Seek(0, io.SeekStart); err == nil {
		_, err = io.CopyN(r.new, r.old, r.same)
	}
	return err
}
