package word

// Filter turns away most words that were not added, much faster than a map.
type Filter [1 << filterBits / 64]uint64

const filterBits = 18

// Add makes the filter pass a word.
func (f *Filter) Add(word []byte) {
	if len(word) > 0 {
		f[shape(word)/64] |= 1 << (shape(word) % 64)
	}
}

// MayHave holds for every word that was added, and for a few others. The word is not empty.
func (f *Filter) MayHave(word []byte) bool {
	bit := shape(word)
	return f[bit/64]>>(bit%64)&1 != 0
}

// shape hashes a word's length and four of its bytes.
func shape(word []byte) uint32 {
	n := uint(len(word))
	return (uint32(word[0]) | uint32(word[n/2])<<8 | uint32(word[n*3/4])<<16 | uint32(word[n-1])<<24 + uint32(n)<<5) * 0x9E3779B1 >> (32 - filterBits)
}
