package grundy

import "bytes"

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

// markMoves marks where the moves lead from the heap after g, if it is large enough.
func (r *row) markMoves(g []value, moves []move) {
	g = g[1:] // these moves never leave an empty heap
	for _, m := range moves {
		if at := len(g) - int(m.back); at >= 0 {
			r[g[at]^m.part] = 1
		}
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

// marks is the working memory for the options of a group of heaps.
type marks struct {
	rows [group]row
	// blank is how the row of an even and an odd heap starts, with rare values marked.
	blank [2]row
}

// markGroup marks where far moves lead from each heap of the group after g.
func (m *marks) markGroup(g []value, far []move) {
	rows := &m.rows
	for _, move := range far {
		to, part := (*[group]value)(g[len(g)-int(move.back):]), move.part
		rows[0][to[0]^part] = 1
		rows[1][to[1]^part] = 1
		rows[2][to[2]^part] = 1
		rows[3][to[3]^part] = 1
		rows[4][to[4]^part] = 1
		rows[5][to[5]^part] = 1
		rows[6][to[6]^part] = 1
		rows[7][to[7]^part] = 1
	}
}
