package grundy

import (
	"bytes"
	"encoding/binary"
)

// row has a byte for each value, which is 1 once an option has that value. Any
// value indexes it without a bounds check. The padding keeps the rows of a group
// in different cache sets.
type row [MaxValue + 1 + 512]byte

// firstUnmarked returns the least unmarked value that is at least from, or width.
func (r *row) firstUnmarked(from, width int) int {
	i := bytes.IndexByte(r[from:width], 0)
	if i < 0 {
		return width
	}
	return from + i
}

// markShrinks marks the heaps that the amounts leave of the heap after g.
func (r *row) markShrinks(g []value, amounts []int) {
	for _, take := range amounts {
		if take >= len(g) {
			break
		}
		r[g[len(g)-take]] = 1
	}
}

// markRareSplits marks the splits of so many coins that have a rare part.
func (r *row) markRareSplits(g []value, coins int, rare []rareHeap) {
	for _, part := range rare {
		if int(part.size) >= coins {
			break
		}
		r[g[coins-int(part.size)]^part.value] = 1
	}
}

// markPairs marks the XOR of each value of small with its mirror image in large.
func (r *row) markPairs(small, large []value) {
	for ; len(small) >= 4 && len(large) >= 4; small, large = small[4:], large[:len(large)-4] {
		end := large[len(large)-4:]
		r[small[0]^end[3]] = 1
		r[small[1]^end[2]] = 1
		r[small[2]^end[1]] = 1
		r[small[3]^end[0]] = 1
	}
	for i, v := range small {
		r[v^large[len(large)-1-i]] = 1
	}
}

// moveTo puts the marks into set, and clears them.
func (r *row) moveTo(set valueSet) {
	const gather = 0x0102_0408_1020_4080 // brings the low bits of eight bytes into the top byte
	for i := range set {
		marks := (*[64]byte)(r[64*i:])
		eight := func(at int) uint64 { return binary.LittleEndian.Uint64(marks[at:]) * gather >> 56 << at }
		set[i] = eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)
		*marks = [64]byte{}
	}
}

// group is how many numbers of coins are split in one pass over the rare heaps.
const group = 8

// rows has a row for each of a group.
type rows [group]row

// markRareSplits marks in row i the splits of coins+i that have a rare part.
func (r *rows) markRareSplits(g []value, coins int, rare []rareHeap) {
	for _, part := range rare {
		other, v := (*[group]value)(g[coins-int(part.size):]), part.value
		r[0][other[0]^v] = 1
		r[1][other[1]^v] = 1
		r[2][other[2]^v] = 1
		r[3][other[3]^v] = 1
		r[4][other[4]^v] = 1
		r[5][other[5]^v] = 1
		r[6][other[6]^v] = 1
		r[7][other[7]^v] = 1
	}
}
