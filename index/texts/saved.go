package texts

import (
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"
)

// The filters are saved as little-endian 64-bit numbers: the count of files, a header with each file's key and
// width, and then the shards. Shard s holds, file after file, the blocks whose index is s modulo shards, so a word
// is looked up in all files by reading one shard. The header and each shard end in a checksum.
const (
	filtersFile = "words"
	shards      = 16
	// format seeds the header's checksum, which seeds those of the shards. It changes with the meaning of the bits.
	format = 1
)

// savedFilters reads a shard only when it is needed.
type savedFilters struct {
	files      map[uint64]indexedFile
	shardBytes int
	// A shard is not ok if it is damaged, or was replaced after the header was read.
	shards [shards]func() (data []byte, ok bool)
}

// loadFilters gives no filters if the folder is "", or has no sound header.
func loadFilters(folder string) *savedFilters {
	path, s := filepath.Join(folder, filtersFile), &savedFilters{files: map[uint64]indexedFile{}}
	var header []byte
	if count := readAt(path, 0, 8); folder != "" && count != nil {
		header, _ = checked(readAt(path, 0, 16*int64(binary.LittleEndian.Uint32(count))+16), format)
	}
	for rest := header[min(8, len(header)):]; len(rest) > 0; rest = rest[16:] {
		key, width := binary.LittleEndian.Uint64(rest), int(binary.LittleEndian.Uint64(rest[8:]))
		s.files[key] = indexedFile{key: key, offset: s.shardBytes / 8, width: width}
		s.shardBytes += 8 * width
	}
	for shard := range shards {
		s.shards[shard] = sync.OnceValues(func() ([]byte, bool) {
			if s.shardBytes == 0 {
				return nil, true
			}
			size := int64(s.shardBytes + 8)
			return checked(readAt(path, int64(len(header)+8)+int64(shard)*size, size), xxh3.HashSeed(header, format))
		})
	}
	return s
}

// readAt returns nil unless the file has all the bytes.
func readAt(path string, offset, size int64) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	if end, _ := file.Seek(0, io.SeekEnd); offset+size > end {
		return nil
	}
	data := make([]byte, size)
	if _, err := file.ReadAt(data, offset); err != nil {
		return nil
	}
	return data
}

// checked strips the checksum from the end of some bytes.
func checked(data []byte, seed uint64) (_ []byte, ok bool) {
	end := len(data) - 8
	if end < 0 || binary.LittleEndian.Uint64(data[end:]) != xxh3.HashSeed(data[:end], seed) {
		return nil, false
	}
	return data[:end], true
}

// encode fails if the filters that were saved before are damaged.
func (x *wordIndex) encode() (data []byte, ok bool) {
	add := func(n uint64) { data = binary.LittleEndian.AppendUint64(data, n) }
	add(uint64(len(x.files)))
	blocks := 0
	for _, file := range x.files {
		add(file.key)
		add(uint64(file.width))
		blocks += file.width
	}
	seed := xxh3.HashSeed(data, format)
	add(seed)
	data = slices.Grow(data, shards*8*(blocks+1))
	for shard := range shards {
		saved, ok := x.saved.shards[shard]()
		if !ok {
			return nil, false
		}
		start := len(data)
		for _, file := range x.files {
			for i := range file.width {
				add(file.block(shard, saved, i))
			}
		}
		add(xxh3.HashSeed(data[start:], seed))
	}
	return data, true
}
