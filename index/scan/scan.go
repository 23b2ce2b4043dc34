// Package scan chooses the files of a project, notices when they change, and
// reads them as text.
package scan

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Options say where to look and for what.
type Options struct {
	// Root is the project's folder.
	Root string
	// Out is the output folder, which is left out. Like Root, it is absolute
	// or relative to the working directory.
	Out string
	// Exclude holds extra rules in the syntax of .gitignore, relative to Root.
	Exclude []string
	// Folders, if there are any, are the only parts of Root to look in.
	Folders []string
	// Kept are the folders of Out to look in as well, such as that of the notes.
	Kept []string
	// Omit names files to leave out without a word.
	Omit []string
	// Reads reports whether a file is wanted. It is called concurrently. Nil wants every file.
	Reads func(path string) bool
}

// Listing is the choice of files at one moment. Each list is sorted by Path.
// It is plain data, and is never changed once returned.
type Listing struct {
	Files []Entry
	// Skipped names what was left out, except what git ignores. It depends on
	// untracked files, so it does not belong in outputs that get committed.
	Skipped []Skip
	// Inputs are whatever can change the choice: folders, ignore files, git's
	// index and configuration.
	Inputs []Entry
}

// Entry is a file and the state in which it was seen.
type Entry struct {
	// Path is relative to the root, slash-separated and in Unicode NFC.
	Path string
	// DiskPath is empty unless the disk spells the path differently.
	DiskPath string
	Stamp    Stamp
}

// Skip is a file that was left out, or a folder if Path ends in a slash. An unprintable Path is quoted.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// IsFolder reports whether a whole folder was left out.
func (s Skip) IsFolder() bool { return strings.HasSuffix(strings.TrimSuffix(s.Path, `"`), "/") }

// Location returns the entry's path for the operating system.
func (e Entry) Location(root string) string { return locate(root, e.onDisk()) }

func (e Entry) onDisk() string {
	if e.DiskPath != "" {
		return e.DiskPath
	}
	return e.Path
}

func locate(root, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(root, name)
}

// Find returns the listed file with a path, or else the zero Entry.
func (l *Listing) Find(path string) Entry {
	if i, found := slices.BinarySearchFunc(l.Files, Entry{Path: path}, byPath); found {
		return l.Files[i]
	}
	return Entry{}
}

// Folders returns the folders in which a change can alter the listing: those
// that were walked, and those that hold the repository's other inputs.
func (l *Listing) Folders(root string) []string {
	var folders []string
	seen := map[string]bool{}
	for _, input := range l.Inputs {
		folder := path.Dir(input.onDisk())
		exists := input.Stamp != Stamp{}
		if input.Path != optionsInput && exists && !filepath.IsAbs(folder) && !seen[folder] {
			seen[folder] = true
			folders = append(folders, locate(root, folder))
		}
	}
	return folders
}

func (o Options) reads(path string) bool {
	return (o.Reads == nil || o.Reads(path)) && !slices.Contains(o.Omit, path)
}

func byPath(a, b Entry) int { return strings.Compare(a.Path, b.Path) }

// leadsToFolders reports whether a path is one of Options.Folders or lies above one.
func (o Options) leadsToFolders(path string) bool {
	return slices.ContainsFunc(o.Folders, func(folder string) bool { return strings.HasPrefix(folder+"/", path+"/") })
}

// inFolders reports whether a path lies below one of Options.Folders, if there are any.
func (o Options) inFolders(path string) bool {
	return len(o.Folders) == 0 || slices.ContainsFunc(o.Folders, func(folder string) bool { return strings.HasPrefix(path, folder+"/") })
}
