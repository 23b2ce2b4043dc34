//go:build !unix

package scan

import (
	"os"
	"time"

	"graph/source"
)

// disk stamps paths relative to a folder.
type disk struct{ root string }

func openDisk(root string) (disk, error) {
	_, err := os.Stat(root)
	return disk{root}, err
}

func (disk) close() {}

func (d disk) stamp(name string, followLink bool) (stamp source.Stamp, regular bool, err error) {
	stat := os.Lstat
	if followLink {
		stat = os.Stat
	}
	info, err := stat(source.Locate(d.root, name))
	if err != nil {
		return source.Stamp{}, false, err
	}
	stamp = source.Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
	return stamp.SeenAt(time.Now()), info.Mode().IsRegular(), nil
}
