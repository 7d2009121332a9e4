package impartial

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/heaps"
)

// simplifier replaces an octal game's heaps by smaller ones that are equal to them in
// misère play, in any sum. That shrinks a search many times over. It rests on three
// facts (Conway, On Numbers and Games, chapter 12): a game whose options are Nim heaps,
// one of them 0 or 1, is the Nim heap of their mex; a heap of 1 adds to a Nim heap as
// in normal play; and two heaps of 1 cancel.
type simplifier struct {
	// smaller has what replaces each of the first heaps.
	smaller []replacement
	// one is the first heap that is a Nim heap of 1.
	one int
}

type replacement struct {
	size    int
	plusOne bool
}

func newSimplifier(code heaps.Code) *simplifier {
	const firstHeaps, noNimHeap = 200, -1
	s := new(simplifier)
	var nimHeaps []int
	for size := range firstHeaps {
		var options []int
		for left, split := range code.Remains(size) {
			smaller, larger := min(nimHeaps[left], nimHeaps[split]), max(nimHeaps[left], nimHeaps[split])
			if smaller == noNimHeap || smaller > 1 {
				options = []int{noNimHeap}
				break
			}
			options = append(options, smaller^larger)
		}
		if len(options) > 0 && !slices.Contains(options, 0) && !slices.Contains(options, 1) {
			nimHeaps, s.smaller = append(nimHeaps, noNimHeap), append(s.smaller, replacement{size: size})
			continue
		}
		mex := 0
		for slices.Contains(options, mex) {
			mex++
		}
		nimHeaps = append(nimHeaps, mex)
		r := replacement{size: slices.Index(nimHeaps, mex)}
		if even := slices.Index(nimHeaps, mex-1); mex%2 == 1 && even >= 0 {
			r = replacement{size: even, plusOne: true}
		}
		s.smaller = append(s.smaller, r)
	}
	s.one = slices.Index(nimHeaps, 1)
	return s
}

// simplify works in place.
func (s *simplifier) simplify(sizes []int) []int {
	odd := false
	for i, size := range sizes {
		if size < len(s.smaller) {
			sizes[i], odd = s.smaller[size].size, odd != s.smaller[size].plusOne
		}
	}
	if odd {
		sizes = append(sizes, s.one)
	}
	return sizes
}
