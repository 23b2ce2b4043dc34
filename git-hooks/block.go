package githooks

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"graph/store/output"
)

// Our lines in a file that others share lie between these two.
const (
	blockStart = "# graph-hook-start"
	blockEnd   = "# graph-hook-end"
)

const shebang = "#!/bin/sh\n"

// sharedFile is a hook script or an attributes file, split around our block.
type sharedFile struct {
	path                 string
	before, block, after string
	// mode is zero if the file does not exist.
	mode fs.FileMode
}

func readShared(path string) (*sharedFile, error) {
	file := &sharedFile{path: path}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return file, nil
	} else if err != nil {
		return nil, err
	}
	if file.mode = info.Mode(); !file.mode.IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	part := &file.before
	for line := range strings.Lines(string(raw)) {
		marker := strings.TrimSpace(line)
		if marker == blockStart && part == &file.before {
			part = &file.block
		}
		*part += line
		if marker == blockEnd && part == &file.block {
			part = &file.after
		}
	}
	if part == &file.block {
		return nil, fmt.Errorf("%s has %q but no %q: mend it by hand", path, blockStart, blockEnd)
	}
	return file, nil
}

// others is the file without our block.
func (f *sharedFile) others() string { return f.before + f.after }

// save replaces the file by rename, since a shell may be reading it.
func (f *sharedFile) save(text string, newMode fs.FileMode) error {
	if text == f.before+f.block+f.after {
		return nil
	}
	if f.isLink() {
		return fmt.Errorf("%s is a symbolic link, and what it points to is left alone", f.path)
	}
	if text == "" {
		return os.Remove(f.path)
	}
	return output.WriteKept(f.path, text, newMode)
}

func (f *sharedFile) isLink() bool {
	info, err := os.Lstat(f.path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// splitShebang cuts a script after its "#!" line, if it has one.
func splitShebang(script string) (first, rest string) {
	if !strings.HasPrefix(strings.TrimPrefix(script, "\ufeff"), "#!") {
		return "", script
	}
	first, rest, _ = strings.Cut(script, "\n")
	return first + "\n", rest
}

// isShellScript also holds for text with no "#!" line, which git and Husky give to sh.
func isShellScript(script string) bool {
	first, _ := splitShebang(script)
	if first == "" {
		return !strings.Contains(script, "\x00")
	}
	return slices.ContainsFunc(strings.Fields(first), func(word string) bool {
		name := strings.TrimSuffix(path.Base(word), ".exe")
		return slices.Contains([]string{"sh", "bash", "dash", "ash", "ksh", "zsh"}, name)
	})
}

// unreachable reports whether the script always ends before our block.
func (f *sharedFile) unreachable() bool {
	for line := range strings.Lines(f.before) {
		if strings.TrimRight(line, "\r\n") == "exit" || strings.HasPrefix(line, "exit ") ||
			strings.HasPrefix(line, "exec ") && !strings.ContainsAny(line, "<>") {
			return true
		}
	}
	return false
}

// blockOf returns the lines that the embedded script of a hook contributes.
func blockOf(hook string) string {
	script, _ := scripts.ReadFile(hook)
	_, block := splitShebang(string(script))
	return block
}
