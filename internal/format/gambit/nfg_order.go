package gambit

import "iter"

// transposed yields the indices of an array whose last axis changes fastest, in
// the order in which its first axis does. In an .nfg file the first player's
// strategy changes fastest, and in a table the last player's.
func transposed(shape []int) iter.Seq[int] {
	strides, size := make([]int, len(shape)), 1
	for axis := len(shape) - 1; axis >= 0; axis-- {
		strides[axis] = size
		size *= shape[axis]
	}
	return func(yield func(int) bool) {
		digits, index := make([]int, len(shape)), 0
		for range size {
			if !yield(index) {
				return
			}
			for axis, n := range shape {
				digits[axis]++
				index += strides[axis]
				if digits[axis] < n {
					break
				}
				digits[axis] = 0
				index -= n * strides[axis]
			}
		}
	}
}
