package layered

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// clumps returns rising numbers in clumps of some spread, at the bottom or the top of what a key can hold.
func clumps(r *rand.Rand, keySize, spread int) (numbers []uint64) {
	most := uint64(math.MaxUint64) >> (64 - 8*keySize)
	flip := most * r.Uint64N(2)
	for range 20 {
		start := r.Uint64N(1 << 16)
		for range 100 {
			numbers = append(numbers, (start+uint64(r.IntN(spread)))&most^flip)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func runOf(numbers []uint64, keySize int) run {
	r := run{keySize: keySize}
	for _, n := range numbers {
		r.keys = append(r.keys, binary.BigEndian.AppendUint64(nil, n)[wordSize-keySize:]...)
	}
	r.pad()
	return r
}

func TestTrieFindsItsKeysAndNoOthers(t *testing.T) {
	for seed := range uint64(16) {
		r, keySize := rand.New(rand.NewPCG(seed, 0)), 1+int(seed%wordSize)
		numbers, workers := clumps(r, keySize, 1+r.IntN(400)), newTeam(t.Context(), cramped, keySize)
		x := must(workers.newTrie(t.Context(), runOf(numbers, keySize), 1<<20))
		for _, n := range numbers {
			for _, near := range []uint64{n - 1, n, n + 64, n + 1<<12} {
				head, place := near<<x.unused, []int{0}
				want, there := slices.BinarySearch(numbers, head>>x.unused)
				if found := x.find(place, []uint64{head}); found != there || found && place[0] != want {
					t.Fatalf("seed %d: %x is at %d (%t), want %d (%t)", seed, near, place[0], found, want, there)
				}
			}
		}
		_, err := workers.newTrie(t.Context(), runOf(numbers, keySize), x.footprint()-1)
		if !errors.Is(err, errScattered) || workers.memory.used.Load() != int64(x.footprint()) {
			t.Errorf("seed %d: a trie passes its size, or is miscounted", seed)
		}
	}
}

func TestMergeGivesTheUnionOfClumps(t *testing.T) {
	for seed := range uint64(16) {
		r, keySize := rand.New(rand.NewPCG(seed, 1)), 1+int(seed%wordSize)
		var all []uint64
		var runs []run
		for range 5 {
			numbers := clumps(r, keySize, 1<<r.IntN(20))
			all, runs = append(all, numbers...), append(runs, runOf(numbers, keySize))
		}
		slices.Sort(all)
		if got := must(newTeam(t.Context(), cramped, keySize).merge(t.Context(), runs)); !bytes.Equal(got.keys, runOf(slices.Compact(all), keySize).keys) {
			t.Fatalf("seed %d: the union differs", seed)
		}
	}
}
