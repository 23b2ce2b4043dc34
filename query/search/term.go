package search

import (
	_ "embed"
	"strings"
	"sync/atomic"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"

	"graph/source/lazy"
)

// noTerm is the key of a word that is not indexed.
const noTerm = 0

// unindexed holds English function words and the keywords that fill every body.
var unindexed = wordLists.Set("unindexed")

//go:embed words.txt
var wordLists lazy.Words

// keyCache remembers termKey, since stemming costs a hundred times as much as
// scanning. An entry is half of a word's hash beside the word's key.
var keyCache [1 << 17]atomic.Uint64

// cachedKey is termKey for the hot path.
func cachedKey(word []byte) uint32 {
	hash := xxh3.Hash(word)
	slot := &keyCache[hash%uint64(len(keyCache))]
	if entry := slot.Load(); entry>>32 == hash>>32 {
		return uint32(entry)
	}
	key := termKey(fold(word))
	slot.Store(hash>>32<<32 | uint64(key))
	return key
}

func fold(word []byte) string { return norm.NFC.String(strings.ToLower(string(word))) }

// termKey is the key in graph.Terms of a folded word.
func termKey(word string) uint32 {
	if unindexed(word) {
		return noTerm
	}
	return max(uint32(xxh3.HashString(stem(word))), 1)
}

// stem drops a word's inflection. Outside English, its first letters stand in for a stem.
func stem(word string) string {
	if !isASCII(word) {
		const kept = 5
		letters := []rune(word)
		return string(letters[:min(len(letters), kept)])
	}
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	return env.Current()
}
