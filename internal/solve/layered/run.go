package layered

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sort"
)

// run is keys of one size, end to end. Outside a batch, they rise.
type run struct {
	keys    []byte
	keySize int
}

const wordSize = 8

// pad adds the spare capacity that lets a whole word be read at any byte of a run.
func (r *run) pad() { r.keys = slices.Grow(r.keys, wordSize) }

// load returns a word that sorts as the bytes from at on do. It may reach into the padding.
func load(keys []byte, at int) uint64 {
	return binary.BigEndian.Uint64(keys[at : at+wordSize : at+wordSize])
}

func (r run) len() int { return len(r.keys) / r.keySize }

func (r run) key(i int) []byte { return r.keys[i*r.keySize : (i+1)*r.keySize : (i+1)*r.keySize] }

func (r run) slice(low, high int) run { return run{r.keys[low*r.keySize : high*r.keySize], r.keySize} }

func (r run) footprint() int { return len(r.keys) + runOverhead }

// short reports whether each key is one word.
func (r run) short() bool { return r.keySize <= wordSize }

// rank returns how many keys are less than one.
func (r run) rank(key []byte) int {
	return sort.Search(r.len(), func(i int) bool { return bytes.Compare(r.key(i), key) >= 0 })
}

// gallop finds a key from low on, in time that grows with the logarithm of the distance.
func (r run) gallop(low int, key []byte) (place int, found bool) {
	rest, step := r.slice(low, r.len()), 1
	for step < rest.len() && bytes.Compare(rest.key(step-1), key) < 0 {
		step *= 2
	}
	place = step/2 + rest.slice(step/2, min(step, rest.len())-1).rank(key)
	return low + place, bytes.Equal(rest.key(place), key)
}

// numbering reads short keys as numbers, counting from one of them.
type numbering struct {
	first  uint64
	unused int // the bits of a word that follow a key
}

func numberFrom(key []byte) numbering {
	var word [wordSize]byte
	copy(word[wordSize-len(key):], key)
	return numbering{binary.BigEndian.Uint64(word[:]), 8 * (wordSize - len(key))}
}

// of takes a word that starts with a key.
func (n numbering) of(word uint64) uint64 { return word>>(n.unused&63) - n.first }

// at takes the key from a run with padding.
func (n numbering) at(r run, place int) uint64 { return n.of(load(r.keys, place*r.keySize)) }
