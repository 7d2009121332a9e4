package chomp

import "context"

// marker marks the parents of losses.
type marker struct {
	ranking
	ctx   context.Context
	err   error
	marks marks
	// rows is the loss.
	rows []int
	// recent is for the last notch to start in each row. The next loss mostly has the same upper rows.
	recent []fillings
	// work counts the marks since the last look at the context.
	work int
}

func newMarker(ctx context.Context, r ranking, marks marks) *marker {
	return &marker{ranking: r, ctx: ctx, marks: marks, rows: make([]int, len(r.before)), recent: make([]fillings, len(r.before))}
}

// lose records a loss, and marks all its parents.
func (m *marker) lose(rank int) {
	m.unrank(m.rows, rank)
	m.marks.lose(m.ranking, m.rows, rank)
	above := m.longest(0)
	for top := 0; top < len(m.rows); {
		n := notch{top, top, m.rows[top], min(above, m.longest(top))}
		if n.length == 0 {
			// All rows from here down are free, so these parents come next in the order.
			m.markRange(rank+1, rank+m.before[top][n.limit+1])
			return
		}
		for n.bottom+1 < len(m.rows) && m.rows[n.bottom+1] == n.length {
			n.bottom++
		}
		m.markNotch(n, rank)
		top, above = n.bottom+1, n.length
	}
}

// markNotch marks each way to add to the position of a rank in n. Those that are too many to list go by the length
// of the top row, and by the notch below it. So the calls go d deep only in a shape with more than d² positions.
func (m *marker) markNotch(n notch, rank int) {
	offsets, listed := m.recent[n.top].list(m.ranking, n)
	m.marks.win(rank, offsets)
	m.spend(len(offsets))
	for length := listed + 1; length <= n.limit && m.err == nil; length++ {
		parent := rank + m.offset(n, length)
		m.markRange(parent, parent+1)
		if n.top < n.bottom {
			m.markNotch(m.below(n, length), parent)
		}
	}
}

func (m *marker) markRange(low, high int) {
	for ; low < high && m.err == nil; low += stride {
		n := min(stride, high-low)
		m.marks.winAll(low, low+n)
		m.spend(n)
	}
}

func (m *marker) spend(work int) {
	m.work += work
	if m.work >= stride {
		m.work, m.err = 0, m.ctx.Err()
	}
}
