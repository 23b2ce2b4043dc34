// Package agents holds what its subpackages share: finding a workspace, and
// reading the small files that people and agents keep in it.
package agents

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"graph/source"
	"graph/source/git"
)

// Server is the entry of our MCP server, in the form that most clients read.
const Server = `{"type":"stdio","command":"graph","args":["serve"]}`

// Workspace is the nearest folder, from dir upward, that has a receipt, a graph
// or a repository; else dir. It never climbs into the home folder, whose
// repository of settings is nobody's project.
func Workspace(dir string) string {
	home, _ := os.UserHomeDir()
	home, dir = git.RealPath(home), git.RealPath(dir)
	for at := dir; at != home && at != filepath.Dir(at); at = filepath.Dir(at) {
		for _, marker := range []string{source.InstallReceipt, source.DefaultOut, ".git"} {
			if _, err := os.Lstat(filepath.Join(at, marker)); err == nil {
				return at
			}
		}
	}
	return dir
}

// maxText is the size of the largest file that ReadText accepts.
const maxText = 1 << 20

// ReadText reads a file below root as UTF-8 with LF line ends. No link leads it out of root.
func ReadText(root, name string) (string, error) {
	folder, err := os.OpenRoot(root)
	if err != nil {
		return "", err
	}
	defer folder.Close()
	info, err := folder.Stat(name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a regular file", name)
	case info.Size() > maxText:
		return "", fmt.Errorf("%s is larger than 1 MiB", name)
	}
	raw, err := folder.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, err := source.Decode(raw)
	return string(text), err
}

// WithoutComments drops the HTML comments of Markdown, where scaffolds put their hints.
func WithoutComments(text string) string {
	var kept strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "<!--")
		_, after, closed := strings.Cut(rest, "-->")
		if !closed {
			return kept.String() + text
		}
		kept.WriteString(before)
		text = after
	}
}
