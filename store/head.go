package store

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/store/codec"
)

const headFile = "head"

// A stage is the part of a file's records that is replaced together.
type stage int

const (
	parsed stage = iota
	linked
	stageCount
)

// stageOf says whether parsing or linking fills a table.
func stageOf(table graph.Table) stage {
	if table < graph.Lookups {
		return parsed
	}
	return linked
}

// head is the one file of a store that changes.
type head struct {
	// Serial is random, and new with every state.
	Serial   uint64
	Manifest Manifest
	Segments []segmentInfo
	// Owners gives, by stage and FileID, the segment that holds a file's records. Zero means none.
	Owners [stageCount][]segmentID
	// Clustering is decoded only when it is asked for.
	Clustering []byte
}

func (h *head) has(id segmentID) bool {
	return slices.ContainsFunc(h.Segments, func(s segmentInfo) bool { return s.ID == id })
}

var errUnusable = errors.New("the store is damaged or from another version")

const checksumSize = 8

// readHead returns nil and no error if there is no store.
func readHead(dir string) (*head, error) {
	// Files opened through a Root can be replaced meanwhile, on Windows too.
	root, err := os.OpenRoot(dir)
	var data []byte
	if err == nil {
		defer root.Close()
		data, err = root.ReadFile(headFile)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	end := len(data) - checksumSize
	if err != nil || end < 0 || binary.LittleEndian.Uint64(data[end:]) != xxh3.HashSeed(data[:end], Version) {
		return nil, errUnusable
	}
	return codec.Decode[head](data[:end])
}

// write needs no fsync: a head that a power cut tears fails its checksum, and the store is rebuilt.
func (h *head) write(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	const next = headFile + ".next"
	data := codec.Encode(h)
	data = binary.LittleEndian.AppendUint64(data, xxh3.HashSeed(data, Version))
	if err := root.WriteFile(next, data, 0o666); err != nil {
		return err
	}
	return root.Rename(next, headFile)
}

// sweep removes what the head does not name: replaced segments, and the leavings of
// writers that died. Readers keep what they have open; what Windows refuses goes next time.
func (h *head) sweep(dir string) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return
	}
	defer root.Close()
	entries, _ := fs.ReadDir(root.FS(), ".")
	for _, entry := range entries {
		id, ours := parseSegmentID(entry.Name())
		if ours && !h.has(id) {
			_ = root.RemoveAll(entry.Name())
		}
	}
}

// sweepStore sweeps by the head that is on disk.
func sweepStore(dir string) {
	h, err := readHead(dir)
	if err != nil || h == nil {
		h = &head{}
	}
	h.sweep(dir)
}
