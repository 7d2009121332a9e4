package chomp

import "context"

// batchSize is the most parents that are listed before they are marked.
const batchSize = 1 << 14

// notch is where a parent has chocolate that its child lacks: a run of the child's rows of one length,
// which may grow as far as the row above them. A bite in its top left cell takes all that back.
type notch struct{ top, bottom, length, limit int }

// parents lists the ways to fill a notch, by how much each adds to the rank.
type parents struct {
	notch   notch
	offsets []int
}

// marker marks the parents of losses.
type marker struct {
	ranking
	ctx   context.Context
	err   error
	marks marks
	// rank and rows are the loss.
	rank int
	rows []int
	// recent has the last notch to start in each row. The next loss mostly has the same upper rows, and so the same notches.
	recent []parents
	// work counts the marks since the last look at the context.
	work int
}

func newMarker(ctx context.Context, r ranking, marks marks) *marker {
	return &marker{ranking: r, ctx: ctx, marks: marks, rows: make([]int, len(r.before)), recent: make([]parents, len(r.before))}
}

// lose records a loss, and marks all its parents.
func (m *marker) lose(rank int) {
	m.rank = rank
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
		m.markNotch(n)
		top, above = n.bottom+1, n.length
	}
}

func (m *marker) markNotch(n notch) {
	p := &m.recent[n.top]
	if p.notch != n {
		p.notch, p.offsets = n, p.offsets[:0]
		m.fill(p, n, 0)
	}
	m.mark(p.offsets)
}

// fill lists each way to lengthen the top row of n, and with it the rows below. A list that grows too long is
// marked in parts, and not kept. The calls go d deep only in a shape with more than d² positions.
func (m *marker) fill(p *parents, n notch, offset int) {
	before := m.before[n.top]
	offset -= before[n.length]
	for length := n.length + 1; length <= min(n.limit, m.longest(n.top)) && m.err == nil; length++ {
		if len(p.offsets) == batchSize {
			m.mark(p.offsets)
			p.notch, p.offsets = notch{}, p.offsets[:0]
		}
		p.offsets = append(p.offsets, offset+before[length])
		if n.top < n.bottom {
			m.fill(p, notch{n.top + 1, n.bottom, n.length, length}, offset+before[length])
		}
	}
}

func (m *marker) mark(offsets []int) {
	m.marks.win(m.rank, offsets)
	m.spend(len(offsets))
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
