package hex

import "math/bits"

// cells is a set of cells, numbered in reading order.
type cells [(MaxSide*MaxSide + 63) / 64]uint64

func (s *cells) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }

func (s *cells) toggle(cell int) { s[cell/64] ^= 1 << (cell % 64) }

func (s *cells) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// run returns the n cells from first on, as bits.
func (s *cells) run(first, n int) uint64 {
	word, shift := first/64, first%64
	run := s[word] >> shift
	if shift+n > 64 {
		run |= s[word+1] << (64 - shift)
	}
	return run & (1<<n - 1)
}

// addRun is the inverse of run.
func (s *cells) addRun(first int, run uint64) {
	word, shift := first/64, first%64
	s[word] |= run << shift
	if spill := run >> (64 - shift); spill != 0 {
		s[word+1] |= spill
	}
}

// reversed returns the set with the order of the first n cells reversed.
func (s *cells) reversed(n int) (image cells) {
	for first := 0; first < n; first += 64 {
		width := min(64, n-first)
		image.addRun(n-first-width, bits.Reverse64(s[first/64])>>(64-width))
	}
	return image
}
