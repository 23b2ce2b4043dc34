package scan

import (
	"os"
	"path/filepath"

	"golang.org/x/text/unicode/norm"

	"graph/source"
)

// addFolderLink lists a symbolic link if it leads to a folder of the tree, so that imports can pass through it.
// Nothing is ever read through it.
func (w *walker) addFolderLink(link source.Entry) {
	location := link.Location(w.root)
	target, err := os.Readlink(location)
	if err != nil || w.options.Reads == nil {
		return
	}
	if target = w.relative(source.Locate(filepath.Dir(location), target)); target == "." || !filepath.IsLocal(target) {
		return
	}
	w.noteInput(target) // which may come or go while the link stays as it is
	if info, err := os.Stat(location); err != nil || !info.IsDir() {
		return
	}
	link.Target = norm.NFC.String(target)
	link.Stamp, _, _ = w.disk.stamp(link.OnDisk(), false)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.listing.Files = append(w.listing.Files, link)
}
