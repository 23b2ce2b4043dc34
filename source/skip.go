package source

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// Skip is a file that was left out, or a folder if Path ends in a slash. An unprintable Path is quoted.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// IsFolder reports whether a whole folder was left out.
func (s Skip) IsFolder() bool { return strings.HasSuffix(strings.TrimSuffix(s.Path, `"`), "/") }

// Reasons to skip a file.
var (
	ErrSecret    = errors.New("may hold secrets")
	ErrIrregular = errors.New("not a regular file")
	errVanished  = errors.New("vanished while being indexed")
)

const unreadablePrefix = "unreadable: "

// Unreadable turns an error of the system into a reason to skip a file.
func Unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errVanished
	}
	return errors.New(unreadablePrefix + Cause(err).Error())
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

// IsUnreadable reports whether the system kept the file from being read, and so nothing is known of its text.
func (s Skip) IsUnreadable() bool {
	return s.Reason == errVanished.Error() || strings.HasPrefix(s.Reason, unreadablePrefix)
}

// IsExcluded reports whether the user's own rules left the path out.
func (s Skip) IsExcluded() bool { return strings.HasPrefix(s.Reason, "excluded by ") }
