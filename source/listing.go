// Package source describes the files of a project: their paths, versions and encodings.
package source

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// DefaultOut is the usual name of the output folder. No folder of that name is indexed, wherever it lies.
const DefaultOut = "graphify-out"

// InstallReceipt is the file in which `graph install` records what it wrote to a project.
const InstallReceipt = ".graph-install.json"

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
	// Target is set for a symbolic link to a folder of the tree. It is that folder's path, and the entry's only text.
	Target string
	Stamp  Stamp
}

// Location returns the entry's path for the operating system.
func (e Entry) Location(root string) string { return Locate(root, e.OnDisk()) }

// OnDisk is the path as the disk spells it.
func (e Entry) OnDisk() string { return cmp.Or(e.DiskPath, e.Path) }

// Locate joins root and a name, unless that is absolute.
func Locate(root, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(root, name)
}

// Find returns the listed file with a path, or else the zero Entry.
func (l *Listing) Find(path string) Entry {
	if i, found := slices.BinarySearchFunc(l.Files, Entry{Path: path}, ByPath); found {
		return l.Files[i]
	}
	return Entry{}
}

// ByPath is the order of a Listing.
func ByPath(a, b Entry) int { return strings.Compare(a.Path, b.Path) }
