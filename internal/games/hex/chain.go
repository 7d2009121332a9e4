package hex

import "github.com/zermelo-solver/zermelo/internal/games/grid"

func (r *Rules) findEdges() {
	r.board = 1<<r.area - 1
	for i := range r.side {
		r.first[Black] |= 1 << i
		r.first[White] |= 1 << (i * r.side)
	}
	r.last = [2]uint64{r.first[Black] << (r.area - r.side), r.first[White] << (r.side - 1)}
}

// joins reports whether the stones of a player join that player's edges.
func (r *Rules) joins(player int, stones *grid.Set) bool {
	if r.small() {
		return r.joinsInWord(player, stones[0])
	}
	return r.joinsByRows(player, stones)
}

// joinsInWord grows the chains from the first edge, in all six directions at once.
func (r *Rules) joinsInWord(player int, stones uint64) bool {
	row := uint(r.side) % grid.WordSize
	for reached, before := stones&r.first[player], uint64(0); reached != before; {
		if reached&r.last[player] != 0 {
			return true
		}
		right, left := reached&^r.last[White]<<1, reached&^r.first[White]>>1
		reached, before = stones&(reached|right|left|(reached|right)>>row|(reached|left)<<row), reached
	}
	return false
}

func (r *Rules) joinsByRows(player int, all *grid.Set) bool {
	// Row y is at y+1, so that every row has one above and one below.
	var stones, reached [MaxSide + 2]uint64
	for y := range r.side {
		stones[y+1] = all.Run(y*r.side, r.side)
	}
	var leftEdge uint64
	if player == Black {
		reached[0] = 1<<r.side - 1
	} else {
		leftEdge = 1
	}
	for y := 1; y <= r.side; y++ {
		above, below := reached[y-1], reached[y+1]
		row := spread(above|above>>1|below|below<<1|leftEdge, stones[y])
		if row == reached[y] {
			continue
		}
		if player == Black && y == r.side || player == White && row>>(r.side-1) != 0 {
			return true
		}
		// The chain may turn back, so the row above comes next.
		reached[y], y = row, max(y-2, 0)
	}
	return false
}

// spread returns the runs of stones in a row that have a cell among the seeds.
func spread(seeds, stones uint64) uint64 {
	for seeds &= stones; ; {
		wider := (seeds | seeds<<1 | seeds>>1) & stones
		if wider == seeds {
			return seeds
		}
		seeds = wider
	}
}
