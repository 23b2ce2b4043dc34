package texts

import (
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/query/word"
	"graph/source"
)

// filter is a Bloom filter of one file's words, in which each word sets five bits of one block.
// Its length is shards times a power of two, or 0 if the file has no text.
type filter []uint64

// locate gives the block of a word, before it is reduced to a filter's length, and its bits there.
func locate(word []byte) (block int, mask uint64) {
	h := xxh3.Hash(word)
	return int(h >> 34), 1<<(h&63) | 1<<(h>>6&63) | 1<<(h>>12&63) | 1<<(h>>18&63) | 1<<(h>>24&63)
}

// newFilter starts too large, and folds the filter in half for as long as it stays sparse.
func newFilter(text []byte) filter {
	const bytesPerBlock, sparseBits = 32, 9
	f := make(filter, shards<<bits.Len(uint(len(text)/bytesPerBlock/shards)))
	for _, found := range word.All(text) {
		block, mask := locate(found)
		f[block&(len(f)-1)] |= mask
	}
	set := 0
	for _, block := range f {
		set += bits.OnesCount64(block)
	}
	for half := len(f) / 2; half >= shards && set <= sparseBits*len(f); half /= 2 {
		for i := range half {
			f[i] |= f[half+i]
		}
		f = f[:half]
	}
	return append(filter(nil), f...)
}

// wordIndex has a filter for each file of a listing: the saved one if the file has not changed, or else a new one.
type wordIndex struct {
	files []indexedFile
	saved *savedFilters
}

type indexedFile struct {
	// key stands for the file's path and stamp. It is 0 if the file could not be read.
	key uint64
	// The filter has width blocks in each shard: those of made, or else the saved ones from offset on.
	offset, width int
	made          filter
}

func keyOf(file source.Entry) uint64 {
	s, key := file.Stamp, xxh3.HashString(file.Path)
	for _, n := range [...]int64{s.Size, s.Modified, s.Changed, int64(s.Inode), s.Fresh} {
		key = xxh3.HashSeed(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), uint64(n)), key)
	}
	return key
}

func (f *Files) indexWords(entries []source.Entry, saved *savedFilters) *wordIndex {
	x := &wordIndex{make([]indexedFile, len(entries)), saved}
	var changed []int
	for i, entry := range entries {
		if x.files[i] = saved.files[keyOf(entry)]; x.files[i].key == 0 {
			changed = append(changed, i)
		}
	}
	var bytesRead atomic.Int64
	graph.Parallel(len(changed), func(i int) {
		const costOfOpening = 4096
		var made filter
		if entry := entries[changed[i]]; f.read(entry, func(text []byte) { made = newFilter(text) }) {
			x.files[changed[i]] = indexedFile{key: keyOf(entry), width: len(made) / shards, made: made}
			bytesRead.Add(entry.Stamp.Size + costOfOpening)
		}
	})
	// Reading a few changed files for each question is cheaper than saving all filters after each edit.
	const leastWorthSaving = 128 << 10
	if bytesRead.Load() > int64(max(leastWorthSaving, saved.shardBytes)) {
		if data, ok := x.encode(); ok {
			f.save(filtersFile, data)
		}
	}
	return x
}

// block is the i-th of a file's blocks in a shard, whose saved bytes are given.
func (f *indexedFile) block(shard int, saved []byte, i int) uint64 {
	if f.made != nil {
		return f.made[i*shards+shard]
	}
	return binary.LittleEndian.Uint64(saved[8*(f.offset+i):])
}

// lookup tells which files, by their place in the listing, may have a word. It fails if the saved filters are damaged.
func (x *wordIndex) lookup(word string) (mayHave func(file int) bool, ok bool) {
	block, mask := locate([]byte(word))
	saved, ok := x.saved.shards[block%shards]()
	return func(file int) bool {
		f := &x.files[file]
		return f.width > 0 && f.block(block%shards, saved, block/shards&(f.width-1))&mask == mask
	}, ok
}
