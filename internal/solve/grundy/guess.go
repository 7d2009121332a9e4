package grundy

const (
	// group is how many heaps are marked in one pass over the far moves.
	group = 8
	// maxBatch is the most heaps that are guessed before they are confirmed.
	maxBatch = 4096
	// maxBatchMoves bounds the work of a batch, and so the wait for a cancellation.
	maxBatchMoves = 1 << 24
)

// batchSize returns how many heaps to guess next: whole groups, or none.
func (s *Sequence) batchSize(room int) int {
	if s.splits() && (!s.space.inUse() || s.census.width() > maxPlanes) {
		return 0
	}
	// In a calm every move of the space is legal, and none takes a whole heap.
	// The longer it has lasted, the less likely a rare heap is to spoil a batch.
	calm := len(s.values) - s.space.lastRare - s.most
	moves := len(s.space.near) + len(s.space.far)
	return max(0, min(room, calm/4, maxBatch, maxBatchMoves/(moves+1))/group*group)
}

// guess returns the values with up to size more, each the least common value that
// is no option. They are right up to the first heap that is in fact rare.
func (s *Sequence) guess(size int) []value {
	from, width := len(s.values), s.census.width()
	g, m := s.values[:from+size], s.marks
	for parity := range m.blank {
		for v := range width {
			m.blank[parity][v] = 0
			if s.needsSearch(v, parity) {
				m.blank[parity][v] = 1
			}
		}
	}
	for first := from; first < len(g); first += group {
		for i := range m.rows {
			copy(m.rows[i][:width], m.blank[(first+i)&1][:])
		}
		m.markGroup(g[:first], s.space.far)
		for i := range m.rows {
			n, seen := first+i, &m.rows[i]
			seen.markMoves(g[:n], s.space.near)
			v := seen.firstUnmarked(0, width)
			if v == width {
				return g[:n]
			}
			g[n] = value(v)
		}
	}
	return g
}
