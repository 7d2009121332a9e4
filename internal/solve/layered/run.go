package layered

import (
	"bytes"
	"sort"

	"github.com/zermelo-solver/zermelo/internal/database"
)

// run is keys of one size, end to end. Outside a batch, they rise.
type run struct {
	keys    []byte
	keySize int
}

func (r run) len() int { return len(r.keys) / r.keySize }

func (r run) key(i int) []byte { return r.keys[i*r.keySize : (i+1)*r.keySize : (i+1)*r.keySize] }

func (r run) slice(low, high int) run { return run{r.keys[low*r.keySize : high*r.keySize], r.keySize} }

func (r run) footprint() int { return len(r.keys) + runOverhead }

// short reports whether each key is one word.
func (r run) short() bool { return r.keySize <= database.WordSize }

func (r run) word(i int) uint64 { return database.Word(r.keys[i*r.keySize:], r.keySize) }

// rank returns how many keys are less than one.
func (r run) rank(key []byte) int {
	return sort.Search(r.len(), func(i int) bool { return bytes.Compare(r.key(i), key) >= 0 })
}

// gallop returns the first place from low on that is not too low, in time that grows
// with the logarithm of the distance.
func gallop(low, size int, tooLow func(int) bool) int {
	step := 1
	for low+step <= size && tooLow(low+step-1) {
		low, step = low+step, 2*step
	}
	for step /= 2; step > 0; step /= 2 {
		if low+step <= size && tooLow(low+step-1) {
			low += step
		}
	}
	return low
}
